"""The pages that need no kernel."""
