"""Care rounds from a prepared hand."""

from collections.abc import Iterable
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
        self._reset()
        self._steps, self._note, self._bar = Steps(), Note(), Choices()
        super().__init__(language, steps=self._steps, prompt=self._note, bar=self._bar)
        hand.on_pick(lambda _: self._toggle(hand.selected))
        self._steps.on_step(self._step_to)

    def for_the_plan(self) -> list[str]:
        return [self.say.listed(self.say.own(card.name) for card in self._dealt)]

    def _reset(self) -> None:
        self._cards: list[Service] = list(self._dealt)
        self._markers, self._rounds, self._step = self._start, 0, 0
        self._chosen: list[int | None] = []
        """Positions in the hand, and None for the subsidy."""
        self._happenings: tuple[Happening, ...] = ()

    def _toggle(self, choice: int | None) -> None:
        others = [each for each in self._chosen if each != choice]
        self._chosen = others if choice in self._chosen else [*others, choice][-self._most :]
        self._draw()

    def _carry_out(self) -> None:
        self._rolled += 1
        choices = [
            Choice(0, Action.RETURN) if at is None else Choice(0, Action.PLAY, self._cards[at])
            for at in self._chosen
        ]
        dice = Chance(self.seed, "dice", self._rolled)
        event = next(iter(self._events[self._rounds :]), None)
        self._happenings = phases.resolve(self._settings, self._markers, dice, choices, event)
        self._step = 0
        self._draw()

    def _step_to(self, step: int) -> None:
        self._step = step
        self._draw()

    def _go_on(self) -> None:
        self._markers, self._rounds = self._happenings[-1].markers, self._rounds + 1
        self._cards = [card for at, card in enumerate(self._cards) if at not in self._chosen]
        self._chosen, self._happenings = [], ()
        self._draw()

    def _start_again(self) -> None:
        self._reset()
        self._draw()

    def _ending(self) -> str:
        """Empty while there is more to play."""
        if ended := phases.outcome(self._markers, 0 < len(self._events) == self._rounds):
            return f"care.outcome.{ended}"
        return "" if self._cards else "round.over"

    def _draw(self) -> None:
        say, settings, happened = self.say, self._settings, self._happenings
        *_, before, now = [self._markers] * 2 + [h.markers for h in happened[: self._step + 1]]
        over = self._ending()
        self._tracks.tracks = statuses.tracks(now.statuses, before.statuses, settings.pack.top)
        self._budget.update(value=now.budget, change=now.budget - before.budget, level=now.level)
        picked = [at for at in self._chosen if at is not None]
        self._hand.update(
            selected=None,
            cards=[faces.service_face(say, card, settings) for card in self._cards],
            raised=picked,
            enabled=not happened and not over,
        )
        about = [slides.about_card(say, settings, self._cards[at]) for at in picked[-1:]]
        told = [slides.slide(say, settings, each, [say("round.team")]) for each in happened]
        look = say(over or "round.look", round=self._rounds)
        self._steps.update(slides=told or about, placeholder=look, _leads=bool(happened))
        self._steps.index = self._step if happened else 0
        asking = "round.choose" if self._most > 1 else "play.pick"
        line = "round.steps" if happened else "round.over" if over else asking
        self._note.lines = [say(line, most=self._most)]
        buttons = [
            action(
                say,
                "start-again",
                self._start_again,
                "undo",
                enabled=now != self._start or bool(happened or self._rounds),
            )
        ]
        if happened:
            left = len(happened) - 1 - self._step
            # Older saves of one-card rounds hold no tap for the step on overlaps.
            ready = left <= (self._most == 1)
            buttons.append(action(say, "next-round", self._go_on, primary=not left, enabled=ready))
        elif not over:
            if self._subsidy:
                asked = None in self._chosen
                buttons.append(action(say, "subsidy", partial(self._toggle, None), chosen=asked))
            ready = bool(self._chosen)
            buttons.append(
                action(say, "carry-out", self._carry_out, "play", primary=True, enabled=ready)
            )
        self._bar.groups = [Group("play", tuple(buttons))]
