"""What a browser keeps of a lesson: each run through it, with every tap, to be made again."""

from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

from chalkdeck.core import stored

FORMAT = 2
MOST_TAPS = 5000


class KeptTap(NamedTuple):
    screen: int
    """A position in `Run.screens`."""
    widget: int
    intent: str
    value: Any


@dataclass
class KeptScreen:
    """What a screen is known by, wherever its author moves it."""

    fingerprint: str
    words: list[str] = field(default_factory=list)
    """Digests. Version 1 kept none."""
    place: int | None = None
    """In the lesson as it last was, from 0. None if it was no longer there."""
    chances: list[int] = field(default_factory=list)
    """What each of its parts adds to the run's seed."""


@dataclass
class Run:
    """One class's way through the lesson, or one pupil's."""

    id: int
    seed: int
    screens: list[KeptScreen] = field(default_factory=list)
    """All that it has met. The list only grows, so a position in it names a screen for good."""
    taps: list[KeptTap] = field(default_factory=list)
    at: int = 0
    """The screen that it has come to."""
    alone: bool = False
    name: str = ""
    """Of the class that was connected."""
    time: int = 0
    """Of its last change, in seconds since 1970. 0 if it is not known."""

    @property
    def progress(self) -> tuple[int, int]:
        """Its screen, counted from 1, and how many there are."""
        places = [screen.place for screen in self.screens]
        return (places[self.at] or 0) + 1 if places else 0, len(places) - places.count(None)

    @property
    def has_work(self) -> bool:
        return bool(self.taps) or self.progress[0] > 1


@dataclass
class Skips:
    screens: list[KeptScreen]
    """The whole lesson as it was then, since a screen may be known by its neighbours."""
    skipped: list[int]
    """Counted from 1."""


@dataclass
class SavedLesson:
    runs: list[Run] = field(default_factory=list)
    """Latest first."""
    readings: bool = False
    skips: Skips | None = None


def write(saved: SavedLesson) -> str:
    runs = [vars(run) | {"screens": list(map(vars, run.screens))} for run in saved.runs]
    skips = saved.skips and asdict(saved.skips)
    return stored.write("lesson", FORMAT, vars(saved) | {"runs": runs, "skips": skips})


def read(text: str) -> SavedLesson:
    """Raises `Refused` if any part is unsound."""
    return stored.read(text, "lesson", FORMAT, _open, [_with_runs])


def _with_runs(old: Any) -> Any:
    screens = [{"fingerprint": each, "place": at} for at, each in enumerate(old["screens"])]
    at = old["at"] - 1 if old["at"] else 0
    return old | {"runs": [old | {"id": old["seed"], "screens": screens, "at": at}]}


def _open(table: Any) -> SavedLesson:
    saved = stored.checked(SavedLesson, table)
    for run in saved.runs:
        del run.taps[MOST_TAPS:]
        named = {run.at, *(tap.screen for tap in run.taps)}
        if not named <= {0, *range(len(run.screens))} or any(tap.widget < 0 for tap in run.taps):
            raise ValueError("no such screen or widget")
    return saved
