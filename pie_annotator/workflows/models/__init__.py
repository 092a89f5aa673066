"""Trains models, predicts and parses, and caches the results."""
