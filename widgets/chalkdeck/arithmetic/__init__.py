"""The arithmetic card game. These four names are public; the modules behind them are not."""

from chalkdeck.arithmetic.calculation import Limits, result
from chalkdeck.arithmetic.cards import Card, Operator

__all__ = ["Card", "Limits", "Operator", "result"]
