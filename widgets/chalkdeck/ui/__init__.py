"""The widgets. Traits go down, intents come up."""
