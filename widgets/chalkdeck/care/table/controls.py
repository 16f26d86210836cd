"""What the care table asks for at each stage, and the buttons that it offers."""

from collections.abc import Callable, Iterator
from functools import partial

from chalkdeck.care.pictures import faces
from chalkdeck.care.rules.moves import Action
from chalkdeck.care.rules.view import View
from chalkdeck.care.table.move_entry import MoveEntry, Stage
from chalkdeck.games.journal import Way
from chalkdeck.kit.controls import Button, action
from chalkdeck.text.catalogue import Catalogue


def instruction(say: Catalogue, entry: MoveEntry) -> list[str]:
    view, key = entry.view, entry.stage.name.lower()
    if entry.stage is Stage.CHOOSE:
        if {move.action for move in entry.legal} == {Action.RETURN}:
            key = "return"
        elif entry.picked_public is not None:
            key = "discard" if entry.picked is None else "take"
        elif entry.picked is not None:
            key = "act"
        elif view.actions_left < view.settings.by_players.actions:
            key = "second"
    elif entry.stage is Stage.REVIEW and entry.step == len(entry.last_round) - 1:
        key = "reviewed"
    seat = view.turn if entry.stage is Stage.WAITING else view.seat
    asked = say(f"care.ask.{key}", name=entry.names(say)[seat])
    choosing = entry.stage in (Stage.CHOOSE, Stage.COVERED, Stage.WAITING)
    in_company = choosing and view.settings.players > 1
    chosen = _own_choices(say, view) if entry.stage in (Stage.CHOOSE, Stage.WAITING) else []
    return [*(chosen or [say("care.talk")] * in_company), asked]


def _own_choices(say: Catalogue, view: View) -> list[str]:
    """A card is face down only to the others."""
    return [
        say(
            "care.chosen",
            action=say(f"care.chose.{each.action}"),
            card=faces.in_a_line(faces.service_face(say, each.card, view.settings)),
        )
        for each in view.choices
        if each.seat == view.seat and each.card
    ]


def for_the_turn(
    say: Catalogue, entry: MoveEntry, show_all: Callable[[], None]
) -> Iterator[Button]:
    button = partial(action, say)
    if entry.stage is Stage.REVIEW and entry.step != len(entry.last_round) - 1:
        yield button("show-all", show_all, "list")
    elif entry.stage is Stage.REVIEW:
        name = "see-ending" if entry.view.outcome else "next-round"
        yield button(name, partial(setattr, entry, "step", None), "play", primary=True)
    elif entry.stage is Stage.WARNING and entry.risky:
        yield button("think-again", partial(setattr, entry, "risky", None), primary=True)
        yield button("anyway", partial(entry.make, entry.risky))
    elif entry.stage is Stage.CHOOSE:
        yield from _actions(say, entry)


def other_ways(
    say: Catalogue, entry: MoveEntry, switch_to: Callable[[Way], None]
) -> Iterator[Button]:
    """The finished game and each other way that was tried, but not the one on show."""
    numbered = enumerate(entry.other_ways, 1)
    ways = [("finished-game", say("action.finished_game"), entry.finished)]
    ways += [(f"other-way-{n}", say("action.other_way", number=n), way) for n, way in numbered]
    for name, label, way in ways:
        if way and way != entry.match.record.moves:
            detail = faces.how_far(say, entry.played_out(way).view(0))
            yield Button(name, label, partial(switch_to, way), detail=detail)


def _actions(say: Catalogue, entry: MoveEntry) -> Iterator[Button]:
    open_now = {move.action for move in entry.legal}
    main = Action.PLAY if entry.picked_public is None else Action.PICK
    for each in (main, Action.APPLY, Action.RETURN, Action.PASS):
        if each in open_now:
            move = entry.move_for(each)
            press = partial(entry.propose, move) if move else None
            primary = each in (main, Action.RETURN)
            yield Button(
                each, say(f"care.action.{each}"), press, primary=primary, enabled=bool(move)
            )
