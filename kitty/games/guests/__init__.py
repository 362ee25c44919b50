"""Rules of the guest games."""
