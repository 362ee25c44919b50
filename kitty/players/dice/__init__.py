"""Brains for the dice games."""
