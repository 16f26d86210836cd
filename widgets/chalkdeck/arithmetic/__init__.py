"""The arithmetic card game. These names are public; the modules behind them are not."""

from chalkdeck.arithmetic.dealing import deal, load
from chalkdeck.arithmetic.graduation import perfect_run
from chalkdeck.core.number_cards import Card, Operator
from chalkdeck.sums.calculation import Limits, result

__all__ = ["Card", "Limits", "Operator", "deal", "load", "perfect_run", "result"]
