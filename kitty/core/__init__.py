"""What a game is, and everything that all games get for free."""
