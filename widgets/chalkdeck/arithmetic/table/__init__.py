"""The arithmetic game's table."""
