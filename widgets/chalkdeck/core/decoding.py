"""Bytes as text, in the encodings that teachers' computers save."""

import codecs
import re

LOST = "\ufffd"
"""Stands for a character that the encoding lacks, such as one that a school drew itself."""

_SAMPLE = 20_000
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_HAN = "[\u3400-\u9fff\uf900-\ufaff]"
_RARE_FROM = {"cp950": b"\xc6\xa1", "cp932": b"\x98\x9f"}
"""Both put their everyday characters first."""
_MISREAD_CJK = (
    rf"(?<=[A-Za-z]){_HAN}|{_HAN}(?=[a-z])|[\x80-\x9f\ue000-\uf8ff｡-､]"
    r"|(?<![ｦ-ﾟ])[ｦ-ｰ]|(?<![ｳｶ-ﾄﾊ-ﾎ])[ﾞﾟ]"  # half-width kana that spell nothing
    rf"|[ｦ-ﾟ](?=[@-~]|{_HAN})|(?<=[@-~]|{_HAN})[ｦ-ﾟ]"
)
_ODDITIES = {
    "utf-8": LOST,
    "cp950": _MISREAD_CJK,
    "cp932": _MISREAD_CJK,
    "cp1252": r"[^\x00-\x7fÀ-ÿŠšŽžŒœ‘’“”–—\xa0]|[^\x00-\x7f](?=[^\x00-\x7f]|[@\[-`{-~])"
    r"|[à-ÿ](?=[A-Z])|(?<=\w)[‘“]|(?<=[a-z])[À-Þ]",
}


def decode(data: bytes) -> str | None:
    """None if it is not text, or is in an encoding that we do not know.

    Three names are too few for statistics, so the reading with the fewest oddities wins.
    """
    encoding = _encoding(data)
    if encoding is None:
        return None
    text = _decoded(data, encoding).removeprefix("\ufeff").rstrip("\0\x1a")
    return None if _CONTROL.search(text) else text


def _encoding(data: bytes) -> str | None:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if data.startswith(codecs.BOM_UTF8):
        return "utf-8"
    if b"\0" in data.rstrip(b"\0"):
        share, order = max((_ascii_share(data, each), each) for each in ("utf-16-be", "utf-16-le"))
        return order if share > 0.03 else None  # almost any bytes pass for UTF-16
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return _least_odd(data)
    return "utf-8"


def _ascii_share(data: bytes, encoding: str) -> float:
    text = data[:_SAMPLE].decode(encoding, "replace")
    return len(re.findall(r"[\t\n\r -z]", text)) / len(text)


def _least_odd(data: bytes) -> str | None:
    start = max(0, next(re.finditer(rb"[\x80-\xff]", data)).start() - 1)
    texts = {name: _decoded(data[start : start + _SAMPLE], name) for name in _ODDITIES}
    oddities = {name: _oddities(text, name) for name, text in texts.items()}
    best = min(oddities, key=oddities.__getitem__)
    beyond_ascii = sum(not char.isascii() for char in texts[best])
    return best if oddities[best] <= 2 + beyond_ascii / 3 else None


def _oddities(text: str, encoding: str) -> float:
    count = len(re.findall(_ODDITIES[encoding], text)) + 2 * text.count(LOST)
    if rare := _RARE_FROM.get(encoding):
        count += sum(char.encode(encoding, "replace") >= rare for char in re.findall(_HAN, text))
    # Big5 often spells good half-width kana by chance, though seldom voiced ones.
    return count + 0.3 * len(re.findall("[ｦ-ﾝ](?![ﾞﾟ])", text))


def _decoded(data: bytes, encoding: str) -> str:
    return data.decode(encoding, "chalkdeck.pair" if encoding in _RARE_FROM else "replace")


def _lose_pair(error: UnicodeError) -> tuple[str, int]:
    """Python skips one byte of an unknown pair, which garbles the characters after it."""
    assert isinstance(error, UnicodeDecodeError)
    paired = error.object[error.start + 1 : error.start + 2] >= b"@"
    return LOST, error.start + 1 + paired


codecs.register_error("chalkdeck.pair", _lose_pair)
