"""The arithmetic table's own dialogs."""

from collections.abc import Callable
from functools import partial

from chalkdeck.arithmetic.table import explained
from chalkdeck.arithmetic.table.move_entry import MoveEntry
from chalkdeck.arithmetic.table.narration import Narrator
from chalkdeck.kit.controls import Button, Group
from chalkdeck.kit.dialog import Content
from chalkdeck.sums.calculation import Calculation
from chalkdeck.text.catalogue import Catalogue


def hands(entry: MoveEntry, say: Catalogue) -> Content:
    return say("action.hands"), [
        Group(f"hand-{seat}", (), name, tuple(map(str, entry.match.view(seat).hand)))
        for seat, name in enumerate(entry.names(say))
    ]


def history(entry: MoveEntry, close: Callable[[], None], say: Catalogue) -> Content:
    def study(calculation: Calculation | None) -> None:
        entry.study(calculation)
        close()

    narrator, turns, moves = Narrator(say, entry), list(entry.this_round()), []
    for back, turn in enumerate(turns):
        calculation, count = explained.calculation_in(turn.events), len(turns) - back
        label, press = f"({count}) {narrator.turn(turn)}", partial(study, calculation)
        moves.append(Button(f"move-{count}", label, press, enabled=bool(calculation)))
    heading = say("table.history" if turns else "table.no_history")
    return say("action.history"), [Group("history", tuple(moves), heading)]
