"""The `chalkdeck` command."""
