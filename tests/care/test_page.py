"""The care page, tapped through its widgets without a browser."""

import json
from base64 import b64encode

import pytest
from ipywidgets.widgets import widget

from chalkdeck import CarePage
from chalkdeck.care.description import CARE_GAME
from chalkdeck.care.rules.game import CARE
from chalkdeck.care.rules.settings import Settings
from chalkdeck.core.chance import Chance
from chalkdeck.core.match import Match, Record
from chalkdeck.games import saved_game
from tests.support import care
from tests.support.care import CASES, PACK, ending_in
from tests.support.kernel import Visitor, seen
from tests.support.repeats import mostly_full

SOLO = "players=1&case=panay&seed=3"


def visit(address="", **kept):
    return Visitor(CarePage(), address, **kept)


def resume(match):
    return visit(saved=care.saved(match))


def play(visitor, position=0):
    visitor.tap(visitor.screen.hand, "pick", position)
    visitor.press("play")


def moves(visitor):
    return json.loads(visitor.saved)["moves"]


def markers(table):
    return (*(track.value for track in table.tracks.tracks), table.budget.value)


@pytest.mark.parametrize("address", ["players=5", "mode=rich", "case=nobody"])
def test_a_bad_parameter_is_named(address):
    assert address in visit(address).screen.problems.lines[0]


def test_the_markers_follow_the_steps_both_ways_and_a_reload_keeps_the_step():
    visitor = visit(SOLO)
    play(visitor, 2)
    play(visitor, 2)
    table, seen = visitor.screen, []
    for happening in table.controller.last_round:
        assert markers(table) == (*happening.markers.statuses, happening.markers.budget)
        seen.append(markers(table))
        visitor.tap(table.steps, "move", 1)
    visitor.tap(table.steps, "move", -1)
    again = visit(SOLO, saved=visitor.saved).screen
    assert markers(table) == markers(again) == seen[-2]
    assert again.steps.index == len(seen) - 2


def test_all_at_once_lists_the_whole_round():
    visitor = visit(SOLO)
    visitor.press("menu", "pace-all", "close")
    play(visitor)
    visitor.press("pass")
    table = visitor.screen
    assert [line for group in table.dialog.groups for line in group.lines] == [
        s.sentence for s in table.steps.slides
    ]
    visitor.press("close", "next-round")
    assert table.phases.title == "Round 2 of 11"


def test_covered_hands_show_nothing_of_a_hand_or_a_face_down_card():
    visitor = visit("players=2&case=panay&seed=3")
    visitor.press("menu", "hands-covered", "close")
    table = visitor.screen
    visitor.tap(table.hand, "uncover")
    hidden = [card.name["en"] for seat in (0, 1) for card in table.controller.match.view(seat).hand]
    play(visitor, 3)
    sent = json.dumps([leaf.get_state() for leaf in table.kit_widgets()], ensure_ascii=False)
    assert [name for name in hidden if f'"{name}"' in sent] == []
    assert "name no service" in visitor.note


def test_a_move_that_would_empty_the_budget_is_questioned_first():
    def spend_until_one_card_costs_all(seed):
        match = Match(CARE, Record(Settings(PACK, CASES["panay"], low_income=True), seed))
        while not (view := match.view(0)).outcome:
            prices = {view.settings.price(card): card.id for card in view.hand}
            if view.actions_left == 2 and view.markers.budget in prices:
                return match
            match.play(CARE.read_move(f"play {prices[max(prices)]}"))
        return None

    match = next(filter(None, map(spend_until_one_card_costs_all, range(200))))
    view, visitor = match.view(0), resume(match)
    costly = [view.settings.price(card) for card in view.hand].index(view.markers.budget)
    play(visitor, costly)
    assert "budget to 0" in visitor.note
    visitor.press("think-again")
    assert len(moves(visitor)) == len(match.turns)
    visitor.press("play", "anyway", "pass", "see-ending")
    assert "budget ran out" in visitor.screen.banner.title


def test_several_other_ways_can_be_tried_without_losing_any():
    match = ending_in("won", "shu-fen", 2)
    visitor = resume(match)
    visitor.press("debrief")
    assert "print" not in visitor.buttons()
    again = visit(saved=visitor.saved, unfinished=visitor.unfinished)
    again.tap(again.screen.report, "press", "3")
    assert len(moves(again)) == 3
    again.press("menu", "finished-game")
    assert tuple(moves(again)) == match.record.moves
    again.press("debrief")
    again.tap(again.screen.report, "press", "5")
    again = visit(saved=again.saved)
    again.press("menu", "other-way-1")
    assert len(moves(again)) == 3
    again.press("menu", "other-way-1")
    assert len(moves(again)) == 5


def test_a_faulty_upload_changes_nothing_and_a_removed_pack_leaves_as_a_file():
    visitor = visit()
    visitor.press("packs")

    def upload(text):
        file = {"name": "load-pack", "file": "mine.toml", "data": b64encode(text.encode()).decode()}
        visitor.tap(visitor.screen.dialog, "upload", file)

    sound = '[[event]]\nid = "rain"\nname = "Rain"\nchanges = { mood = -1 }'
    upload(sound)
    upload(sound.replace("mood", "moood"))
    assert "changes.moood" in visitor.screen.dialog.groups[0].lines[0]
    assert json.loads(visitor.library)["own_pack"]["text"] == sound
    by_link = visit("players=2&seed=1", library=visitor.library)
    assert by_link.screen.controller.view.settings.pack.events[-1].id == "rain"
    visitor.press("remove-pack")
    assert (visitor.exported["text"], json.loads(visitor.library)["own_pack"]) == (sound, None)


@pytest.mark.slow
@pytest.mark.parametrize("seed", mostly_full(range(4), 0, 2))
def test_random_taps_meet_no_error_and_make_no_new_widget(seed):
    chance, visitor = Chance(seed, "taps"), visit(f"players={seed + 1}&case=shu-fen&seed={seed}")
    for each in (visitor.page._setup, visitor.screen.debrief):
        seen(each)  # one that has yet to be shown is not counted
    table, live, longest = visitor.screen, len(widget._instances), 0
    for _ in range(900):
        names = [name for name in visitor.buttons() if not name.startswith("print-")]
        rare = [
            name for name in names if name in ("undo", "menu", "aid", "case", "new-game", "packs")
        ]
        usual = [name for name in names if name not in rare]
        if chance.below(12) == 0 and rare:
            visitor.press(chance.pick(rare))
        elif usual and (visitor.screen is not table or table.dialog.visible or chance.below(2)):
            visitor.press(chance.pick(usual))
        else:
            leaf = chance.pick([table.hand, table.hand, table.public])
            visitor.tap(leaf, "uncover" if leaf.covered else "pick", chance.below(4))
            visitor.tap(table.steps, "move", chance.pick([1, -1]))
        longest = max(longest, table.controller.view.round)
    assert (
        saved_game.read(CARE_GAME, visitor.saved).match.view(0).markers
        == table.controller.view.markers
    )
    assert (len(widget._instances), longest > 2) == (live, True)


@pytest.mark.parametrize("hands", ["hands-open", "hands-covered"])
def test_a_solo_players_first_card_stays_in_sight_while_the_second_is_chosen(hands):
    visitor = visit(SOLO)
    visitor.press("menu", hands, "close")
    visitor.tap(visitor.screen.hand, "uncover")
    first = visitor.screen.hand.cards[2]
    play(visitor, 2)
    visitor.tap(visitor.screen.hand, "pick", 0)
    assert f"Played: {first.title} ({first.cost}) {first.marks[0].text}" in visitor.note
