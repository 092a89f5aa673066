"""Chooses what to export, writes it, and reports on it."""
