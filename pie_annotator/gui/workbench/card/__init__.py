"""The middle of a workbench: one instance, its evidence, and the buttons that label it."""
