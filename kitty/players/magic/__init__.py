"""Brains for the magic tricks."""
