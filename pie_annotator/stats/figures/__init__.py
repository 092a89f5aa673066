"""Figures as files. This is the only package that uses matplotlib."""
