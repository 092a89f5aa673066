"""Fetches and finds encoders, parsers, vectors and wordnets."""
