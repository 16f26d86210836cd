"""Dice, and the table that they are rolled against."""

from collections.abc import Collection, Iterator, Sequence

from chalkdeck.drawing.shapes import Box, Figure, Label, Shape, Tone
from chalkdeck.text.catalogue import Catalogue

_DIE = 120


def dice(
    say: Catalogue,
    rolls: Sequence[int],
    tones: tuple[Tone, Tone] = (Tone.INK, Tone.SAND),
    succeeds: Collection[int] = (),
    faces: int = 6,
) -> Figure:
    """The rolls; over the table of faces if some succeed, or else with plus signs between."""
    pitch = min(_DIE + 60, 600 / max(len(rolls), 1))
    size, top = pitch * 2 / 3, 14 if succeeds else 70
    shapes: list[Shape] = []
    for index, roll in enumerate(rolls):
        x = 300 + (index - (len(rolls) - 1) / 2) * pitch
        shapes.append(Box(x - size / 2, top, size, size, tones[0], radius=22, key=f"die-{index}"))
        shapes.append(Label(x, top + size / 2, str(roll), size * 0.66, Tone.PAPER))
        if index and not succeeds:
            shapes.append(Label(x - pitch / 2, top + size / 2, "+", size * 0.4))

    description = say("figure.shows.dice", rolls=say.listed(rolls))
    if succeeds:
        shapes += face_row(succeeds, faces, tones, y=160, height=104, rolled=rolls)
        table = say("figure.shows.faces", faces=say.listed(sorted(succeeds)))
        description = say.paragraph(description, table)
    return Figure(tuple(shapes), description)


def face_row(
    succeeds: Collection[int],
    faces: int,
    tones: tuple[Tone, Tone],
    y: float,
    height: float,
    rolled: Collection[int] = (),
    left: float = 0,
) -> Iterator[Shape]:
    pitch = (600 - left) / faces
    for face in range(1, faces + 1):
        good, x = face in succeeds, left + (face - 0.5) * pitch
        fill = tones[1] if good else Tone.SAND
        fill, ink = (
            (tones[0] if good else Tone.SOFT, Tone.PAPER) if face in rolled else (fill, Tone.INK)
        )
        yield Box(x - pitch / 2 + 4, y, pitch - 8, height, fill, radius=12)
        yield Label(x, y + height * 0.3, str(face), height * 0.36, ink)
        yield Label(x, y + height * 0.72, "✓" if good else "✗", height * 0.3, ink, bold=False)
