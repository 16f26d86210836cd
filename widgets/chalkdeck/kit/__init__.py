"""The widgets that know no game, each with its script and style beside it."""
