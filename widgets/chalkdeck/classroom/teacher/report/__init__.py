"""The Report tab, and the ways in for work that was done elsewhere."""
