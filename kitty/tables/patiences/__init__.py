"""Tables for the patiences."""
