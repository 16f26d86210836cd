"""What has just happened, and what to do next, in words."""

from dataclasses import dataclass

from chalkdeck.arithmetic.rules.events import Called, Ending, Event, Matched, Outcome, Used
from chalkdeck.arithmetic.rules.function_cards import LOSING_COUNT
from chalkdeck.arithmetic.rules.moves import Move
from chalkdeck.arithmetic.rules.settings import Mode
from chalkdeck.arithmetic.rules.state import Phase
from chalkdeck.arithmetic.table.move_entry import MoveEntry, Stage
from chalkdeck.core.match import Turn
from chalkdeck.core.number_cards import face
from chalkdeck.sums.slides import effect_name, headline
from chalkdeck.text.catalogue import Catalogue

_ENDING_ICONS = {Ending.GRADUATED: "cap", Ending.WON: "star", Ending.TIME_OUT: "clock"}


@dataclass(frozen=True)
class Words:
    """The traits of a `Note`."""

    lines: list[str]
    title: str = ""
    icon: str = ""
    tone: str = "plain"


class Narrator:
    """Speaks about one table in one language."""

    def __init__(self, say: Catalogue, entry: MoveEntry) -> None:
        self.say, self.entry, self.view = say, entry, entry.view
        self.names = entry.names(say)
        self.name = self.names[self.view.seat]

    def status(self) -> str:
        say, view = self.say, self.view
        parts = [say(f"setup.mode.{view.settings.mode}"), say("table.round", round=view.round)]
        if view.settings.mode is Mode.UNO and view.played:
            parts.append(say("table.top_card", card=view.played[-1]))
        if view.settings.race:
            parts.append(say("house.goal", ceiling=view.limits.ceiling))
        if view.settings.whole_number:
            parts.append(say("house.whole_number"))
        if view.direction < 0:
            parts.append(say("table.reversed"))
        return " · ".join(parts)

    def note(self) -> Words:
        """How the last tap went, then what is wanted now."""
        if refusal := self.entry.progress.refusal:
            return Words([self.say.refusal(refusal)], icon="info", tone="care")
        if self.entry.progress.hinting and self.entry.hint and self.entry.stage is Stage.PLAY:
            return Words([self.entry.hint.words(self.say)], icon="star")
        last = next(self.entry.this_round(), None)
        first = last.events[0] if last and last.events else None
        if self.entry.stage is Stage.PLAY and isinstance(first, Called) and not first.right:
            retry = self.say("turn.try_again")
            return Words([self.turn(last) if last else "", retry], icon="undo", tone="care")
        if self.view.outcome:
            return Words([self._after_the_round(self.view.outcome)])
        if last and self.entry.stage in (Stage.PLAY, Stage.BOT, Stage.COVERED, Stage.WAITING):
            right = isinstance(first, Called) and first.right
            look = ("check", "good") if right else ("card", "plain")
            return Words([self.turn(last), self._instruction()], "", *look)
        return Words([self._instruction()])

    def turn(self, turn: Turn[Move, Event]) -> str:
        return self.say.paragraph(*(self._event(event, turn.seat) for event in turn.events))

    def ending(self, outcome: Outcome) -> Words:
        say, view, name = self.say, self.view, self.names[outcome.seat]
        last = self.entry.match.turns[-1].events[0]
        lines = []
        if isinstance(last, Called) and not last.right:
            lines.append(self._slip(last, name))
        elif outcome.ending is Ending.OVERLOOKED and view.hand:
            lines.append(say("end.overlooked_card", card=view.plays()[0].card))
        elif outcome.ending is Ending.STUCK:
            lines.append(say("end.stuck_why", number=view.number))
        elif outcome.ending is Ending.TIME_OUT:
            lines.append(say("end.number_was", number=view.number))

        title = say(f"end.title.{outcome.ending}", name=name)
        if outcome.losers:
            losers = say.listed(self.names[seat] for seat in outcome.losers)
            lines = [title, *lines, say("end.lost", names=losers, count=LOSING_COUNT)]
            return Words(lines, say("end.game_over"), "flag")
        if outcome.ending is Ending.GRADUATED:
            lines.append(say("end.graduated", count=len(view.played)))
        elif outcome.ending is Ending.WON:
            lines.append(say("end.others_draw", name=self.names[view.turn]))
        else:
            player = view.players[outcome.seat]
            held = player.unused_function_cards + player.used_function_cards
            lines.append(say("end.draws", name=name, held=held, count=LOSING_COUNT))
        happy = outcome.ending in (Ending.GRADUATED, Ending.WON)
        icon = _ENDING_ICONS.get(outcome.ending, "card")
        return Words(lines, title, icon, "good" if happy else "plain")

    def _after_the_round(self, outcome: Outcome) -> str:
        """Once the game has ended, nobody is asked to go on."""
        if self.view.hand and outcome.ending is Ending.STUCK:
            return self.say("ask.over_stuck")
        return self.say("ask.ended" if self.view.phase is Phase.GAME_OVER else "ask.over")

    def _instruction(self) -> str:
        entry, view, stage = self.entry, self.view, self.entry.stage
        key = stage.name.lower()
        if stage is Stage.PLAY:
            key = self._play_instruction()
        elif stage is Stage.COVERED and view.phase is Phase.LOOK:
            key = "look_away"
        elif stage is Stage.BOT and entry.studying:
            key = "bot_waits"
        elif stage is Stage.VERDICT and entry.chosen and entry.chosen.obstacle:
            key = "verdict_unplayable"
        target = view.pending.target if view.pending else None
        other = "" if target is None else self.names[target]
        return self.say(f"ask.{key}", name=self.name, target=other)

    def _play_instruction(self) -> str:
        if self.entry.chosen:
            return "say_it" if self.entry.options["aloud"] else "type_it"
        if self.view.phase is not Phase.TURN:
            return self.view.phase.value
        return "first_play" if self.view.players[self.view.seat].doubled else "play"

    def _event(self, event: Event, seat: int) -> str:
        say, name = self.say, self.names[seat]
        match event:
            case Called(calculation) if event.right:
                key = "played" if self.entry.seats[seat].bot else "right"
                return say(f"turn.{key}", name=name, sum=headline(calculation))
            case Called(calculation, int(call)):
                card = face(calculation.action)
                return say(
                    "turn.called", name=name, call=call, card=card, number=calculation.number
                )
            case Called(calculation):
                return say("turn.missed", name=name, card=face(calculation.action))
            case Used(effect, None):
                return say("turn.used", name=name, effect=effect_name(say, effect))
            case Used(effect, int(target)):
                values = {"effect": effect_name(say, effect), "target": self.names[target]}
                return say("turn.used_on", name=name, **values)
            case Matched():
                return say("turn.matched")
            case Outcome(ending):
                return say(f"end.title.{ending}", name=name)
        return ""

    def _slip(self, called: Called, name: str) -> str:
        calculation = called.calculation
        if calculation.obstacle:
            card = face(calculation.action)
            return self.say("end.unplayable", card=card, number=calculation.number)
        key = "called" if isinstance(called.call, int) else "answer"
        return self.say(f"end.{key}", name=name, call=called.call, result=calculation.result)
