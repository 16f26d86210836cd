"""The arithmetic card game. These names are public; the modules behind them are not."""

from chalkdeck.arithmetic.graduation import perfect_run
from chalkdeck.core.number_cards import Card, Operator
from chalkdeck.sums.calculation import Limits, result

__all__ = ["Card", "Limits", "Operator", "perfect_run", "result"]
