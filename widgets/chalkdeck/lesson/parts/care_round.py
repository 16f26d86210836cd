"""Care rounds from a prepared hand."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from chalkdeck.care.pictures import faces, slides, statuses
from chalkdeck.care.rules import phases
from chalkdeck.care.rules.cards import STATUSES, Case, Event, Pack, Service
from chalkdeck.care.rules.moves import Action
from chalkdeck.care.rules.settings import Settings
from chalkdeck.care.rules.state import Markers
from chalkdeck.core.chance import Chance
from chalkdeck.drawing.face import Face
from chalkdeck.kit.budget import Budget
from chalkdeck.kit.choices import Choices
from chalkdeck.kit.controls import Button, Group, action
from chalkdeck.kit.hand import Hand
from chalkdeck.kit.note import Note
from chalkdeck.kit.status_tracks import StatusTracks
from chalkdeck.kit.steps import Steps
from chalkdeck.lesson.parts.care_try import Try
from chalkdeck.lesson.parts.guided import Guided
from chalkdeck.text.languages import DEFAULT


class _Bar(Choices):
    def _handle(self, intent: str, value: Any) -> None:
        """Older saves tap a button, now gone, that returned a subsidy card with no application."""
        if value["name"] == "subsidy":
            self._tell("older_subsidy")
        super()._handle(intent, value)


class CareRound(Guided, layout="care-round"):
    """Carries out the services chosen from `hand`, and moves `tracks` and `budget` step by step.

    With `subsidy`, a card may be discarded to apply for one, which is returned the round after.
    Each of `events` ends one round, and the last of them ends the try.
    """

    def __init__(
        self,
        pack: Pack,
        case: Case,
        hand: Hand,
        tracks: StatusTracks,
        budget: Budget,
        *,
        most: int = 4,
        subsidy: bool = False,
        events: Iterable[Event] = (),
        language: str = DEFAULT,
    ) -> None:
        if not hand.cards or not all(isinstance(card, Service) for card in hand.cards):
            raise ValueError("CareRound needs a hand of services, such as pack.card(…) gives")
        if len(tracks.tracks) != len(STATUSES):
            raise ValueError("CareRound needs the four statuses, as StatusTracks.of(case) has them")
        if most < 1:
            raise ValueError("most must be at least 1")
        self._settings, self._dealt = Settings(pack, case), tuple(hand.cards)
        self._hand, self._tracks, self._budget = hand, tracks, budget
        self._most, self._subsidy, self._events = most, subsidy, tuple(events)
        self._start = Markers(tuple(t.value for t in tracks.tracks), budget.value, case.level)
        self._rolled = 0
        self._now, self._earlier = Try(list(self._dealt), self._start), list[Try]()
        self._steps, self._note, self._bar = Steps(), Note(), _Bar()
        super().__init__(language, steps=self._steps, prompt=self._note, bar=self._bar)
        hand.on_pick(lambda _: self._toggle(hand.selected))
        self._steps.on_step(self._step_to)
        self._bar._listen("older_subsidy", lambda: self._toggle(None))

    def for_the_plan(self) -> list[str]:
        return [self.say.listed(self.say.own(card.name) for card in self._dealt)]

    def in_play(self) -> bool:
        return not self._ending(self._now)

    def _toggle(self, at: int | None) -> None:
        self._now.toggle(at, self._most)
        self._draw()

    def _apply(self) -> None:
        self._now.toggle_applying()
        self._draw()

    def _carry_out(self) -> None:
        self._rolled += 1
        now, dice = self._now, Chance(self.seed, "dice", self._rolled)
        event = next(iter(self._events[now.rounds :]), None)
        last = now.rounds + 1 == len(self._events)
        now.happenings = phases.resolve(
            self._settings, now.markers, dice, now.choices, event, last_round=last
        )
        self._step_to(0)

    def _step_to(self, step: int) -> None:
        self._now.step = step
        self._draw()

    def _go_on(self) -> None:
        self._now = self._now.next_round()
        self._draw()

    def _start_again(self) -> None:
        self._earlier.append(self._now)
        self._now = Try(list(self._dealt), self._start)
        self._draw()

    def _earlier_try(self) -> None:
        """It goes round them all, and loses none."""
        self._earlier = [*[self._now] * self._now.begun, *self._earlier]
        self._now = self._earlier.pop()
        self._draw()

    def _ending(self, now: Try) -> str:
        """Empty while there is more to play."""
        if ended := phases.outcome(now.markers, 0 < len(self._events) == now.rounds):
            return f"care.outcome.{ended}"
        return "" if now.cards or now.due else "round.over"

    def working(self) -> list[Steps]:
        """A card's chances are only there to be looked at."""
        return [self._steps] * self._steps._leads

    def _draw(self) -> None:
        say, settings, now = self.say, self._settings, self._now
        happened, over = now.happenings, self._ending(now)
        *_, before, shown = [now.markers] * 2 + [h.markers for h in happened[: now.step + 1]]
        self._tracks.tracks = statuses.tracks(shown.statuses, before.statuses, settings.pack.top)
        change = shown.budget - before.budget
        self._budget.update(value=shown.budget, change=change, level=shown.level)
        self._hand.update(
            selected=None,
            cards=[self._face(at) for at in range(len(now.cards))],
            raised=now.picked,
            enabled=not happened and not over and now.due < self._most,
        )
        about = [slides.about_card(say, settings, now.cards[at]) for at in now.picked[-1:]]
        told = [slides.slide(say, settings, each, [say("round.team")]) for each in happened]
        look = say(over or "round.look", round=now.rounds)
        self._steps.update(slides=told or about, placeholder=look, _leads=bool(happened))
        self._steps.index = now.step if happened else 0
        risky = not happened and phases.would_empty_budget(settings, now.markers, now.choices)
        risky &= not over
        line = say("care.ask.warning") if risky else self._prompt(over)
        self._note.update(lines=[line], tone="care" if risky else "plain")
        buttons = [action(say, "start-again", self._start_again, "undo", enabled=now.begun)]
        if self._earlier:
            buttons.append(action(say, "earlier-try", self._earlier_try, "back"))
        self._bar.groups = [Group("play", (*buttons, *([] if over else self._ways_on())))]

    def _face(self, at: int) -> Face:
        face = faces.service_face(self.say, self._now.cards[at], self._settings)
        if self._now.chosen.get(at) is Action.APPLY:
            return replace(face, cost="", marks=(), badge=self.say("round.discarded"))
        return face

    def _prompt(self, over: str) -> str:
        say, now = self.say, self._now
        if now.happenings or over:
            return say("round.steps" if now.happenings else "round.over")
        most = self._most - now.due
        choose = say("round.choose" if most > 1 else "round.choose_one", most=most)
        return say.paragraph(say("round.due") * bool(now.due), choose * bool(most and now.cards))

    def _ways_on(self) -> list[Button]:
        say, now = self.say, self._now
        if now.happenings:
            left = len(now.happenings) - 1 - now.step
            # Older saves of one-card rounds hold no tap for the step on overlaps.
            ready = left <= (self._most == 1)
            label = say(
                "action.see_ending" if self._ending(now.next_round()) else "action.next_round"
            )
            return [Button("next-round", label, self._go_on, primary=not left, enabled=ready)]
        applying = now.last_action is Action.APPLY
        label, able = say("care.action.apply"), applying or now.may_apply
        apply = Button("apply", label, self._apply, enabled=able, chosen=applying)
        ready = bool(now.choices)
        go = action(say, "carry-out", self._carry_out, "play", primary=True, enabled=ready)
        return [*[apply] * self._subsidy, go]
