"""Rules of the counter games."""
