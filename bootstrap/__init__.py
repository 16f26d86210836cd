"""What `start.py` does before Chalkdeck is installed. Standard library only."""
