"""The right side of a workbench: the instance's details, and the pages to consult."""
