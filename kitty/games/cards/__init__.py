"""Rules of the card games."""
