import pytest
from hypothesis import given
from hypothesis import strategies as st
from traitlets import TraitError

from chalkdeck import Blocks
from chalkdeck.text.languages import LANGUAGES
from tests.support.kernel import seen, tap


@pytest.mark.parametrize(
    ("traits", "move", "place", "counts", "news"),
    [
        ({"value": 43}, "add", 2, [3, 4, 1, 0], "You added 1 hundred."),
        ({"value": 43}, "take", 1, [3, 3, 0, 0], "You took away 1 ten."),
        ({"value": 1000}, "break", 3, [0, 0, 10, 0], "You broke 1 thousand into 10 hundreds."),
        ({"counts": [13, 5]}, "bundle", 0, [3, 6, 0, 0], "You bundled 10 ones into 1 ten."),
        ({"value": 9}, "add", 0, [10, 0, 0, 0], "You added 1 one."),
        ({"value": 43}, "bundle", 0, [3, 4, 0, 0], "It takes 10 ones to make 1 ten."),
        ({"value": 40}, "take", 0, [0, 4, 0, 0], "Break a bigger block first."),
        ({"value": 4}, "break", 1, [4, 0, 0, 0], "The tens column is empty."),
        ({"counts": [11, 1]}, "break", 1, [11, 1, 0, 0], "The ones column is full."),
        ({"value": 9999}, "add", 0, [9, 9, 9, 9], "These blocks go up to 9999."),
        ({"value": 95, "places": 2}, "add", 1, [5, 9, 0, 0], "These blocks go up to 99."),
        ({"value": 43, "enabled": False}, "add", 0, [3, 4, 0, 0], "Tap or drag"),
        *[({"value": 4}, "add", bad, [4, 0, 0, 0], "Tap or") for bad in (-1, 4, "0", None, True)],
    ],
)
def test_a_move_is_made_or_says_why_not(traits, move, place, counts, news):
    blocks = Blocks(**traits)
    tap(blocks, move, place)
    assert blocks.counts == counts
    assert news in seen(blocks)["_shown"]["news"]


@given(
    st.integers(0, 9999),
    st.sampled_from(list(LANGUAGES)),
    st.lists(st.tuples(st.sampled_from(["add", "take", "bundle", "break"]), st.integers(0, 3))),
)
def test_only_adding_and_taking_change_the_number_and_the_equation_is_true(value, language, moves):
    blocks, heard = Blocks(value, language=language), []
    blocks.on_change(heard.append)
    for move, place in moves:
        before = blocks.counts
        tap(blocks, move, place)
        if blocks.counts != before:
            value += {"add": 1, "take": -1}.get(move, 0) * 10**place
            assert heard.pop() == value
        parts = seen(blocks)["_shown"]["equation"].split(" = ")[0].split(" + ")
        assert (blocks.value, sum(map(int, parts)), heard) == (value, value, [])


def test_the_number_and_the_counts_follow_each_other():
    blocks = Blocks(counts=[13, 3])
    assert blocks.value == 43
    blocks.value = 205
    assert blocks.counts == [5, 0, 2, 0]
    blocks.update(value=7, places=1)
    assert [column["count"] for column in seen(blocks)["_shown"]["columns"]] == [7]


@pytest.mark.parametrize(
    "traits",
    [
        {"value": -1},
        {"value": 10_000},
        {"value": 100, "places": 2},
        {"counts": [21]},
        {"counts": [0, 0, 10, 9]},
        {"value": 5, "counts": [4]},
    ],
)
def test_a_bad_value_is_refused(traits):
    with pytest.raises(TraitError):
        Blocks(**traits)
