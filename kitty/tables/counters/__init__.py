"""Tables for the counter games."""
