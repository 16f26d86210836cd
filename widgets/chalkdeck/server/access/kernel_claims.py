"""Whose each pupil's kernel is, and how many there may be. The teacher's are not counted."""

import math
import time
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
    due: float = math.inf
    """Unless its page is heard from by then, it is taken to be disconnected."""

    @property
    def disconnected(self) -> bool:
        return self.due <= time.monotonic()


class KernelClaims(list[Claim]):
    def admit(self, new: Claim) -> list[str]:
        """At a limit, whoever was disconnected first gives way. Returns their kernels."""
        staying = list(self)
        for shared, most, refusal in (
            (lambda each: each.browser == new.browser, MOST_A_BROWSER, "too_many_tabs"),
            (lambda each: each.address == new.address, MOST_AN_ADDRESS, "no_room"),
            (lambda _: True, MOST, "no_room"),
        ):
            if len(rivals := list(filter(shared, staying))) >= most:
                if not (stalest := min(rivals, key=lambda each: each.due)).disconnected:
                    raise Refused(refusal)
                staying.remove(stalest)
        displaced = [each.kernel_id for each in self if each.kernel_id and each not in staying]
        self[:] = [*staying, new]
        return displaced

    def expect(self, kernel_id: str, seconds: float) -> None:
        """Its page counts as connected for so much longer."""
        for each in self:
            if each.kernel_id == kernel_id:
                each.due = time.monotonic() + seconds

    def release(self, kernel_id: str) -> None:
        self[:] = [each for each in self if each.kernel_id != kernel_id]

    def holds(self, browser: str, kernel_id: str) -> bool:
        return any((each.browser, each.kernel_id) == (browser, kernel_id) for each in self)
