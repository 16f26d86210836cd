"""Sound input, damaged at random."""

import io
import json
import zipfile
from copy import deepcopy

ODD_TEXT = [
    *" \t\n\r\0,;、|\"'\\=[]{}<>#%&.-−+×÷x/0１²٣①½ßİ\u200b\u202e\ufeff\u2028😀\ufdfa",
    *("", "\r\n", "-1", "999", "1000", "1e9", "nan", "0x10", "1_0", "9" * 30, "9" * 5000),
    *("{0}", "{name}", "<b>x</b>", "=1+1", "../x", "王小明", "ｱｲｳ", "a" * 300, "[" * 2000),
]
ODD_VALUES = [
    *(None, True, False, 0, -1, 1, 7, 51, 1000, 2**63, 10**40, 0.5, 1e400, float("nan")),
    *([], {}, [[]], [None], [0], ["x"], {"name": None}, "", "x", "\ud800", "a" * 5000),
]
ENCODINGS = ["utf-8", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp950", "cp932"]


def text(dice, sound):
    return _spliced(dice, sound, lambda: dice.choice(ODD_TEXT))


def file(dice, sound):
    """From text, a file in any encoding. A zip file mostly stays one, with a damaged part."""
    if isinstance(sound, str):
        data = text(dice, sound).encode(dice.choice(ENCODINGS), "replace")
    else:
        data = _zipped(dice, sound) if sound.startswith(b"PK") else sound
    if dice.random() < 0.75 and data != sound:
        return data
    return _spliced(dice, data, lambda: dice.randbytes(dice.randrange(5)))


def stored(dice, sound):
    """JSON mostly stays JSON, so that the damage gets past the first check."""
    if not sound.startswith("{") or dice.random() < 0.1:
        return text(dice, sound)
    return json.dumps(value(dice, json.loads(sound)))


def value(dice, sound):
    root = [deepcopy(sound)]
    holder, key = root, 0
    while isinstance(inner := holder[key], dict | list) and inner:
        if holder is not root and dice.random() < 0.15:
            break
        holder, key = inner, dice.choice([*inner] if isinstance(inner, dict) else range(len(inner)))
    old, roll = holder[key], dice.random()
    if roll < 0.1 and holder is not root:
        del holder[key]
    elif roll < 0.6 and isinstance(old, str):
        holder[key] = text(dice, old)
    elif roll < 0.6 and isinstance(old, int | list):
        holder[key] = old * dice.choice([0, 2, 3, 50])
    else:
        holder[key] = deepcopy(dice.choice(ODD_VALUES))
    return root[0]


def _spliced(dice, whole, odd):
    for _ in range(dice.choice([1, 1, 1, 2, 5])):
        start = dice.randint(0, len(whole))
        end = start + dice.choice([0, 1, 1, 2, 10, len(whole)])
        piece, elsewhere = whole[start:end], whole[dice.randint(0, len(whole)) :][:3]
        many = piece[:20] * dice.choice([2, 2, 500])
        new = dice.choice([odd(), odd(), odd(), whole[:0], elsewhere, many, piece.upper()])
        whole = whole[:start] + new + whole[end:]
    return whole


def _zipped(dice, sound):
    packed = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(sound)) as old, zipfile.ZipFile(packed, "w") as new:
        victim = dice.choice([name for name in old.namelist() if "theme" not in name])
        for name in old.namelist():
            part = old.read(name).decode()
            new.writestr(zipfile.ZipInfo(name), text(dice, part) if name == victim else part)
    return packed.getvalue()
