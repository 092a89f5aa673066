"""The dialogs that edit instances and idioms, or ask one question."""
