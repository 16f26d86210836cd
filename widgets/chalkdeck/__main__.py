"""`python -m chalkdeck`."""

from chalkdeck.cli.app import main

main()
