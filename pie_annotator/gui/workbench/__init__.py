"""The labelling screen that Annotate, Review and Team share."""
