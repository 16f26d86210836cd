"""Setting up a care game, and writing cases for it."""
