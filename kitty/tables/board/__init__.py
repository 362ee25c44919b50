"""Tables for the board games."""
