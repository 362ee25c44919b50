"""Brains for the card games."""
