"""What the care table asks for at each stage, and the buttons that it offers."""

from collections.abc import Callable, Iterator
from functools import partial

from chalkdeck.care.rules.moves import Action
from chalkdeck.care.table.move_entry import MoveEntry, Stage
from chalkdeck.kit.controls import Button, action
from chalkdeck.text.catalogue import Catalogue


def instruction(say: Catalogue, sitting: MoveEntry) -> list[str]:
    view, key = sitting.view, sitting.stage.name.lower()
    if sitting.stage is Stage.CHOOSE:
        if {move.action for move in sitting.legal} == {Action.RETURN}:
            key = "return"
        elif sitting.picked_public is not None:
            key = "discard" if sitting.picked is None else "take"
        elif sitting.picked is not None:
            key = "act"
        elif view.actions_left < view.settings.by_players.actions:
            key = "second"
    elif sitting.stage is Stage.REVIEW and sitting.game.step == len(sitting.last_round) - 1:
        key = "reviewed"
    asked = say(
        f"care.ask.{key}",
        name=sitting.names(say)[view.turn if sitting.stage is Stage.WAITING else view.seat],
    )
    in_company = view.settings.players > 1 and sitting.stage in (
        Stage.CHOOSE,
        Stage.COVERED,
        Stage.WAITING,
    )
    return [say("care.talk"), asked] if in_company else [asked]


def for_the_turn(
    say: Catalogue, sitting: MoveEntry, show_all: Callable[[], None]
) -> Iterator[Button]:
    button, game = partial(action, say), sitting.game
    if sitting.stage is Stage.REVIEW and game.step != len(sitting.last_round) - 1:
        yield button("show-all", show_all, "list")
    elif sitting.stage is Stage.REVIEW:
        name = "see-ending" if sitting.view.outcome else "next-round"
        yield button(name, partial(setattr, game, "step", None), "play", primary=True)
    elif sitting.stage is Stage.WARNING and sitting.risky:
        yield button("think-again", partial(setattr, sitting, "risky", None), primary=True)
        yield button("anyway", partial(sitting.make, sitting.risky))
    elif sitting.stage is Stage.CHOOSE:
        yield from _actions(say, sitting)


def _actions(say: Catalogue, sitting: MoveEntry) -> Iterator[Button]:
    open_now = {move.action for move in sitting.legal}
    main = Action.PLAY if sitting.picked_public is None else Action.PICK
    for each in (main, Action.APPLY, Action.RETURN, Action.PASS):
        if each in open_now:
            move = sitting.move_for(each)
            press = partial(sitting.propose, move) if move else None
            primary = each in (main, Action.RETURN)
            yield Button(
                each, say(f"care.action.{each}"), press, primary=primary, enabled=bool(move)
            )
