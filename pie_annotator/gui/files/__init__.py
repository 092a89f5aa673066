"""The dialogs for importing and exporting."""
