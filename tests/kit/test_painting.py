"""Nothing of a tap is painted before its work has been stored."""

from contextlib import suppress

import pytest
from ipycanvas import Canvas

from chalkdeck import RunningNumber, StatusTracks, Track
from chalkdeck.kit.base.outbox import outbox


@pytest.fixture
def sent(monkeypatch):
    messages = []
    manager = Canvas()._canvas_manager
    monkeypatch.setattr(manager, "send", lambda *_, **__: messages.append("strokes"))
    return messages


@pytest.mark.parametrize(
    ("make", "change"),
    [
        (lambda: RunningNumber(24), {"value": 32}),
        (lambda: StatusTracks([Track("Mood", 3)]), {"tracks": [Track("Mood", 4)]}),
    ],
    ids=["number", "tracks"],
)
@pytest.mark.parametrize("divisor", [1, 0], ids=["sound", "failing"])
def test_strokes_follow_the_save_in_one_message_and_none_is_held_back(sent, make, change, divisor):
    widget = make()
    widget.open()
    widget._canvas._paint_for_new_browser()
    sent.clear()
    with suppress(ZeroDivisionError), outbox(lambda _: sent.append("save")):
        widget.update(**change)
        assert 1 / divisor
    assert sent == ["save", "strokes"]
    widget._canvas.canvas.fill_rect(0, 0, 1)  # as an author's own drawing would
    assert sent == ["save", "strokes", "strokes"]
