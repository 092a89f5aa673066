"""The view Find."""
