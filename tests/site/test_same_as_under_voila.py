"""The browser tests of games, lessons and tools, as they are, with the site's `visit`."""

import pytest

from tests.browser import (
    test_care,
    test_homework,
    test_lessons,
    test_own_lessons,
    test_practice,
    test_sums,
    test_table,
    test_whole_games,
    test_worksheets,
)
from tests.lessons.course import COURSE

pytestmark = pytest.mark.full

test_first_move = test_whole_games.test_from_the_home_page_to_a_first_explained_move
test_canvas = test_whole_games.test_the_canvas_is_painted_before_any_click_and_follows_the_number
test_whole_game = test_whole_games.test_a_whole_game_by_keyboard_alone
test_language = test_table.test_the_language_can_be_switched_mid_game_and_stays
test_own_case = test_care.test_a_case_written_in_the_form_is_played_saved_as_a_file_and_loaded_again
test_code_in_a_lesson = test_lessons.test_a_code_opens_its_case_and_back_returns_to_the_same_screen
test_notebook_to_read = test_lessons.test_the_notebook_on_bots_is_served_with_its_words_and_code
test_own_lesson = (
    test_own_lessons.test_from_the_home_page_to_a_lesson_and_back_with_nothing_lost_on_the_way
)
test_every_kind = test_practice.test_a_child_solves_every_kind_on_a_phone_through_a_reload
test_columns = test_practice.test_a_child_works_a_teachers_sums_in_columns_and_across
test_step_page = test_sums.test_the_step_page_gives_a_sum_or_a_card_the_screen
test_hand_in = test_homework.test_own_problems_go_out_in_a_link_and_come_back_as_a_line
test_worksheet = test_worksheets.test_from_a_code_to_paper


@pytest.mark.parametrize("name", COURSE)
def test_every_screen_of_a_lesson(visit, name):
    test_lessons.test_every_screen_is_reached_and_fits(visit, name, "zh-Hant", "laptop", "touch")


def test_the_care_game_to_its_printed_debrief(visit):
    test_care.test_a_win_and_a_loss(visit, players=1, outcome="won")
