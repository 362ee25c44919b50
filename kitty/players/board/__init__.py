"""Brains for the board games."""
