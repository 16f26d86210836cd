"""The arithmetic game on screen."""
