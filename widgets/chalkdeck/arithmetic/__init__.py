"""The arithmetic card game. These names are public; the modules behind them are not."""

from chalkdeck.arithmetic.calculation import Limits, result
from chalkdeck.arithmetic.cards import Card, Operator
from chalkdeck.arithmetic.graduation import perfect_run

__all__ = ["Card", "Limits", "Operator", "perfect_run", "result"]
