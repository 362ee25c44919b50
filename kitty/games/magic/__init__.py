"""Rules of the magic tricks."""
