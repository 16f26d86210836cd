"""Whose each pupil's kernel is, and how many there may be. The teacher's are not counted."""

from dataclasses import dataclass

from chalkdeck.core.errors import Refused

MOST = 60
MOST_AN_ADDRESS = 45
"""A whole class may come through one router, but no single device may take every place."""
MOST_A_BROWSER = 3


@dataclass(eq=False)
class Claim:
    browser: str
    address: str
    kernel_id: str | None = None
    """None while its kernel is starting."""


class KernelClaims(list[Claim]):
    def claim(self, browser: str, address: str) -> Claim:
        if sum(each.browser == browser for each in self) >= MOST_A_BROWSER:
            raise Refused("too_many_tabs")
        if len(self) >= MOST or sum(each.address == address for each in self) >= MOST_AN_ADDRESS:
            raise Refused("no_room")
        self.append(place := Claim(browser, address))
        return place

    def release(self, kernel_id: str) -> None:
        self[:] = [each for each in self if each.kernel_id != kernel_id]

    def holds(self, browser: str, kernel_id: str) -> bool:
        return any((each.browser, each.kernel_id) == (browser, kernel_id) for each in self)
