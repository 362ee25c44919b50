"""Rules of the dice games."""
