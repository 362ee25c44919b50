"""Rules of the patiences."""
