"""Noting the reason for a decision: the one in hand, or any that has been made."""

from collections.abc import Callable
from functools import partial

from chalkdeck.care.debrief.report import describe_noted
from chalkdeck.care.forecast.odds import decisions
from chalkdeck.care.pictures import faces
from chalkdeck.care.table.move_entry import MoveEntry, Stage
from chalkdeck.games.journal import LONGEST_REASON, NotedMove, Reason
from chalkdeck.games.view import Dialog
from chalkdeck.kit.controls import Button, Group, Select, action
from chalkdeck.kit.dialog import Content
from chalkdeck.kit.writing_box import writing_box
from chalkdeck.text.catalogue import Catalogue


class ReasonsDialog:
    """It offers no decision whose card is still another player's secret."""

    def __init__(self, entry: MoveEntry) -> None:
        self._entry = entry
        self._made = [
            each
            for each in decisions(entry.match, open_hands=False)
            if self._is_ours(each.views[0].seat, self._carried_out(each.moves_before))
        ]
        choosing = entry.stage in (Stage.CHOOSE, Stage.WARNING) and len(entry.legal) > 1
        self._in_hand = len(entry.match.turns) if choosing else None
        self._turn = self._in_hand if choosing or not self._made else self._made[-1].moves_before

    def __call__(self, say: Catalogue) -> Content:
        entry, turn, title = self._entry, self._turn, say("reasons.title")
        if turn is None:
            return title, [Group("reasons", lines=(say("reasons.none_yet"),)), *self._aside(say)]
        reasons = entry.journal.reasons(entry.match.record.moves)
        options = [
            (str(at), "✓ " * (at in reasons) + label) for at, label in self._labels(say).items()
        ]
        which = Select("decision", say("reasons.which"), self._choose, options[::-1], str(turn))
        advice = say("reasons.after" if self._carried_out(turn) else "reasons.before")
        text, prompt = reasons.get(turn, Reason()).text, say("reasons.prompt")
        return title, [
            Group("reasons", (which,), lines=(advice,)),
            writing_box(say, f"reason-{turn}", prompt, text, self._write, LONGEST_REASON),
            *self._aside(say, room=not text),
        ]

    def _labels(self, say: Catalogue) -> dict[int, str]:
        entry = self._entry
        listed = [
            (each.moves_before, each.views[0], faces.describe_move(say, each.views[0], each.move))
            for each in self._made
        ]
        if self._in_hand is not None:
            listed.append((self._in_hand, entry.view, say("reasons.in_hand")))
        names = entry.names(say)
        return {
            at: f"{say('table.round', round=view.round)} · {names[view.seat]} · {move}"
            for at, view, move in listed
        }

    def _aside(self, say: Catalogue, room: bool = False) -> list[Group]:
        entry = self._entry
        buttons = tuple(
            Button(
                f"reuse-{at}",
                each.reason.text,
                partial(self._reuse, each),
                detail=describe_noted(say, entry, each),
                enabled=room,
            )
            for at, each in enumerate(entry.set_aside)
            if self._is_ours(entry.played_out(each.before).to_move or 0, bool(entry.view.outcome))
        )
        heading, advice = say("reasons.set_aside"), say("reasons.set_aside_advice")
        return [Group("set-aside", buttons, heading, lines=(advice,))] * bool(buttons)

    def _choose(self, turn: str) -> None:
        self._turn = int(turn)

    def _write(self, text: str) -> None:
        if (turn := self._turn) is not None:
            reason = Reason(text, late=self._carried_out(turn))
            self._entry.journal.note(self._entry.match.record.moves, turn, reason)

    def _reuse(self, noted: NotedMove) -> None:
        self._entry.own_journal.noted.remove(noted)
        self._write(noted.reason.text)

    def _carried_out(self, turn: int) -> bool:
        return any(each.events for each in self._entry.match.turns[turn:])

    def _is_ours(self, seat: int, public: bool) -> bool:
        entry = self._entry
        if entry.log:
            return seat == entry.log.own
        in_sight = entry.open_hands or (entry.uncovered and seat == entry.match.to_move)
        return (public or in_sight) and not entry.seats[seat].bot


def reason_button(
    say: Catalogue, entry: MoveEntry, show: Callable[[Dialog], None]
) -> tuple[Button, ...]:
    """It says when an undo has set a reason aside. The board of a live table has none."""
    if entry.log and entry.log.own is None:
        return ()
    way, aside = entry.match.record.moves, len(entry.set_aside)
    icon = "check" if len(way) in entry.journal.reasons(way) else ""
    detail = say("reasons.aside_count", count=aside) if aside else ""
    return (action(say, "reason", lambda: show(ReasonsDialog(entry)), icon, detail=detail),)
