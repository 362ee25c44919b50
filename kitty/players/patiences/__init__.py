"""Brains for the patiences."""
