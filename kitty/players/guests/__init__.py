"""Brains for the guest games."""
