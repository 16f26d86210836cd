"""A saved care game, with its own copy of its cards."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from chalkdeck.care.pack import fingerprint, reading
from chalkdeck.care.pack.schema import KINDS, PackFile
from chalkdeck.care.rules.game import CARE, CareMatch
from chalkdeck.care.rules.settings import Settings
from chalkdeck.core import stored
from chalkdeck.core.match import Match, Record
from chalkdeck.games.seating import LONGEST_NAME
from chalkdeck.practice import codes

FORMAT = 1
_WORDS = {"name", "about", "summary", "needs", "plan", "story", "ending"}


@dataclass
class CareGame:
    cards: PackFile
    match: CareMatch
    names: tuple[str, ...]
    covered: bool = False
    all_at_once: bool = False
    step: int | None = None
    """While a round is being gone through, the step on show."""
    finished: tuple[str, ...] = ()
    """The moves of the finished game, while another way is being tried."""
    replay: tuple[str, ...] = ()
    """The moves of that other way, while the finished game is on show."""
    played_open: bool = True
    """No move was made with the hands covered, so everyone knew every hand."""

    @cached_property
    def code(self) -> str:
        return codes.write(fingerprint.deal_of(self.match.settings, self.match.seed))

    @cached_property
    def stored_cards(self) -> dict[str, Any]:
        """Every number, so that the game outlasts its pack. Built-in words would only add size."""
        played = [case for case in self.cards.case if case.id == self.match.settings.case.id]
        tables = self.cards.model_copy(update={"case": played}).model_dump(
            mode="json", exclude_defaults=True
        )
        for kind in KINDS:
            ours = {entry.id: entry for entry in getattr(reading.builtin(), kind)}
            own = played if kind == "case" else getattr(self.cards, kind)
            for table, entry in zip(tables.get(kind, []), own, strict=True):
                for key in _WORDS & table.keys() if ours.get(entry.id) == entry else ():
                    del table[key]
        return tables


def write(game: CareGame) -> str:
    saved = {
        "cards": game.stored_cards,
        "low_income": game.match.settings.low_income,
        "names": game.names,
        "covered": game.covered,
        "all_at_once": game.all_at_once,
        "seed": game.match.seed,
        "moves": game.match.record.moves,
        "step": game.step,
        "finished": game.finished,
        "replay": game.replay,
        "played_open": game.played_open,
    }
    return stored.write("care", FORMAT, saved)


def read(text: str) -> CareGame:
    """Raises `Refused` if any part is unsound."""
    return stored.read(text, "care", FORMAT, _open)


def _open(table: Any) -> CareGame:
    file = reading.validate(_with_words(table["cards"]))
    cards = reading.cards_of(file)
    names = tuple(name.strip()[:LONGEST_NAME] for name in stored.field(table, "names", list))
    settings = Settings(cards, cards.cases[0], len(names), stored.field(table, "low_income", bool))
    match, finished, replay = (
        Match(CARE, Record(settings, stored.field(table, "seed", int), tuple(table[moves])))
        for moves in ("moves", "finished", "replay")
    )
    step = table["step"]
    if step is not None and stored.field(table, "step", int) not in range(
        len(match.turns[-1].events)
    ):
        raise ValueError("no such step")
    return CareGame(
        file,
        match,
        names,
        covered=stored.field(table, "covered", bool),
        all_at_once=stored.field(table, "all_at_once", bool),
        step=step,
        finished=finished.record.moves,
        replay=replay.record.moves,
        played_open=stored.field(table, "played_open", bool),
    )


def _with_words(tables: dict[str, Any]) -> dict[str, Any]:
    """A card that has left the built-in pack is named by its id."""
    for kind in KINDS:
        ours = {entry.id: entry for entry in getattr(reading.builtin(), kind)}
        for table in tables.get(kind, []):
            if "name" not in table:
                entry = ours.get(table["id"])
                table |= entry.model_dump(include=_WORDS) if entry else {"name": table["id"]}
    return tables
