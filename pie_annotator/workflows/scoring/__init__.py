"""Scores models: splits, evaluation, curves and the cross-check."""
