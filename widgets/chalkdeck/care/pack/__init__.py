"""Care packs: the built-in one, and a lecturer's own."""
