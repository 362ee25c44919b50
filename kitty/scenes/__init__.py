"""The screens of the box."""
