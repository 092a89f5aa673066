"""The Analysis view and its pages."""
