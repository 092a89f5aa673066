"""The frozen encoder, and what it reads of an instance."""
