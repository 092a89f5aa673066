"""The view Team, and the dialogs for handing out and merging."""
