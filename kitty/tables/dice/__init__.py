"""Tables for the dice games."""
