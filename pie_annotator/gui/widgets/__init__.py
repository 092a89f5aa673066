"""General widgets and dialogs that every view uses."""
