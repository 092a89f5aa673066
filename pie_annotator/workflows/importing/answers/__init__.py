"""Takes people's labels, answers and notes from a table, also from one of ours that comes back."""
