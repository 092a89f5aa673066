"""The program's folders, the user's preferences and the log."""
