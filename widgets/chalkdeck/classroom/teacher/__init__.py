"""The teacher's page, and the board."""
