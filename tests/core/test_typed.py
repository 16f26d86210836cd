import pytest

from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import whole_number


@pytest.mark.parametrize(
    "text", ["36", " 36 ", "３６", "3６", "036", "\u300036\n", "\ufeff36\u200b"]
)
def test_numbers_are_read_as_people_type_them(text):
    assert whole_number(text, 0, 99) == 36


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "blank"),
        ("\u3000", "blank"),
        *((text, "bad_number") for text in ("-3", "3.5", "3 6", "1_0", "1e1", "三", "100", "+3")),
        ("9" * 5000, "too_long"),
    ],
)
def test_anything_else_is_refused_with_its_cause(text, code):
    with pytest.raises(Refused) as refused:
        whole_number(text, 0, 99)
    assert refused.value.code == code
