"""Bytes as text, in the encodings that teachers' computers save."""

import re
from collections.abc import Sequence

UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
LEGACY = ("big5", "cp932", "cp1252")
_CJK_WORD = re.compile(rb"(?<![A-z\x80-\xff])(?:[\x81-\xfe][@-\xfe]){2,}+(?![A-z\x80-\xff])")


def decode(data: bytes, legacy: Sequence[str] = LEGACY) -> str | None:
    """None if it is not text. The fewer the encodings, the surer the reading of a short file."""
    import chardet  # most visits bring no file

    if _CJK_WORD.search(data):  # or a column of e-mail addresses outweighs the names
        legacy = [each for each in legacy if each != "cp1252"] or legacy
    found = chardet.detect(
        data,
        include_encodings=[*UNICODE, *legacy],
        no_match_encoding=legacy[0],
        max_bytes=len(data) + 1,
        compat_names=False,
    )["encoding"]
    return found and data.decode(found, "replace")
