from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chalkdeck.arithmetic import Card, Limits, Operator, result
from chalkdeck.arithmetic.rules.deck import deck
from chalkdeck.arithmetic.rules.function_cards import FUNCTION_DECK
from chalkdeck.core.errors import Refused

WIDE = Limits(floor=9, ceiling=99)
HOUSE = Limits(floor_binds_all=True)


def test_each_digit_has_two_plus_two_minus_one_times_and_one_divide():
    expected = {
        f"{sign}{digit}": copies
        for digit in range(1, 10)
        for sign, copies in zip("+−×÷", (2, 2, 1, 1), strict=True)
    }
    assert Counter(map(str, deck())) == expected


def test_the_function_cards_are_every_pairing():
    assert len(set(FUNCTION_DECK)) == len(FUNCTION_DECK) == 18


@pytest.mark.parametrize(
    ("printed", "spellings"),
    [
        ("+8", ["+8", "＋８", " + 8 "]),
        ("−7", ["-7", "−7", "－７", "–7", "—7", "ー７"]),
        ("×3", ["×3", "x3", "X3", "*3", "ｘ３", "＊3", "✖️3"]),
        ("÷6", ["÷6", "/6", "／６", "\ufeff/6\n"]),
    ],
)
def test_cards_are_read_as_people_type_them(printed, spellings):
    assert {str(Card.parse(text)) for text in spellings} == {printed}


@pytest.mark.parametrize("text", ["", "3", "+", "+0", "+10", "3x", "x3x", "%3", "+-3", "x" * 1000])
def test_what_is_not_a_card_is_a_value_error(text):
    with pytest.raises(ValueError, match=r"bad_card|too_long"):
        Card.parse(text)


@pytest.mark.slow
@given(st.text(max_size=4))
def test_any_text_gives_a_card_or_our_own_error(text):
    try:
        card = Card.parse(text)
    except Refused:
        return
    assert card in deck()


@pytest.mark.parametrize(
    ("number", "card", "limits", "expected"),
    [
        (24, "+8", Limits(), 32),
        (24, "-8", Limits(), 16),
        (24, "x3", Limits(), 12),
        (24, "x1", Limits(), 4),
        (24, "/6", Limits(), 4),
        (49, "+1", Limits(), 50),
        (49, "+2", Limits(), None),
        (49, "x6", Limits(), None),
        (49, "/3", Limits(), None),
        (8, "-7", Limits(), 1),
        (8, "-8", Limits(), None),
        (20, "x3", Limits(), 0),
        (0, "x7", Limits(), 0),
        (0, "/3", Limits(), 0),
        (0, "-1", Limits(), None),
        (20, "x3", HOUSE, None),
        (49, "+2", WIDE, 51),
        (99, "+1", WIDE, None),
        (10, "-1", WIDE, 9),
        (10, "-2", WIDE, None),
        (12, "/6", WIDE, 2),
        (2, "+1", WIDE, 3),
        (12, "/6", HOUSE.widened(), None),
    ],
)
def test_results(number, card, limits, expected):
    assert result(number, Card.parse(card), limits) == expected


def test_only_three_cards_cannot_open_a_round():
    assert {str(card) for card in deck() if result(24, card) is None} == {"÷5", "÷7", "÷9"}


@pytest.mark.parametrize(
    "nonsense",
    [
        lambda: Card(Operator.ADD, 0),
        lambda: Limits(floor=60),
        lambda: result(-1, Card.parse("+1")),
        lambda: result(100, Card.parse("+1")),
    ],
)
def test_impossible_values_are_refused(nonsense):
    with pytest.raises(Refused):
        nonsense()
