"""A simple drawn portrait."""

from collections.abc import Iterator

from chalkdeck.care.rules.cards import Portrait
from chalkdeck.drawing.shapes import Box, Dot, Figure, Hop, Shape, Strokes, Tone

_SKINS = {"light": Tone.LIGHT_SKIN, "tan": Tone.TAN_SKIN, "brown": Tone.BROWN_SKIN}
_HAIR = {"black": Tone.INK, "brown": Tone.CHESTNUT, "grey": Tone.GREY, "white": Tone.SILVER}
_SHIRTS = {
    "green": Tone.GREEN,
    "blue": Tone.BLUE,
    "red": Tone.RED,
    "yellow": Tone.AMBER,
    "purple": Tone.PURPLE,
}


def portrait(looks: Portrait, description: str) -> Figure:
    skin, hair = _SKINS[looks.skin], _HAIR[looks.hair_colour]
    shapes = (
        Box(0, 0, 200, 200, Tone.SAND, radius=24),
        *_hair_behind(looks.hair, hair),
        Box(34, 152, 132, 48, _SHIRTS[looks.shirt], radius=24),
        Box(34, 178, 132, 22, _SHIRTS[looks.shirt]),
        Box(86, 126, 28, 40, skin, radius=13),
        *(Dot(x, 100, 9, skin) for x in (57, 143)),
        Box(59, 46, 82, 98, skin, radius=41),
        *([] if looks.hair == "bald" else [Box(64, 38, 72, 32, hair, radius=16)]),
        *(Dot(x, 97, 4, Tone.INK) for x in (83, 117)),
        Hop(87, 120, 26, -6, Tone.INK),
        *(shape for extra in looks.extras for shape in _extra(extra, hair)),
    )
    return Figure(shapes, description, 200, 200)


def _hair_behind(style: str, tone: Tone) -> Iterator[Shape]:
    if style == "bald":
        yield Box(53, 70, 94, 30, tone, radius=12)
        return
    width, length = {"bob": (116, 96), "long": (108, 140)}.get(style, (98, 72))
    yield Box(100 - width / 2, 33, width, length, tone, radius=36)
    if style == "bun":
        yield Dot(100, 28, 18, tone)
    if style == "pigtails":
        yield from (Box(x, 72, 24, 58, tone, radius=12) for x in (30, 146))


def _extra(name: str, hair: Tone) -> Iterator[Shape]:
    match name:
        case "glasses":
            yield from (Box(x, 86, 26, 22, None, Tone.INK, radius=9) for x in (70, 104))
            yield Strokes(96, 96, ((0, 0, 8, 0),), width=2.5)
        case "hat":
            yield Box(60, 20, 80, 46, Tone.AMBER, radius=22)
            yield Box(36, 54, 128, 14, Tone.OCHRE, radius=7)
        case "moustache":
            yield Box(85, 109, 30, 8, hair, radius=4)
        case "earrings":
            yield from (Dot(x, 114, 5, Tone.AMBER) for x in (56, 144))
        case "headband":
            yield Box(56, 58, 88, 12, Tone.RED, radius=5)
