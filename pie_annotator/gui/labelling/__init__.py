"""The views Annotate, Review and Progress."""
