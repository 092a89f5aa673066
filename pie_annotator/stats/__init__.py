"""Scores and other figures about a corpus and its predictions."""
