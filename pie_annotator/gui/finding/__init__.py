"""The Find view and its pages."""
