"""Searches raw text, and edits instances and idioms."""
