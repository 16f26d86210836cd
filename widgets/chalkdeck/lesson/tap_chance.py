"""Chance for an author's callbacks, which comes out the same when a tap is made again."""

import random
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def seeded(chance: random.Random, name: str) -> Iterator[None]:
    """Also seeds the `random` module meanwhile, since that is what most authors reach for."""
    before = random.getstate()
    chance.seed(name)
    random.seed(f"module {name}")
    try:
        yield
    finally:
        random.setstate(before)
