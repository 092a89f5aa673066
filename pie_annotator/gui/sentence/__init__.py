"""Shows one sentence with its evidence."""
