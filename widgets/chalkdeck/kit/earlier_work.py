"""Telling apart the pieces of work that a page has kept."""

import time

from chalkdeck.text.catalogue import Catalogue

MINUTES_IN = {"days": 1440, "hours": 60, "minutes": 1}


def how_long_ago(say: Catalogue, seconds: int) -> str:
    """A kernel may not know its browser's time zone, so no hour is named. Empty for a time of 0."""
    if not seconds:
        return ""
    minutes = (int(time.time()) - seconds) // 60
    for unit, size in MINUTES_IN.items():
        if minutes >= size:
            return say(f"earlier.{unit}", count=minutes // size)
    return say("earlier.just_now")
