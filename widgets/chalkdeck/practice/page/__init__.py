"""The page for a child practising alone."""
