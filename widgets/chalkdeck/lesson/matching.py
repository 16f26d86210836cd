"""Finding the screens of a saved run in a lesson that its author may have changed since."""

import math
from collections import Counter
from collections.abc import Sequence
from difflib import SequenceMatcher

from chalkdeck.lesson.saved_lesson import KeptScreen

LEAST_ALIKE = 0.35
"""The share of their words, not counting those that several screens have, such as "Predict"."""


def match(kept: Sequence[KeptScreen], now: Sequence[KeptScreen]) -> dict[int, int]:
    """For a position in `now`, the one in `kept`. Their fingerprints are always equal."""
    found: dict[int, int] = {}

    def pair(old: int, new: int) -> None:
        if new not in found and old not in found.values():
            found[new] = old

    places = {old: each.place for old, each in enumerate(kept) if each.place is not None}
    in_order = sorted(places, key=places.__getitem__)
    possible = [
        (old, new)
        for old in dict.fromkeys([*in_order, *range(len(kept))])
        for new, screen in enumerate(now)
        if screen.fingerprint == kept[old].fingerprint
    ]

    # By their words, wherever they stand. Twins keep their order.
    common = _repeated([kept[old] for old in places]) | _repeated(now)
    likeness = {(old, new): _likeness(kept[old], now[new], common) for old, new in possible}
    for old, new in sorted(possible, key=likeness.__getitem__, reverse=True):
        if likeness[old, new] >= LEAST_ALIKE:
            pair(old, new)

    # One that has been worded anew is known by standing among the same neighbours.
    before = [old if old in found.values() else kept[old].fingerprint for old in in_order]
    after = [found.get(new, screen.fingerprint) for new, screen in enumerate(now)]
    for block in SequenceMatcher(None, before, after, autojunk=False).get_matching_blocks():
        for step in range(block.size):
            pair(in_order[block.a + step], block.b + step)

    # One that was saved without its words, by being the only one left of its kind.
    left = [(old, new) for old, new in possible if new not in found and old not in found.values()]
    for old, new in left:
        if not kept[old].words and sum(old == a or new == b for a, b in left) == 1:
            pair(old, new)
    return found


def _repeated(screens: Sequence[KeptScreen]) -> set[str]:
    counts = Counter(word for screen in screens for word in screen.words)
    return {word for word, count in counts.items() if count > 1}


def _likeness(one: KeptScreen, other: KeptScreen, common: set[str]) -> float:
    if one.words and one.words == other.words:
        return math.inf
    ours, theirs = {*one.words} - common, {*other.words} - common
    return len(ours & theirs) / (len(ours | theirs) or 1)
