"""Named tracks, each with a marker."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, Self

import traitlets as t

from chalkdeck.drawing.face import signed
from chalkdeck.drawing.shapes import Figure
from chalkdeck.drawing.tracks import ROW, WIDTH, Track, track_rows, tracks_of
from chalkdeck.kit.base.painted import Painted
from chalkdeck.kit.base.still import Piece


class StatusTracks(Painted, part="status-tracks"):
    """Tracks with their danger ends and last changes.

    >>> tracks = StatusTracks({"Health": 4, "Mood": 6})
    >>> tracks.move("Mood", -2)
    """

    tracks = t.Any(help="`Track`s, or a dict of names and values from 0 to 10. Kept as `Track`s.")
    _rows: t.List[dict[str, str]] = t.List().tag(sync=True)

    def __init__(self, tracks: Iterable[Track] | Mapping[str, int] = (), **traits: Any) -> None:
        super().__init__(tracks=tracks, **traits)
        self._draw()

    @classmethod
    def of(cls, case: object, top: int = 10) -> Self:
        """The four statuses, as a person starts with them."""
        return cls(tracks_of(case, top))

    def move(self, name: str, change: int) -> None:
        """Move one marker, and show that as the last change. Raises `ValueError` off the track."""
        if name not in (track.name for track in self.tracks):
            raise ValueError(f"there is no track named {name!r}")
        moves = ((track, change if track.name == name else 0) for track in self.tracks)
        self.tracks = [replace(track, value=track.value + by, change=by) for track, by in moves]

    @t.validate("tracks")
    def _drawable(self, proposal: t.Bunch) -> list[Track]:
        given = proposal.value
        try:
            tracks = (
                [Track(*pair) for pair in given.items()]
                if isinstance(given, Mapping)
                else list(given)
            )
        except (ValueError, TypeError) as error:
            raise t.TraitError(str(error)) from None
        if not all(isinstance(track, Track) for track in tracks):
            raise t.TraitError("each of tracks must be a Track")
        return tracks

    @t.observe("tracks", "language")
    def _draw(self, _: object = None) -> None:
        tracks: list[Track] = self.tracks
        self._rows = [
            {
                "name": f"{track.symbol} {self.say.text(track.name)}".strip(),
                "change": signed(track.change),
                "colour": track.tones(row)[0],
            }
            for row, track in enumerate(tracks)
        ]
        words = self.say.paragraph(*map(self._in_words, tracks))
        self._paint(Figure(tuple(track_rows(tracks)), words, WIDTH, ROW * max(len(tracks), 1)))

    def _in_words(self, track: Track) -> str:
        say, danger = self.say, track.danger_cell
        return say.paragraph(
            say("track.value", name=track.name, value=track.value, top=track.top),
            say("track.change", change=signed(track.change)) if track.change else "",
            say("track.danger") if danger is not None and abs(track.value - danger) <= 2 else "",
        )

    def _still(self) -> list[Piece]:
        return [self._figure, self._description]
