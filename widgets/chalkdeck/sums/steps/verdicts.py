"""The step that holds a result against a limit."""

from chalkdeck.sums.calculation import Calculation, Obstacle

Working = tuple[list[str], dict[str, int]]
"""The kinds of the steps, and their numbers."""


def against_ceiling(calculation: Calculation, blocked: str) -> str:
    if calculation.obstacle is Obstacle.CEILING:
        return blocked
    on_it = calculation.reached == calculation.limits.ceiling
    return "allowed.on_ceiling" if on_it else "allowed.under_ceiling"


def against_floor(calculation: Calculation) -> str:
    if calculation.obstacle is Obstacle.FLOOR:
        return "blocked.floor"
    on_it = calculation.reached == calculation.limits.floor
    return "allowed.on_floor" if on_it else "allowed.over_floor"
