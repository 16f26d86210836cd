"""One step of an explanation, as data."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Step:
    """A kind and its numbers. Sentences and pictures are both made from these."""

    kind: str
    values: Mapping[str, int]
