"""The window. Only `preflight` may be imported before Qt is known to work."""
