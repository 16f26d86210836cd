"""The pictures of a working."""
