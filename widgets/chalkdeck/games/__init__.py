"""What any game needs on screen. Nothing here knows a game by name."""
