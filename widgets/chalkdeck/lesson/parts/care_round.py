"""Care rounds from a prepared hand."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial

from chalkdeck.care.pictures import faces, slides, statuses
from chalkdeck.care.rules import phases
from chalkdeck.care.rules.cards import STATUSES, Case, Event, Pack, Service
from chalkdeck.care.rules.moves import Action
from chalkdeck.care.rules.settings import Settings
from chalkdeck.care.rules.state import Choice, Happening, Markers
from chalkdeck.core.chance import Chance
from chalkdeck.kit.budget import Budget
from chalkdeck.kit.choices import Choices
from chalkdeck.kit.controls import Group, action
from chalkdeck.kit.hand import Hand
from chalkdeck.kit.note import Note
from chalkdeck.kit.status_tracks import StatusTracks
from chalkdeck.kit.steps import Steps
from chalkdeck.lesson.parts.guided import Guided
from chalkdeck.text.languages import DEFAULT


@dataclass
class Try:
    cards: list[Service]
    markers: Markers
    rounds: int = 0
    chosen: list[int | None] = field(default_factory=list)
    """Positions in the hand, and None for the subsidy."""
    happenings: tuple[Happening, ...] = ()
    step: int = 0

    @property
    def begun(self) -> bool:
        return bool(self.happenings or self.rounds)


class CareRound(Guided):
    """Carries out the services chosen from `hand`, and moves `tracks` and `budget` step by step.

    With `subsidy`, a subsidy card may be returned too. Each of `events` ends one round, and the
    last of them ends the try.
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
        self._steps, self._note, self._bar = Steps(), Note(), Choices()
        super().__init__(language, steps=self._steps, prompt=self._note, bar=self._bar)
        hand.on_pick(lambda _: self._toggle(hand.selected))
        self._steps.on_step(self._step_to)

    def for_the_plan(self) -> list[str]:
        return [self.say.listed(self.say.own(card.name) for card in self._dealt)]

    def _toggle(self, choice: int | None) -> None:
        others = [each for each in self._now.chosen if each != choice]
        self._now.chosen = (
            others if choice in self._now.chosen else [*others, choice][-self._most :]
        )
        self._draw()

    def _carry_out(self) -> None:
        self._rolled += 1
        choices = [
            Choice(0, Action.RETURN) if at is None else Choice(0, Action.PLAY, self._now.cards[at])
            for at in self._now.chosen
        ]
        dice = Chance(self.seed, "dice", self._rolled)
        event = next(iter(self._events[self._now.rounds :]), None)
        self._now.happenings = phases.resolve(
            self._settings, self._now.markers, dice, choices, event
        )
        self._now.step = 0
        self._draw()

    def _step_to(self, step: int) -> None:
        self._now.step = step
        self._draw()

    def _go_on(self) -> None:
        now = self._now
        left = [card for at, card in enumerate(now.cards) if at not in now.chosen]
        self._now = Try(left, now.happenings[-1].markers, now.rounds + 1)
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

    def _ending(self) -> str:
        """Empty while there is more to play."""
        if ended := phases.outcome(self._now.markers, 0 < len(self._events) == self._now.rounds):
            return f"care.outcome.{ended}"
        return "" if self._now.cards else "round.over"

    def working(self) -> list[Steps]:
        """A card's chances are only there to be looked at."""
        return [self._steps] * self._steps._leads

    def _draw(self) -> None:
        say, settings, happened = self.say, self._settings, self._now.happenings
        *_, before, now = [self._now.markers] * 2 + [
            h.markers for h in happened[: self._now.step + 1]
        ]
        over = self._ending()
        self._tracks.tracks = statuses.tracks(now.statuses, before.statuses, settings.pack.top)
        self._budget.update(value=now.budget, change=now.budget - before.budget, level=now.level)
        picked = [at for at in self._now.chosen if at is not None]
        self._hand.update(
            selected=None,
            cards=[faces.service_face(say, card, settings) for card in self._now.cards],
            raised=picked,
            enabled=not happened and not over,
        )
        about = [slides.about_card(say, settings, self._now.cards[at]) for at in picked[-1:]]
        told = [slides.slide(say, settings, each, [say("round.team")]) for each in happened]
        look = say(over or "round.look", round=self._now.rounds)
        self._steps.update(slides=told or about, placeholder=look, _leads=bool(happened))
        self._steps.index = self._now.step if happened else 0
        asking = "round.choose" if self._most > 1 else "play.pick"
        line = "round.steps" if happened else "round.over" if over else asking
        self._note.lines = [say(line, most=self._most)]
        buttons = [action(say, "start-again", self._start_again, "undo", enabled=self._now.begun)]
        if self._earlier:
            buttons.append(action(say, "earlier-try", self._earlier_try, "back"))
        if happened:
            left = len(happened) - 1 - self._now.step
            # Older saves of one-card rounds hold no tap for the step on overlaps.
            ready = left <= (self._most == 1)
            buttons.append(action(say, "next-round", self._go_on, primary=not left, enabled=ready))
        elif not over:
            if self._subsidy:
                asked = None in self._now.chosen
                buttons.append(action(say, "subsidy", partial(self._toggle, None), chosen=asked))
            ready = bool(self._now.chosen)
            buttons.append(
                action(say, "carry-out", self._carry_out, "play", primary=True, enabled=ready)
            )
        self._bar.groups = [Group("play", tuple(buttons))]
