"""A sum, or a card's move around one, worked out in the steps that a child is taught.

A step holds every number that its sentence and its picture need. Among them, `turn` says how far
the written method has come, and `makes` that the sentence ends by naming the result.
"""

from chalkdeck.core.step import Step
from chalkdeck.sums.calculation import Calculation
from chalkdeck.sums.steps.moves import around_a_sum
from chalkdeck.sums.steps.sums import steps_of
from chalkdeck.sums.sum import Sum


def work_out(asked: Sum | Calculation, *, groups_first: bool) -> list[Step]:
    """The steps. Where a card cannot be played, the last one gives the whole reason.

    With `groups_first`, 4 × 3 is four groups of three; without, three groups of four.
    """
    if isinstance(asked, Sum):
        return steps_of(asked, groups_first)
    return around_a_sum(asked, groups_first)
