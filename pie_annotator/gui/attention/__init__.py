"""The view Analysis."""
