"""The buttons that a table offers at each stage."""

from collections.abc import Iterator
from functools import partial

from chalkdeck.arithmetic.challenge import can_hint
from chalkdeck.arithmetic.rule_words import effect_does
from chalkdeck.arithmetic.rules.function_cards import Effect
from chalkdeck.arithmetic.rules.moves import Signal, Verdict
from chalkdeck.arithmetic.rules.state import Phase
from chalkdeck.arithmetic.table.move_entry import MoveEntry, Stage
from chalkdeck.kit.controls import Button, Group, action
from chalkdeck.sums.slides import effect_name, question
from chalkdeck.text.catalogue import Catalogue


def beside_the_hand(say: Catalogue, entry: MoveEntry) -> list[Group]:
    """What stands in the keypad's place whenever no number is to be typed."""
    if entry.stage is Stage.EFFECT:
        return list(_function_cards(say, entry))
    if entry.stage is Stage.TARGET:
        names = entry.names(say)
        targets = (
            Button(f"target-{seat}", names[seat], partial(entry.choose_target, seat))
            for seat in dict.fromkeys(use.target for use in entry.progress.uses)
            if seat is not None
        )
        return [Group("targets", tuple(targets))]
    return [Group("next", tuple(_ways_on(say, entry)))]


def for_the_turn(say: Catalogue, entry: MoveEntry) -> Iterator[Button]:
    """The player's ways to take a turn other than with a card."""
    button, view = partial(action, say), entry.view
    if entry.stage in (Stage.VERDICT, Stage.EFFECT, Stage.TARGET, Stage.GIFT, Stage.LAST_CHANCE):
        yield button("cancel", entry.cancel, "cross")
    elif entry.stage is Stage.PLAY and view.phase is Phase.OPTIONAL_PLAY:
        yield button("no-card", partial(entry.attempt, Signal.DONE))
    elif entry.stage is Stage.PLAY:
        if can_hint(view) and entry.open_hands:
            yield button("hint", entry.ask_for_hint)
        yield button("stuck", entry.give_up)
        if view.phase is Phase.TURN and view.players[view.seat].unused_function_cards:
            yield button("function-card", entry.open_function_cards, "card")


def _ways_on(say: Catalogue, entry: MoveEntry) -> Iterator[Button]:
    button, chosen = partial(action, say), entry.chosen
    match entry.stage:
        case Stage.PLAY | Stage.COVERED:
            chosen = chosen if entry.stage is Stage.PLAY else None
            asked = f"{question(chosen)} ?" if chosen else ""
            yield button(
                "reveal", entry.reveal, "eye", primary=True, enabled=bool(chosen), detail=asked
            )
            if not (entry.view.settings.strict or entry.view.missed):
                # A second try is no try once the answer has been seen.
                yield button("not-yet", partial(entry.call, Verdict.WRONG), enabled=bool(chosen))
        case Stage.VERDICT if chosen and chosen.obstacle:
            yield button("go-on", partial(entry.call, Verdict.WRONG), "next", primary=True)
        case Stage.VERDICT:
            yield button("right", partial(entry.call, Verdict.RIGHT), "check", primary=True)
            yield button("wrong", partial(entry.call, Verdict.SHOWN), "cross")
        case Stage.LAST_CHANCE:
            yield button("function-card", entry.open_function_cards, "card", primary=True)
            yield button("end-round", entry.give_up)
        case Stage.LOOK:
            yield button("seen", partial(entry.attempt, Signal.DONE), "check", primary=True)
        case Stage.BOT:
            yield button("bot-now", entry.play_bot, "bot")
        case Stage.PAUSED:
            yield button("resume", partial(entry.set_paused, False), "play", primary=True)
        case Stage.OVER:
            yield button("next-round", partial(entry.attempt, Signal.DEAL), "play", primary=True)


def _function_cards(say: Catalogue, entry: MoveEntry) -> Iterator[Group]:
    possible = {(use.slot, use.effect) for use in entry.view.uses()}

    def half(slot: int, effect: Effect) -> Button:
        key, settings = effect.name.lower(), entry.view.settings
        worth_saying = (slot, effect) in possible or not settings.allows(effect)
        return Button(
            f"effect-{slot}-{key}",
            effect_name(say, effect),
            partial(entry.choose_effect, slot, effect),
            detail=effect_does(say, effect, settings) if worth_saying else say("effect.not_now"),
            enabled=(slot, effect) in possible,
        )

    for slot, card in enumerate(entry.view.function_cards):
        if not card.used:
            yield Group(f"function-card-{slot}", tuple(half(slot, each) for each in card.effects))
