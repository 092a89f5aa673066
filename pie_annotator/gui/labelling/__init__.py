"""The Annotate, Review and Progress views."""
