"""What every game stands on: seeded chance, the game contract, records and steps."""
