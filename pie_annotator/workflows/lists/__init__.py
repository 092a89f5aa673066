"""Queues, filters, columns and blindness: which instances someone sees, in which order."""
