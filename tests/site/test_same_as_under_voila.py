"""The browser tests of games, lessons and tools, as they are, with the site's `visit`."""

# pytest collects each test that is imported here.
# ruff: noqa: F401

import pytest

from tests.browser import test_care, test_lessons
from tests.browser.test_care import (
    test_a_case_written_in_the_form_is_played_saved_as_a_file_and_loaded_again,
)
from tests.browser.test_care_course import (
    test_an_answer_is_written_in_a_wide_box_and_outlasts_a_reload,
)
from tests.browser.test_homework import test_own_problems_go_out_in_a_link_and_come_back_as_a_line
from tests.browser.test_lessons import (
    test_a_code_opens_its_case_and_back_returns_to_the_same_screen,
    test_the_notebook_on_bots_is_served_with_its_words_and_code,
)
from tests.browser.test_own_lessons import (
    test_from_the_home_page_to_a_lesson_and_back_with_nothing_lost_on_the_way,
)
from tests.browser.test_practice import (
    test_a_child_solves_every_kind_on_a_phone_through_a_reload,
    test_a_child_works_a_teachers_sums_in_columns_and_across,
)
from tests.browser.test_sums import test_the_step_page_gives_a_sum_or_a_card_the_screen
from tests.browser.test_table import test_the_language_can_be_switched_mid_game_and_stays
from tests.browser.test_whole_games import (
    test_a_whole_game_by_keyboard_alone,
    test_from_the_home_page_to_a_first_explained_move,
    test_the_canvas_is_painted_before_any_click_and_follows_the_number,
)
from tests.browser.test_worksheets import test_from_a_code_to_paper
from tests.lessons.course import COURSE

pytestmark = pytest.mark.full


@pytest.mark.parametrize("name", COURSE)
def test_every_screen_of_a_lesson(visit, name):
    test_lessons.test_every_screen_is_reached_and_fits(visit, name, "zh-Hant", "laptop", "touch")


def test_the_care_game_to_its_printed_debrief(visit):
    test_care.test_a_win_and_a_loss(visit, players=1, outcome="won")
