"""What the window needs from the system: checks, translations, actions and saved state."""
