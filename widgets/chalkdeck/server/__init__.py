"""Serving the lessons: Voilà with our template, and the pages that need no kernel."""
