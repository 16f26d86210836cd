"""The launcher: Voilà on loopback, with our template, home page and rules page."""
