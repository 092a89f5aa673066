"""Runs long work off the window's thread, with progress and Cancel."""
