"""Opens, checks, changes and backs up a project."""
