"""Hands work out, merges it, and measures agreement."""
