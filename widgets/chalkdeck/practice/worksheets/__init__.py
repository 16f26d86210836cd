"""The page on which a teacher makes sheets to print."""
