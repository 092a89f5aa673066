"""What a user can do, built on the base packages. The window and the commands both use it."""
