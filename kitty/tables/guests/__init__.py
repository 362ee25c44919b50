"""Tables for the guest games."""
