"""A step in words. The names of places come from the catalogue, and so does their grammar."""

from collections.abc import Mapping
from dataclasses import dataclass

from chalkdeck.core.step import Step
from chalkdeck.text.catalogue import Catalogue


@dataclass(frozen=True)
class _PlaceName:
    """In a sentence, "{here:column}" is "tens" or "十位", and "{here:unit}" is "ten" or "十"."""

    say: Catalogue
    place: int

    def __format__(self, form: str) -> str:
        return self.say(f"place.{self.place}.{form}")


def sentence(say: Catalogue, step: Step, **words: str) -> str:
    said = say(f"step.{step.kind}", **with_places(say, step.values), **words)
    makes = step.values.get("makes") and not step.kind.startswith(("allowed", "blocked"))
    return say.paragraph(said, say("step.makes", result=step.values["result"])) if makes else said


def with_places(say: Catalogue, values: Mapping[str, int]) -> dict[str, object]:
    """Some numbers are said with their unit, as in "3 tens"."""
    place = values.get("place", 0)
    counted = {
        name: say(f"place.{place + above}.count", count=values[name])
        for name, above in (("have", 0), ("gets", 0), ("spares", 1))
        if name in values
    }
    return {**values, **counted, "here": _PlaceName(say, place), "next": _PlaceName(say, place + 1)}
