"""Guided play from prepared hands."""

from collections.abc import Iterable
from functools import partial

from chalkdeck.arithmetic.challenge import hint_words
from chalkdeck.arithmetic.graduation import search
from chalkdeck.arithmetic.rules.prepared import Position
from chalkdeck.core.number_cards import Action, Card, face, read_action
from chalkdeck.kit.choices import Choices
from chalkdeck.kit.controls import Group, action
from chalkdeck.kit.hand import Hand
from chalkdeck.kit.keypad import Keypad
from chalkdeck.kit.note import Note
from chalkdeck.kit.steps import Steps
from chalkdeck.lesson.parts.guided import Guided
from chalkdeck.sums.calculation import Limits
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
        self._history = [Position(number.value, Limits(number.floor, number.ceiling), held, pile)]
        self._number, self._hands = number, hands
        self._picked: int | None = None
        self._call: int | None = None
        self._hinted = False
        self._steps, self._note, self._keypad, self._bar = Steps(), Note(), Keypad(), Choices()
        areas = {"steps": self._steps, "prompt": self._note, "keypad": self._keypad}
        super().__init__(language, **areas, bar=self._bar)
        for hand in hands:
            hand.on_pick(partial(self._pick, hand))
        self._keypad.on_submit(self._answer)

    @property
    def position(self) -> Position:
        return self._history[-1]

    def for_the_plan(self) -> list[str]:
        start = self._history[0]
        lines = [
            f"{start.number} · {' / '.join(' '.join(map(face, hand)) for hand in start.hands)}"
        ]
        if (hands := _number_cards(start)) and (
            run := search(hands, start.number, start.limits).run
        ):
            lines.append(self.say("play.one_way", cards=" ".join(map(str, run))))
        return lines

    @property
    def _card(self) -> Action | None:
        return (
            None if self._picked is None else self.position.hands[self.position.turn][self._picked]
        )

    def _pick(self, hand: Hand, _: object) -> None:
        self._picked, self._call = hand.selected, None
        self._draw()

    def _answer(self, call: int | None) -> None:
        """None stands for a number that was called aloud."""
        if (card := self._card) and call in (None, self.position.attempt(card).result):
            self._move_to([*self._history, self.position.after(card)])
        else:
            self._call = call
            self._draw()

    def _move_to(self, history: list[Position]) -> None:
        self._history, self._picked, self._call, self._hinted = history, None, None, False
        self._draw()

    def _hint(self) -> None:
        self._picked, self._hinted = None, True
        self._draw()

    def _draw(self) -> None:
        say, now, card = self.say, self.position, self._card
        tried = now.attempt(card) if card else None
        asking = bool(tried and not tried.obstacle)
        jump = None if asking else now.last
        self._number.update(
            value=now.number,
            previous=jump.number if jump else None,
            card=card if asking else jump and jump.action,
            floor=now.limits.floor,
            ceiling=now.limits.ceiling,
        )
        for seat, (hand, cards) in enumerate(zip(self._hands, now.hands, strict=True)):
            own, failed = seat == now.turn, [] if asking else [card] if card else []
            hand.selected = None
            hand.update(
                cards=cards, enabled=own, crossed=(cards if now.stuck else failed) if own else []
            )
            hand.selected = self._picked if own else None
        self._keypad.update(enabled=asking, prompt=question(tried) if tried and asking else "")
        self._draw_words()
        moved = len(self._history) > 1
        buttons = [
            action(say, "undo", partial(self._move_to, self._history[:-1]), "undo", enabled=moved)
        ]
        if asking:
            buttons.append(action(say, "reveal", partial(self._answer, None), "eye"))
        elif now.cleared:
            buttons.append(action(say, "again", partial(self._move_to, self._history[:1])))
        elif _number_cards(now):
            buttons.append(action(say, "hint", self._hint, "bulb"))
        self._bar.groups = [Group("play", tuple(buttons))]

    def _draw_words(self) -> None:
        say, now, card = self.say, self.position, self._card
        shown = slides(say, now.last) if now.last else []
        line = say("play.cleared" if now.cleared else "play.stuck" if now.stuck else "play.pick")
        if card and (tried := now.attempt(card)).obstacle:
            shown, line = [reason(say, tried)], line if now.stuck else say("play.other")
        elif card:
            causes = (
                diagnose(now.number, card, self._call, now.limits) if isinstance(card, Card) else []
            )
            perhaps = [cause_slide(say, cause, with_answer=False) for cause in causes[:1]]
            shown = [] if self._call is None else [*perhaps, *slides(say, tried)]
            line = say("play.call" if self._call is None else "turn.try_again")
        elif self._hinted:
            line = hint_words(say, search(_number_cards(now), now.number, now.limits), now.limits)
        elif now.last:
            line = say.paragraph(say("play.played", sum=headline(now.last)), line)
        self._steps.update(slides=shown, placeholder=say("table.no_steps"))
        self._note.update(
            lines=[line], icon="cap" if now.cleared else "", tone="good" if now.cleared else "plain"
        )


def _number_cards(position: Position) -> list[list[Card]]:
    """The hands in the order of play, if a search can tell how they will go."""
    hands = (*position.hands[position.turn :], *position.hands[: position.turn])
    cards = [[card for card in hand if isinstance(card, Card)] for hand in hands]
    return [] if position.pile or sum(map(len, cards)) < sum(map(len, hands)) else cards
