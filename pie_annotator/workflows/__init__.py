"""What a user does, joining the rooms. The window and the commands both stand on this."""
