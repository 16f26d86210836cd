"""The 36 ways that two dice can fall, for a worked example about chance."""

from itertools import product

from chalkdeck.care.pictures import statuses
from chalkdeck.care.rules.cards import Pack, Status
from chalkdeck.drawing.shapes import Box, Figure, Label, Shape, Tone
from chalkdeck.drawing.slide import Slide
from chalkdeck.text.catalogue import catalogue
from chalkdeck.text.languages import DEFAULT

_WIDE, _HIGH = 70, 40


def odds_slide(sentence: str, pack: Pack, status: str, cards: int) -> Slide:
    """A step that ticks each way in which at least one of so many `cards`, up to two, succeeds."""
    if cards not in range(3):
        raise ValueError("cards must be 0, 1 or 2")
    succeeds, faces = pack.succeeds(Status(status)), range(1, pack.die_faces + 1)
    (strong, pale), shapes, safe = statuses.tones(Status(status)), list[Shape](), 0
    for face in faces:
        shapes.append(Label((face + 0.5) * _WIDE, _HIGH / 2, str(face), 24))
        shapes.append(Label(_WIDE * 0.7, (face + 0.5) * _HIGH, str(face), 24))
    for dice in product(faces, repeat=2):
        good, x, y = bool(succeeds & {*dice[:cards]}), dice[0] * _WIDE, dice[1] * _HIGH
        safe += good
        shapes.append(
            Box(x + 2, y + 2, _WIDE - 4, _HIGH - 4, pale if good else Tone.SAND, radius=7)
        )
        if cards:
            sign, tone = ("✓", strong) if good else ("✗", Tone.SOFT)
            shapes.append(Label(x + _WIDE / 2, y + _HIGH / 2, sign, 22, tone))

    def worded(language: str) -> Slide:
        shows = catalogue(language)("figure.shows.odds", ways=len(faces) ** 2, ticked=safe)
        figure = Figure(tuple(shapes), shows, (len(faces) + 2) * _WIDE, (len(faces) + 1) * _HIGH)
        return Slide(sentence, figure, _in_language=worded)

    return worded(DEFAULT)
