"""Tables for the magic tricks."""
