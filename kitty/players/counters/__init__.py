"""Brains for the counter games."""
