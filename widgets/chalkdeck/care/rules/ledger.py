"""Moving the markers, and writing down why."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace

from chalkdeck.care.rules.cards import LEVELS, STATUSES, Event, Service, Status
from chalkdeck.care.rules.settings import BY_LEVEL, Settings
from chalkdeck.care.rules.state import Happening, Markers, Phase
from chalkdeck.core.step import Step


class Ledger:
    """The markers during one round. Every change to them leaves a `Happening`."""

    def __init__(self, settings: Settings, markers: Markers, roll: Callable[[], int]) -> None:
        self.settings, self.markers, self._roll = settings, markers, roll
        self.happenings: list[Happening] = []
        self.phase = Phase.CARRY_OUT
        self._icons: Counter[Status] = Counter()

    def note(
        self,
        kind: str,
        card: Service | Event | None = None,
        seat: int | None = None,
        dice: Iterable[int] = (),
        **values: int,
    ) -> None:
        step = Step(kind, values)
        self.happenings.append(Happening(self.phase, step, self.markers, card, seat, tuple(dice)))

    def serve(self, card: Service, seat: int | None) -> None:
        price, before = self.settings.price(card), self.markers.budget
        if price > before:
            self.note("unpaid", card, seat, price=price, before=before)
            return
        kind = "free" if not price else "pay" if price == card.cost else "pay_more"
        self.note(kind, card, seat, (), cost=card.cost, **self._move_budget(-price))
        if self.markers.budget:
            self._icons.update(card.icons)
            for status in card.icons:
                self._roll_for(status, card, seat)

    def subsidise(self, seat: int, total: int | None = None) -> None:
        """`total` stands in for the dice, when looking ahead."""
        level = self.markers.level
        dice = [total] if total else [self._roll() for _ in range(BY_LEVEL[level].subsidy_dice)]
        self.note("subsidy", None, seat, dice, level=level, **self._move_budget(sum(dice)))

    def charge_overlaps(self) -> None:
        counts = {status.value: self._icons[status] for status in STATUSES}
        repeats = sum(max(count - 1, 0) for count in counts.values())
        kind = "no_overlap" if not repeats else "overlaps"
        kind += "_ruin" if repeats > self.markers.budget else ""
        self.note(kind, None, None, (), **counts, **self._move_budget(-repeats))

    def suffer(self, event: Event) -> None:
        self.note("event", event)
        for status, change in zip(STATUSES, event.statuses, strict=True):
            if change:
                moved = self._move_status(status, change)
                self.note(f"event_{_way(change, moved)}", event, None, (), **moved)
        if event.budget:
            moved = self._move_budget(event.budget)
            self.note(f"event_budget_{_way(event.budget, moved)}", event, None, (), **moved)
        if event.level:
            before = self.markers.level
            level = min(max(before + event.level, LEVELS[0]), LEVELS[-1])
            self.markers = replace(self.markers, level=level)
            kind = "event_level" if level != before else "event_level_stays"
            self.note(kind, event, before=before, after=level, count=BY_LEVEL[level].subsidy_dice)

    def _roll_for(self, status: Status, card: Service, seat: int | None) -> None:
        die, gain = self._roll(), self.settings.gain(card)
        if die not in self.settings.pack.succeeds(status):
            self.note("miss", card, seat, [die], **self._move_status(status, 0))
            return
        moved = self._move_status(status, gain)
        kind = "hit_top" if _way(gain, moved) == "top" else "hit" if gain == 1 else "hit_bonus"
        self.note(kind, card, seat, [die], **moved)

    def _move_status(self, status: Status, change: int) -> dict[str, int]:
        index, statuses = STATUSES.index(status), list(self.markers.statuses)
        before = statuses[index]
        statuses[index] = min(max(before + change, 0), self.settings.pack.top)
        self.markers = replace(self.markers, statuses=tuple(statuses))
        return {"status": index, "before": before, "amount": abs(change), "after": statuses[index]}

    def _move_budget(self, change: int) -> dict[str, int]:
        before = self.markers.budget
        self.markers = replace(self.markers, budget=max(before + change, 0))
        return {"before": before, "amount": abs(change), "after": self.markers.budget}


def _way(change: int, moved: dict[str, int]) -> str:
    """A marker that was stopped short gets words of its own, as its equation would be false."""
    whole = moved["after"] - moved["before"] == change
    return ("up" if whole else "top") if change > 0 else ("down" if whole else "zero")
