"""Writes corrections back into the cells of a source table."""
