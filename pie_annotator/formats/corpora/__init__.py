"""The published corpus formats, one module each."""
