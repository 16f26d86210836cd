"""`python -m chalkdeck`."""

from chalkdeck.cli import main

main()
