"""A whole page, and its link to the browser."""
