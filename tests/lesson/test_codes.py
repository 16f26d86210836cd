import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chalkdeck.arithmetic.description import ARITHMETIC_GAME
from chalkdeck.arithmetic.house_rules import PRESETS
from chalkdeck.care.description import CARE_GAME
from chalkdeck.care.pack import fingerprint, reading
from chalkdeck.core.chance import MAX_SEED
from chalkdeck.core.codes import SYMBOLS, write
from chalkdeck.core.errors import Refused
from chalkdeck.lesson import any_code
from chalkdeck.practice import codes
from chalkdeck.practice.problems import Kind
from chalkdeck.practice.sheets import Drill, Sheet
from chalkdeck.practice.skills import Skill
from chalkdeck.sums.known_errors import CODES
from tests.support.games import dealt_by

SAMPLES = Path(__file__).parents[1] / "samples"
seeds = st.integers(0, MAX_SEED)
drills = st.builds(Drill, *(st.frozensets(st.sampled_from(e), min_size=1) for e in (Skill, Kind)))
tables = st.fixed_dictionaries(
    {s.name: st.sampled_from(s.options) for s in ARITHMETIC_GAME.settings[:-1]}
    | {"house": st.sampled_from(list(PRESETS.values()))}
)
tasks = drills | st.builds(
    Sheet, drills, st.integers(1, 40), seeds, st.none() | st.sampled_from(CODES)
)
any_codes = tasks.map(codes.write) | st.builds(ARITHMETIC_GAME.write_code, tables, seeds)


def dealt(code):
    if code[0] == "A":
        match = dealt_by(ARITHMETIC_GAME, code)
        return [match.settings.mode, " ".join(map(str, match.view(0).hand))]
    if code[0] == "C":
        match = dealt_by(CARE_GAME, code)
        name = fingerprint.fingerprint(match.settings.pack, match.settings.case)
        return [match.settings.case.id, name, *(card.id for card in match.view(0).hand)]
    if isinstance(task := codes.read(code), Sheet):
        return [*map(str, task.problems), str(task.example)]
    return [*sorted(task.skills), *sorted(task.kinds)]


def care_plan(**values):
    plan = CARE_GAME.plan(CARE_GAME)
    plan.values, plan.seed = plan.values | values, "999999"
    return plan


@given(tables, seeds)
def test_a_code_gives_its_table_back(values, seed):
    assert ARITHMETIC_GAME.read_code(ARITHMETIC_GAME.write_code(values, seed)) == (values, seed)


@given(tasks)
def test_a_code_gives_its_activity_back(activity):
    assert codes.read(codes.write(activity)) == activity


def test_released_codes_keep_their_problems_and_deals():
    stored = json.loads((SAMPLES / "lesson-codes-1.json").read_text("utf-8"))
    assert {code: dealt(code) for code in stored} == stored


def test_usual_codes_are_short():
    usual = [
        codes.write(Sheet(count=40, seed=999)),
        ARITHMETIC_GAME.write_code(ARITHMETIC_GAME.defaults | {"players": 6}, 999_999),
        care_plan(players=4, low_income=True, case=reading.builtin().case[-1].id).deal().code,
    ]
    assert max(len(code.replace("-", "")) for code in usual) <= 9


@pytest.mark.parametrize(
    "typed", ["w40qxz36", " W4OQ XZ36\n", "Ｗ４０Ｑ－ＸＺ３６", "w4oqーxz36", "W40Q\u200b–XZ36."]
)
def test_a_code_is_read_however_it_is_typed(typed):
    assert codes.read(typed) == Sheet(count=6, seed=5)


@given(any_codes, st.data())
def test_any_one_wrong_symbol_or_swap_is_noticed(written, data):
    code = written.replace("-", "")
    at = data.draw(st.integers(0, len(code) - 1))
    typos = {code[:at] + symbol + code[at + 1 :] for symbol in SYMBOLS}
    typos.add(code[:at] + code[at + 1 : at + 2] + code[at] + code[at + 2 :])
    for typo in typos - {code}:
        with pytest.raises(Refused, match="code_typo"):
            any_code.leads_to(typo)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        (" - ", "blank_code"),
        ("進位", "code_typo"),
        ("W" * 10**6, "too_long"),
        (write("Z", [], 5), "newer_code"),
    ],
    ids=range(4),
)
def test_what_is_no_code_is_refused_with_its_cause(typed, why):
    with pytest.raises(Refused, match=why):
        any_code.leads_to(typed)


def test_a_care_code_names_the_pack_that_it_needs():
    plan = care_plan(case="a-mei")
    plan.editor.load("own.toml", (SAMPLES / "pack-1.toml").read_bytes())
    played = plan.deal()
    assert plan.seated(*plan.game.read_code(played.code)).view == played.view
    assert played.view.settings.case.id == "a-mei"
    with pytest.raises(Refused, match="other_pack"):
        CARE_GAME.read_code(played.code)
