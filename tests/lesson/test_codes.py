import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chalkdeck.arithmetic.rules.game import ARITHMETIC
from chalkdeck.arithmetic.rules.settings import Mode, Settings
from chalkdeck.care.pack import fingerprint, reading
from chalkdeck.care.plan import Plan
from chalkdeck.core.chance import MAX_SEED
from chalkdeck.core.errors import Refused
from chalkdeck.practice import codes
from chalkdeck.practice.codes import SYMBOLS, CareDeal, Deal
from chalkdeck.practice.problems import Kind
from chalkdeck.practice.sheets import Drill, Sheet
from chalkdeck.practice.skills import Skill
from chalkdeck.sums.known_errors import CODES

SAMPLES = Path(__file__).parents[1] / "samples"
seeds = st.integers(0, MAX_SEED)
drills = st.builds(Drill, *(st.frozensets(st.sampled_from(e), min_size=1) for e in (Skill, Kind)))
tables = st.builds(
    Settings,
    st.integers(2, 6),
    st.sampled_from(Mode),
    strict=st.booleans(),
    clock=st.integers(0, 600),
    first_seat=st.integers(0, 1),
    floor_binds_all=st.booleans(),
)
activities = st.one_of(
    drills,
    st.builds(Sheet, drills, st.integers(1, 40), seeds, st.none() | st.sampled_from(CODES)),
    st.builds(Deal, tables, seeds),
    st.builds(CareDeal, st.just(0), st.integers(0, 6), st.integers(1, 4), st.booleans(), seeds),
    st.builds(CareDeal, st.integers(1, 2**15 - 1), st.just(0), st.just(2), st.booleans(), seeds),
)


def dealt(code):
    match activity := codes.read(code):
        case Sheet():
            return [*map(str, activity.problems), str(activity.example)]
        case Drill():
            return [*sorted(activity.skills), *sorted(activity.kinds)]
        case Deal():
            hand = ARITHMETIC.view(ARITHMETIC.start(activity.settings, activity.seed), 0).hand
            return [activity.settings.mode, " ".join(map(str, hand))]
    match = Plan().deal_as(activity).match
    name = fingerprint.fingerprint(match.settings.pack, match.settings.case)
    return [match.settings.case.id, name, *(card.id for card in match.view(0).hand)]


@given(activities)
def test_a_code_gives_its_activity_back(activity):
    assert codes.read(codes.write(activity)) == activity


def test_released_codes_keep_their_problems_and_deals():
    stored = json.loads((SAMPLES / "lesson-codes-1.json").read_text("utf-8"))
    assert {code: dealt(code) for code in stored} == stored


@pytest.mark.parametrize(
    "activity",
    [Sheet(count=40, seed=999), Deal(Settings(6), 999_999), CareDeal(0, 6, 4, True, 999_999)],
)
def test_usual_codes_are_short(activity):
    assert len(codes.write(activity).replace("-", "")) <= 9


@pytest.mark.parametrize(
    "typed", ["w40qxz36", " W4OQ XZ36\n", "Ｗ４０Ｑ－ＸＺ３６", "w4oqーxz36", "W40Q\u200b–XZ36."]
)
def test_a_code_is_read_however_it_is_typed(typed):
    assert codes.read(typed) == Sheet(count=6, seed=5)


@given(activities, st.data())
def test_any_one_wrong_symbol_or_swap_is_noticed(activity, data):
    code = codes.write(activity).replace("-", "")
    at = data.draw(st.integers(0, len(code) - 1))
    typos = {code[:at] + symbol + code[at + 1 :] for symbol in SYMBOLS}
    typos.add(code[:at] + code[at + 1 : at + 2] + code[at] + code[at + 2 :])
    for typo in typos - {code}:
        with pytest.raises(Refused, match="code_typo"):
            codes.read(typo)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        (" - ", "blank_code"),
        ("進位", "code_typo"),
        ("W" * 10**6, "too_long"),
        (codes._spell("Z", [], 5), "newer_code"),
    ],
    ids=range(4),
)
def test_what_is_no_code_is_refused_with_its_cause(typed, why):
    with pytest.raises(Refused, match=why):
        codes.read(typed)


def test_a_care_code_names_the_pack_that_it_needs():
    own = reading.read((SAMPLES / "pack-1.toml").read_text("utf-8"))
    game = Plan(own, own.case[-1].id, seed="7").deal()
    deal = codes.read(game.code)
    assert Plan(own).deal_as(deal).match.view(0) == game.match.view(0)
    with pytest.raises(Refused, match="other_pack"):
        Plan().deal_as(deal)
