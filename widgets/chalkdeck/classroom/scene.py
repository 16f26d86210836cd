"""What a live page is showing."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from chalkdeck.kit.base.screen import Screen


class Scene(NamedTuple):
    situation: Hashable
    """Changes whenever earlier taps lose their meaning."""
    draw: Callable[[], Screen]
