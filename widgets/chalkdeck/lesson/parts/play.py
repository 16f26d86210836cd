"""Guided play from prepared hands."""

from collections.abc import Iterable
from functools import partial

from chalkdeck.arithmetic.challenge import hint_words
from chalkdeck.arithmetic.graduation import search
from chalkdeck.arithmetic.rules.events import Called
from chalkdeck.arithmetic.rules.game import ArithmeticMatch
from chalkdeck.arithmetic.rules.prepared import called_rightly, prepared
from chalkdeck.arithmetic.rules.view import View
from chalkdeck.core.number_cards import Action, Card, face, read_action
from chalkdeck.kit.choices import Choices
from chalkdeck.kit.controls import Group, action
from chalkdeck.kit.hand import Hand
from chalkdeck.kit.keypad import Keypad
from chalkdeck.kit.note import Note
from chalkdeck.kit.steps import Steps
from chalkdeck.lesson.parts.guided import Guided
from chalkdeck.sums.calculation import Calculation, Limits
from chalkdeck.sums.diagnosis import diagnose
from chalkdeck.sums.pictures.causes import cause_slide
from chalkdeck.sums.running_number import RunningNumber
from chalkdeck.sums.slides import headline, question, reason, slides
from chalkdeck.text.languages import DEFAULT


class Play(Guided):
    """Plays the cards of `hands`, in turn, on `number`. It shows the keypad and the working.

    >>> number, hand = RunningNumber(7), Hand(["+8", "+5"])
    >>> play = Play(number, hand)
    """

    def __init__(
        self,
        number: RunningNumber,
        *hands: Hand,
        draw: Iterable[Action | str] = (),
        language: str = DEFAULT,
    ) -> None:
        if not isinstance(number, RunningNumber) or not all(isinstance(h, Hand) for h in hands):
            raise TypeError("Play takes a RunningNumber, and then one Hand or more")
        held = tuple(tuple(hand.cards) for hand in hands)
        if not held or not all(h and all(isinstance(card, Action) for card in h) for h in held):
            raise ValueError("Play needs at least one hand, each with number cards in it")
        pile = tuple(read_action(str(card)) for card in draw)
        self._deal = partial(
            prepared, number.value, Limits(number.floor, number.ceiling), held, pile
        )
        self._match, self._to_draw = self._deal(), len(pile)
        self._finished: list[ArithmeticMatch] = []
        self._number, self._hands = number, hands
        self._picked: int | None = None
        self._call: int | None = None
        self._hinted = False
        self._steps, self._note = Steps(_yields=True), Note()
        self._keypad, self._bar = Keypad(), Choices()
        areas = {"steps": self._steps, "prompt": self._note, "keypad": self._keypad}
        super().__init__(language, **areas, bar=self._bar)
        for hand in hands:
            hand.on_pick(partial(self._pick, hand))
        self._keypad.on_submit(self._answer)

    def for_the_plan(self) -> list[str]:
        start = self._deal()
        now, hands = (
            start.view(0),
            " / ".join(" ".join(map(face, each)) for each in self._held(start)),
        )
        lines = [f"{now.number} · {hands}"]
        if (cards := self._searchable(start)) and (
            run := search(cards, now.number, now.limits).run
        ):
            lines.append(self.say("play.one_way", cards=" ".join(map(str, run))))
        return lines

    def in_play(self) -> bool:
        return not self._now.outcome

    @property
    def _now(self) -> View:
        return self._match.view(self._match.view(0).turn)

    @property
    def _card(self) -> Action | None:
        return None if self._picked is None else self._now.hand[self._picked]

    @property
    def _last(self) -> Calculation | None:
        events = (event for turn in self._match.turns[-1:] for event in turn.events)
        return next((event.calculation for event in events if isinstance(event, Called)), None)

    def _held(self, match: ArithmeticMatch) -> list[tuple[Card, ...]]:
        return [match.view(seat).hand for seat in range(len(self._hands))]

    def _searchable(self, match: ArithmeticMatch) -> list[tuple[Card, ...]]:
        """The hands in the order of play, if a search can tell how they will go."""
        hands, turn = self._held(match), match.view(0).turn
        plain = all(isinstance(card, Card) for hand in hands for card in hand)
        return hands[turn:] + hands[:turn] if plain and len(match.turns) >= self._to_draw else []

    def _pick(self, hand: Hand, _: object) -> None:
        self._picked, self._call = hand.selected, None
        self._draw()

    def _answer(self, call: int | None) -> None:
        """None stands for a number that was called aloud."""
        if (card := self._card) and call in (None, self._now.attempt(card).result):
            self._match.play(called_rightly(card))
            self._moved()
        else:
            self._call = call
            self._draw()

    def _undo(self) -> None:
        """Playing again is taken back too."""
        if self._match.turns:
            self._match.rewind(len(self._match.turns) - 1)
        else:
            self._match = self._finished.pop()
        self._moved()

    def _again(self) -> None:
        self._finished.append(self._match)
        self._match = self._deal()
        self._moved()

    def _moved(self) -> None:
        self._picked, self._call, self._hinted = None, None, False
        self._draw()

    def _hint(self) -> None:
        self._picked, self._hinted = None, True
        self._draw()

    def _draw(self) -> None:
        say, now, card = self.say, self._now, self._card
        tried = now.attempt(card) if card else None
        asking = bool(tried and not tried.obstacle)
        jump = None if asking else self._last
        self._number.update(
            value=now.number,
            previous=jump.number if jump else None,
            card=card if asking else jump and jump.action,
            floor=now.limits.floor,
            ceiling=now.limits.ceiling,
        )
        for seat, (hand, cards) in enumerate(
            zip(self._hands, self._held(self._match), strict=True)
        ):
            own, failed = seat == now.turn, [] if asking else [card] if card else []
            hand.selected = None
            hand.update(
                cards=cards, enabled=own, crossed=(failed if now.plays() else cards) if own else []
            )
            hand.selected = self._picked if own else None
        self._keypad.update(enabled=asking, prompt=question(tried) if tried and asking else "")
        self._draw_words()
        moved = bool(self._match.turns or self._finished)
        buttons = [action(say, "undo", self._undo, "undo", enabled=moved)]
        if asking:
            buttons.append(action(say, "reveal", partial(self._answer, None), "eye"))
        elif now.outcome:
            buttons.append(action(say, "again", self._again))
        elif self._searchable(self._match):
            buttons.append(action(say, "hint", self._hint, "bulb"))
        self._bar.groups = [Group("play", tuple(buttons))]

    def _draw_words(self) -> None:
        say, now, card, last = self.say, self._now, self._card, self._last
        shown = slides(say, last) if last else []
        line = say("play.cleared" if now.outcome else "play.pick" if now.plays() else "play.stuck")
        if card and (tried := now.attempt(card)).obstacle:
            shown, line = [reason(say, tried)], say("play.other") if now.plays() else line
        elif card:
            causes = (
                diagnose(now.number, card, self._call, now.limits) if isinstance(card, Card) else []
            )
            perhaps = [cause_slide(say, cause, with_answer=False) for cause in causes[:1]]
            shown = [] if self._call is None else [*perhaps, *slides(say, tried)]
            line = say("play.call" if self._call is None else "turn.try_again")
        elif self._hinted:
            found = search(self._searchable(self._match), now.number, now.limits)
            line = hint_words(say, found, now.limits)
        elif last:
            line = say.paragraph(say("play.played", sum=headline(last)), line)
        self._steps.update(slides=shown, placeholder=say("table.no_steps"))
        self._note.update(
            lines=[line], icon="cap" if now.outcome else "", tone="good" if now.outcome else "plain"
        )
