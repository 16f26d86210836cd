"""Each widget on its own, as in a notebook cell."""

import json
import subprocess
import sys

import pytest
import traitlets
from traitlets import TraitError

from chalkdeck import (
    Budget,
    CaseCard,
    Clock,
    Dice,
    EventCard,
    Hand,
    Keypad,
    Player,
    Players,
    RunningNumber,
    StatusTracks,
    Steps,
    Track,
    explain,
)
from chalkdeck.arithmetic import Card
from chalkdeck.kit.base.widget import KitWidget
from tests.support.kernel import tap

WIDGETS = [
    Budget,
    CaseCard,
    Dice,
    EventCard,
    StatusTracks,
    Clock,
    Hand,
    Keypad,
    Players,
    RunningNumber,
    Steps,
]


@pytest.mark.parametrize("widget", WIDGETS)
def test_a_widget_needs_no_arguments_and_documents_its_traits(widget):
    assert widget(language="zh-TW").language == "zh-Hant"
    own = set(widget.class_trait_names()) - set(KitWidget.class_trait_names())
    public = [name for name in own if not name.startswith("_")]
    assert public
    assert all(widget.class_traits()[name].help for name in public)


@pytest.mark.parametrize(
    "make",
    [
        lambda: Hand(["+0"]),
        lambda: Hand(["+1"], selected=1),
        lambda: Hand(language="fr"),
        lambda: RunningNumber(1000),
        lambda: RunningNumber(-1),
        lambda: RunningNumber(floor=60),
        lambda: RunningNumber(card="x"),
        lambda: Steps([3]),
        lambda: Steps(["One."], index=1),
        lambda: Clock(seconds=0),
        lambda: Keypad(highest=0),
        lambda: Players([7]),
        lambda: StatusTracks({"Mood": 11}),
        lambda: StatusTracks(["Mood"]),
        lambda: Budget(-1),
        lambda: Budget(level=9),
        lambda: Dice([7]),
        lambda: CaseCard("shu-fen"),
        lambda: Players(["Mei"], turn=1),
    ],
)
def test_a_bad_value_is_refused_not_clamped(make):
    with pytest.raises(TraitError):
        make()


def test_a_misspelt_trait_is_named():
    with pytest.raises(TypeError, match="celing"):
        RunningNumber(celing=99)


def test_a_hand_reports_the_card_that_was_tapped():
    hand, picked = Hand(["+8", "x3"]), []
    hand.on_pick(picked.append)
    for position in (1, 2, -1, "0", None):
        tap(hand, "pick", position)
    assert (picked, hand.selected) == ([Card.parse("×3")], 1)
    hand.cards = ["+8"]
    assert hand.selected is None


@pytest.mark.parametrize("traits", [{"enabled": False}, {"covered": True}])
def test_a_disabled_or_covered_hand_takes_no_pick(traits):
    hand = Hand(["+8"], **traits)
    tap(hand, "pick", 0)
    assert hand.selected is None


def test_a_covered_hand_keeps_its_faces_from_the_browser():
    def sent():
        state = hand.get_state()
        return json.dumps(
            {name: state[name] for name in state.keys() - {"_esm", "_code_id"}}, ensure_ascii=False
        )

    hand = Hand(["÷7"], covered=True)
    assert "÷7" not in sent()
    tap(hand, "uncover")
    assert "÷7" in sent()


def test_a_keypad_passes_on_numbers_and_nothing_else():
    keypad, answers = Keypad(), []
    keypad.on_submit(answers.append)
    for typed in ("３６", "", " ", "-5", "1.5", "0", "1000"):
        tap(keypad, "submit", typed)
    assert answers == [36, 0]


def test_a_clock_expires_once_and_not_for_an_earlier_lap():
    clock, expired = Clock(running=True), []
    clock.on_expire(lambda: expired.append(True))
    clock.restart()
    for lap in (0, 1, 1):
        tap(clock, "expire", lap)
    assert (expired, clock.running) == ([True], False)


def test_steps_go_forwards_and_back_within_their_ends():
    steps, seen = Steps(explain(3, "-5").slides), []
    steps.on_step(seen.append)
    for way in (-1, 1, 1, -1, 1):
        tap(steps, "move", way)
    assert seen == [1, 0, 1]
    steps.slides = ["A new start."]
    assert steps.index == 0


def test_players_take_names_or_details():
    assert Players(["Mei", Player("Ken", 6)], turn=1).players == [Player("Mei"), Player("Ken", 6)]


def test_any_tracks_have_a_danger_end_a_last_change_and_words():
    tracks = StatusTracks([Track("Water", 3, top=5), Track("Heat", 1, top=8, danger="high")])
    tracks.move("Water", -2)
    assert tracks._description == "Water: 1 of 5. Last change −2. In danger. Heat: 1 of 8."
    markers = [shape.x for shape in tracks._figure.shapes if shape.key.startswith("marker")]
    assert markers == pytest.approx([660 / 6 + 3, 660 / 9 + 3])
    with pytest.raises(ValueError, match="from 0 to 5"):
        tracks.move("Water", -2)


def test_traits_link():
    first, second = RunningNumber(), RunningNumber()
    traitlets.link((first, "value"), (second, "value"))
    first.value = 36
    assert "36" in second._description


def test_an_error_in_a_callback_is_shown_kindly_and_logged(data_folder):
    hand, shown = Hand(["+8"], language="zh-Hant"), []
    hand.send = shown.append
    hand.on_pick(lambda card: 1 / 0)
    tap(hand, "pick", 0)
    assert "不是你的錯" in shown[0]["trouble"]
    assert "ZeroDivisionError" in (data_folder / "chalkdeck.log").read_text("utf-8")


def test_the_game_and_its_explanations_load_no_widget_library():
    code = (
        "import sys, chalkdeck, chalkdeck.arithmetic; chalkdeck.explain(24, 'x3');"
        "print([name for name in ('ipywidgets', 'traitlets', 'numpy') if name in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
