"""A file's sheets, whatever kind of file its content shows it to be."""

import codecs
import re

from chalkdeck.classroom.class_lists import web_page, workbook
from chalkdeck.classroom.class_lists.grid import GridRow
from chalkdeck.classroom.class_lists.model import LARGEST, MEGABYTE
from chalkdeck.classroom.class_lists.splitting import split_text
from chalkdeck.core.decoding import decode
from chalkdeck.core.errors import Refused

ENCODINGS = ("cp950", "gb18030", "cp932", "cp1252", "utf-8", "utf-16-le", "utf-16-be")
"""For a teacher to choose from, where a list has too few names to tell by."""
_DRAWN = "chalkdeck.drawn"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF|\0\0\0.ftyp", re.DOTALL)
_MARKUP = re.compile(r"(?i)\s*+(?:<(?:\?xml|!|html|head|meta|style|body|div|table)|mime-version:)")


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\3\4", b"PK\5\6", _OLD_OFFICE))


def sheets_in(data: bytes | str, encoding: str = "") -> dict[str, list[GridRow]]:
    """A file's bytes, or pasted text. Text is one sheet, with no name."""
    if len(data) > LARGEST:
        raise Refused("roster_too_large", megabytes=LARGEST // MEGABYTE)
    if isinstance(data, bytes):
        word = data.startswith(_OLD_OFFICE) and "WordDocument".encode("utf-16-le") in data
        if word or data.startswith((b"%PDF", b"{\\rtf")):
            raise Refused("roster_document")
        if data.startswith(_OLD_OFFICE) and "EncryptedPackage".encode("utf-16-le") in data:
            raise Refused("roster_locked")
        if _PICTURE.match(data):
            raise Refused("roster_picture")
        if is_workbook(data):
            return workbook.sheets(data)
        data = data.decode(encoding, _DRAWN) if encoding else _text(data)
    text = data.removeprefix("\ufeff")
    if not _MARKUP.match(text):
        return {"": split_text(text)}
    if text.lstrip().startswith("<") and (rows := web_page.rows_in(text)):
        return {"": rows}
    raise Refused("roster_other_format")


def _text(data: bytes) -> str:
    # cp1258 stands in for Western text: chardet's English model outbids a few Chinese names.
    if (text := decode(data, ("cp932", "big5", "cp1258", "gb18030"), _DRAWN)) is None:
        raise Refused("roster_not_text")
    return text


def _drawn(error: UnicodeError) -> tuple[str, int]:
    """Of a character that a school drew, Python skips half, which garbles those after it."""
    assert isinstance(error, UnicodeDecodeError)
    pair = error.encoding == "cp950" and error.object[error.end : error.end + 1] >= b"@"
    return ("?", error.end + 1) if pair else ("\ufffd", error.end)


codecs.register_error(_DRAWN, _drawn)
