"""Reads one file of an import: its format, its language and its idioms' words."""
