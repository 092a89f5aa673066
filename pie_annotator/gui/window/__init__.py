"""The application and its main window, which joins all views."""
