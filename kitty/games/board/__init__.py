"""Rules of the board games."""
