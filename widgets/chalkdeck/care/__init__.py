"""The care-planner game."""
