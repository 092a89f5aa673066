"""Keeps an open project's predictions, parses and model up to date."""
