"""A finished care game, looked back on."""
