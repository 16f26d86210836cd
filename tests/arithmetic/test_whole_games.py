"""Each mode, played on its page to the end and then again."""

import pytest

from tests.support.arithmetic_page import visit
from tests.support.games import WHOLE_GAMES


@pytest.mark.parametrize(
    ("address", "choose", "last", "some_round"), WHOLE_GAMES.values(), ids=WHOLE_GAMES
)
def test_a_whole_game(address, choose, last, some_round):
    visitor, endings = visit(f"clock=0&{address}"), []
    table = visitor.screen
    for _ in range(1000):
        if table.banner.visible:
            endings.append(table.banner.title)
            if "again" in visitor.buttons():
                break
            visitor.press("next-round")
        elif move := choose({str(each.card): each.call for each in table.controller.view.plays()}):
            visitor.play(*move)
        else:
            visitor.press("end-round" if "end-round" in visitor.buttons() else "stuck")
    assert endings[-1] == last
    assert any(some_round in title for title in endings)

    visitor.press("again")
    assert (table.number.value, table.controller.view.round) == (24, 1)
