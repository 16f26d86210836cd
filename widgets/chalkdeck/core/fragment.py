"""A teacher's own problems or lesson, carried in the fragment of a link.

A link ends in `homework=DIGEST#1.KIND.DATA.0`. The data is the text of the file that it stands
for, deflated, in base 64. The digest shows that a fragment was lost, keeps each homework's saved
work apart, and makes a browser load the page afresh for another link.
"""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import Literal, get_args
from urllib.parse import unquote

from chalkdeck.core.errors import Refused

VERSION = 1
PARAMETER = "homework"
IN_A_FILE = "file"
"""The whole fragment of a link to homework that was too large for it."""
LARGEST = 200_000
"""In bytes, unpacked."""

Kind = Literal["problems", "lesson"]


@dataclass(frozen=True)
class Homework:
    kind: Kind
    text: str

    @cached_property
    def digest(self) -> str:
        return sha256(self._data).hexdigest()[:8]

    @cached_property
    def fragment(self) -> str:
        """With no "-" or "_" at its end, which a chat would not count as part of the link."""
        data = urlsafe_b64encode(zlib.compress(self._data, 9)).decode().rstrip("=")
        return f"{VERSION}.{self.kind}.{data}.0"

    @property
    def size(self) -> int:
        return len(self._data)

    @property
    def _data(self) -> bytes:
        return self.text.encode(errors="replace")


def read(fragment: str) -> Homework:
    """Whatever a chat has stuck to its end is passed over."""
    if len(fragment) > 2 * LARGEST:
        raise Refused("homework_too_large", kilobytes=LARGEST // 1000)
    plain = "".join(unquote(fragment).split())  # a mail program may have wrapped it
    if plain.lstrip("#").startswith(IN_A_FILE):
        raise Refused("homework_in_a_file")
    if not (parts := re.match(r"#?([0-9]{1,3})\.([a-z]+)\.([\w-]*)", plain, re.ASCII)):
        raise Refused("homework_cut" if plain.strip("#") else "homework_lost")
    if int(parts[1]) > VERSION:
        raise Refused("homework_newer")
    inflate = zlib.decompressobj()
    try:
        kind: Kind = next(each for each in get_args(Kind) if each == parts[2])
        data = inflate.decompress(urlsafe_b64decode(parts[3] + "=="), LARGEST + 1)
        if len(data) <= LARGEST and inflate.eof:
            return Homework(kind, data.decode())
    except (ValueError, zlib.error, StopIteration):
        raise Refused("homework_cut") from None
    if len(data) > LARGEST:
        raise Refused("homework_too_large", kilobytes=LARGEST // 1000)
    raise Refused("homework_cut")
