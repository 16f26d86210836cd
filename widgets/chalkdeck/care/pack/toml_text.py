"""A pack file's bytes as TOML tables, however it was typed and saved."""

import json
import re
import tomllib
import unicodedata
from typing import Any

from chalkdeck.core import decoding
from chalkdeck.core.errors import Refused

LARGEST_PACK = 500_000
"""In bytes: several times the built-in pack."""
MOST_VALUES = 30_000
MOST_KEY_PARTS = 8
"""tomllib's time and memory grow with the square of this. A pack needs four."""

_KEYS = re.compile(rb'(?m)(?:^|(?<="))[\t -~]*(?:"|\r?$\n?)')
"""With any text in plain ASCII. They are English, whatever the language of the pack's own words."""
_PIECE = re.compile(
    r'(?P<text>"{3}(?:[^\\]|\\.)*?(?:"{3,5}|\\?\Z)|"(?:[^"\\\n]|\\.)*+"?'
    r"|'{3}.*?(?:'{3,5}|\Z)|'[^'\n]*+'?)"
    r"|(?P<curly>[“”„＂](?:[^“”„＂\\\n]|\\.)*+[“”„＂]?)"
    r"|[「‘](?P<cornered>[^」’\n]*+)(?P<closed>[」’])?"
    r"|(?:[#＃]|^```)[^\n]*"  # a comment, or the fence of a page that it was copied from
    r"|(?P<bare>[^\"'“”„＂「‘#＃\n]+)",
    re.DOTALL | re.MULTILINE,
)
_STRAIGHT = str.maketrans("“”„＂", '""""')
_SIGNS = str.maketrans("−、", "-,")
_LONG_KEY = re.compile(rf"(?:\.[^.=,\n]*+){{{MOST_KEY_PARTS}}}")
_UNQUOTED_KEY = re.compile(r"(?<![^\x00-\x7f])([^\x00-\x7f]++)(?=\s*=)")


def check_size(data: bytes) -> None:
    if len(data) > LARGEST_PACK:
        raise Refused("pack_too_large", kilobytes=LARGEST_PACK // 1000)


def decode(data: bytes) -> str:
    check_size(data)
    if (text := decoding.decode(data, words=_KEYS.sub(b"", data))) is None:
        raise Refused("pack_not_text")
    return re.sub(r"\r\n?", "\n", text)


def parse(text: str) -> dict[str, Any]:
    """Other quotes, full-width signs and capitals are read as meant, except inside a text."""
    plain = _PIECE.sub(_plain, text)
    bare = _PIECE.sub(lambda piece: piece["bare"] or "", plain)
    if sum(map(bare.count, "=,[")) > MOST_VALUES:
        raise Refused("pack_too_many_values", most=MOST_VALUES)
    if _LONG_KEY.search(bare):
        raise Refused("pack_key_too_long", most=MOST_KEY_PARTS)
    try:
        return tomllib.loads(plain)
    except RecursionError:
        raise Refused("pack_too_deep") from None
    except ValueError as error:
        found, lines = re.search(r"at line (\d+)", str(error)), text.split("\n")
        if not found and isinstance(error, tomllib.TOMLDecodeError):
            raise Refused("pack_unclosed") from None
        number = int(found[1]) if found else len(lines)
        raise Refused("pack_syntax", line=number, text=lines[number - 1].strip()[:60]) from None


def with_case(text: str, place: int, lines: str) -> str:
    """The pack with other lines for one of its cases. Comments that follow the case stay."""
    written = text.split("\n")
    plain = _PIECE.sub(_on_its_lines, text).split("\n")
    headings = [
        (at, re.sub(r"[\s\"']", "", line))
        for at, line in enumerate(plain)
        if line.lstrip().startswith("[")
    ]
    starts = [at for at, heading in headings if heading == "[[case]]"]
    if not starts:
        raise Refused("case_not_apart")
    start = starts[place]
    others = (at for at, heading in headings if at > start and not heading.startswith("[case."))
    end = next(others, len(plain))
    while not plain[end - 1].strip():
        end -= 1
    before, after = "\n".join(written[:start]).rstrip(), "\n".join(written[end:]).strip()
    return "\n\n".join(filter(None, (before, lines.strip(), after))) + "\n"


def _on_its_lines(piece: re.Match[str]) -> str:
    """Nothing within a text can then be taken for a heading, or for a blank line."""
    return '"\n"' * piece[0].count("\n") or _plain(piece)


def _plain(piece: re.Match[str]) -> str:
    if piece["curly"]:
        return piece["curly"].translate(_STRAIGHT)
    if piece["cornered"] is not None:
        return json.dumps(piece["cornered"], ensure_ascii=False) if piece["closed"] else piece[0]
    bare = unicodedata.normalize("NFKC", piece["bare"] or "").translate(_SIGNS).lower()
    return piece["text"] or _UNQUOTED_KEY.sub(r'"\1"', bare)
