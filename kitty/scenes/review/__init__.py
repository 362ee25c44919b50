"""Looking back at a game, and ahead of a hint."""
