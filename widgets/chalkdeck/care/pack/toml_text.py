"""A pack file's bytes as TOML tables, however it was typed and saved."""

import re
import tomllib
import unicodedata
from typing import Any

from chalkdeck.core import decoding
from chalkdeck.core.errors import Refused

LARGEST_PACK = 500_000
"""In bytes: several times the built-in pack."""
MOST_REPAIRS = 300

_CURLY = str.maketrans("“”„＂", '""""')
_UNQUOTED_KEY = re.compile(r"([^\x00-\x7f]+)(?=\s*=)")
_QUOTED = re.compile(r'("(?:[^"\\]|\\.)*")')


def decode(data: bytes) -> str:
    if len(data) > LARGEST_PACK:
        raise Refused("pack_too_large", kilobytes=LARGEST_PACK // 1000)
    if (text := decoding.decode(data)) is None:
        raise Refused("pack_not_text")
    return re.sub(r"\r\n?", "\n", text)


def parse(text: str) -> dict[str, Any]:
    """A line that fails only for its curly quotes or full-width signs is read as it was meant."""
    lines = text.split("\n")
    for attempt in range(MOST_REPAIRS):
        try:
            return tomllib.loads("\n".join(lines))
        except RecursionError:
            raise Refused("pack_too_deep") from None
        except ValueError as error:
            found = re.search(r"at line (\d+)", str(error))
            if not found and isinstance(error, tomllib.TOMLDecodeError):
                raise Refused("pack_unclosed") from None
            number = int(found[1]) if found else len(lines)
            repaired = _repair(lines[number - 1])
            if repaired == lines[number - 1]:
                break
            lines[number - 1] = repaired
            if attempt * len(text) > 4 * LARGEST_PACK:  # each attempt reads the file again
                break
    raise Refused("pack_syntax", line=number, text=lines[number - 1].strip()[:60])


def _repair(line: str) -> str:
    if line.startswith("```"):  # copied from a page or a chat, fence and all
        return ""
    parts = _QUOTED.split(line if '"' in line else line.translate(_CURLY))
    parts[::2] = [unicodedata.normalize("NFKC", part).replace("−", "-") for part in parts[::2]]
    parts[::2] = [_UNQUOTED_KEY.sub(r'"\1"', part) for part in parts[::2]]
    return "".join(parts)
