"""The address at which pupils join, and its QR code."""

from functools import lru_cache

import segno


def as_typed(address: str) -> str:
    return address.removeprefix("http://").rstrip("/")


@lru_cache(maxsize=8)  # the board is drawn again for each pupil who joins
def qr_code(address: str, language: str) -> str:
    """As a picture's address."""
    code = segno.make_qr(f"{address}?lang={language}", error="M")
    return code.svg_data_uri(light="#fff", omitsize=True)
