"""The notebooks, the links to them, and the pages that need no kernel, on any host."""
