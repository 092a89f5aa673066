"""Reads files, previews them, and adds them to a project."""
