"""A family's life, lived through the real screens and checked against the model after each step."""
