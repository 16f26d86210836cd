"""Understanding a child's answers."""
