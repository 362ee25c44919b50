"""What every screen with a table on it shares: games, lessons, puzzles and editors."""
