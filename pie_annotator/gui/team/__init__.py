"""The Team view, and the dialogs for handing out and merging."""
