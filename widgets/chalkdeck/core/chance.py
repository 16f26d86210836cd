"""Seeded chance in named streams."""

import hashlib
import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

MAX_SEED = 10**18 - 1


class Chance:
    """One stream of chance. Streams with different purposes never shift one another.

    Everything is built on `Random.random()`, the one method that Python keeps stable across
    versions, so a seed deals the same cards for ever.
    """

    def __init__(self, seed: int, *purpose: str | int) -> None:
        name = "/".join(map(str, (seed, *purpose)))
        self._random = random.Random(int.from_bytes(hashlib.sha256(name.encode()).digest()))

    def below(self, bound: int) -> int:
        return int(self._random.random() * bound)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        pile = list(items)
        for last in range(len(pile) - 1, 0, -1):
            other = self.below(last + 1)
            pile[last], pile[other] = pile[other], pile[last]
        return tuple(pile)
