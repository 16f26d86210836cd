"""On the pages that need no kernel, every word that a child may meet has its reading."""

import re

import pytest

from chalkdeck.pages.home import home_page
from chalkdeck.pages.lessons import LESSONS, NotebookFolders
from chalkdeck.pages.request import PageRequest
from chalkdeck.pages.rules import rules_page
from chalkdeck.text.catalogue import catalogue
from chalkdeck.text.reading_aid import HAN, WITH_READINGS
from tests.text.test_readings import unread

NOTICES = re.compile(
    r"home\.(missing|broken|join)|door\.|site\.(classroom|failed|stopped)|failure\.again"
    r"|refused\.(too_many_tabs|no_room|no_lesson$|blank_code|bad_code)"
)


@pytest.mark.parametrize("language", WITH_READINGS)
def test_the_home_page_the_arithmetic_rules_and_the_notices(language):
    say = catalogue(language)
    request = PageRequest(NotebookFolders(LESSONS), say, {}, static=True)
    notices = "<br>".join(text for key, text in say.sentences.items() if NOTICES.match(key))
    for html in (home_page(request), rules_page(request, "arithmetic"), notices):
        shown = re.sub(r"(?s)<(head|nav|script|style)\b.*?</\1>", "", html)
        marked = request.readings_in(shown)
        assert len(marked) > 10
        plain = {text for text in re.split("<[^>]*>", shown) if re.search(HAN, text)}
        assert [text for text in plain if unread(marked.get(text, text))] == []
