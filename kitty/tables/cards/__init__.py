"""Tables for the card games."""
