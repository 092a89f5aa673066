"""Watches for damage, and restores backups."""
