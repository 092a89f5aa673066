"""The kinds of model. Each has a module of its name, and some have helpers."""
