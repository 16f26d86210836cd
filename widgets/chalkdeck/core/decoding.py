"""Bytes as text, in the encodings that teachers' computers save."""

from collections.abc import Sequence

UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
LEGACY = ("cp932", "big5", "cp1252")
_AS_WINDOWS_SAVES = {"big5hkscs": "cp950", "cp1258": "cp1252"}


def decode(
    data: bytes, legacy: Sequence[str] = LEGACY, errors: str = "replace", words: bytes = b""
) -> str | None:
    """None if it is not text. It is told by its `words`, if those are given.

    The first of `legacy` is for a file that fits none of them.
    """
    import chardet  # most visits bring no file

    found = chardet.detect(
        words or data,
        include_encodings=[*UNICODE, *legacy],
        no_match_encoding=legacy[0],
        max_bytes=len(data) + 1,
        compat_names=False,
    )["encoding"]
    return found and data.decode(_AS_WINDOWS_SAVES.get(found, found), errors)
