"""What the steps of the four signs share."""

from chalkdeck.core.step import Step
from chalkdeck.sums.methods.writing import END


def step(kind: str, /, **values: int) -> Step:
    return Step(kind, values)


def finished(last: Step) -> Step:
    """The last column's step also shows the whole working, and names the result."""
    return Step(last.kind, {**last.values, "turn": END, "makes": 1})


def is_small(left: int, right: int) -> bool:
    """Small enough to count along a number line."""
    return left < 100 and 0 < right < 10


def opening(family: str, left: int, right: int) -> Step:
    if not is_small(left, right):
        return step(f"{family}.line_up")
    tens, ones = divmod(left, 10)
    return step(f"{family}.start" if tens else f"{family}.start_small", tens=tens, ones=ones)


def jump(way: str, first_hop: int, stop: int, size: int) -> Step:
    """In two hops where it passes the ten at `stop`."""
    if 0 < first_hop < size:
        return step(
            f"jump.{way}_twice", first_hop=first_hop, stop=stop, second_hop=size - first_hop
        )
    return step(f"jump.{way}")
