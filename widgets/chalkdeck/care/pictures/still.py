"""A table as one still picture: the person, the four statuses and the budget."""

from chalkdeck.care.pictures import faces, statuses
from chalkdeck.care.rules.view import View
from chalkdeck.drawing.shapes import Box, Figure, Label, Shape, Tone
from chalkdeck.drawing.tracks import ROW, WIDTH, track_rows
from chalkdeck.text.catalogue import Catalogue

TOP, NAMES = 80, 170


def still(say: Catalogue, view: View, state: str) -> Figure:
    now, width = view.markers, WIDTH + NAMES
    tracks = statuses.tracks(now.statuses, now.statuses, view.settings.pack.top)
    title = faces.case_title(say, view.settings.case)
    state = f"{state} · {say('widget.budget.title')} {now.budget}"
    height = TOP + ROW * len(tracks) + 10
    shapes: list[Shape] = [
        Box(0, 0, width, height, Tone.WASH, radius=14),
        Label(width / 2, 26, title, 24),
        Label(width / 2, 58, state, 18, Tone.SOFT, bold=False),
        *track_rows(tracks, y=TOP),
    ]
    for row, track in enumerate(tracks):
        name = f"{track.symbol} {say.text(track.name)}"
        shapes.append(
            Label(WIDTH + NAMES / 2, TOP + ROW * (row + 0.5), name, 22, track.tones(row)[0])
        )
    values = say.listed(f"{say.text(track.name)} {track.value}" for track in tracks)
    return Figure(tuple(shapes), f"{title}. {state}. {values}", width, height)
