"""Links as they arrive, cut, changed or forged, and a monkey on the page that makes them."""

import os
import tempfile
from html.parser import HTMLParser
from unittest.mock import patch

from chalkdeck.core import fragment
from chalkdeck.core.errors import Refused
from chalkdeck.pages.home import address_to_open, home_page
from chalkdeck.pages.lessons import LESSONS, NotebookFolders
from chalkdeck.pages.request import PageRequest
from chalkdeck.text.catalogue import catalogue
from chalkdeck.text.languages import LANGUAGES
from tests.fuzz import mangling, samples
from tests.fuzz.pages import wander
from tests.fuzz.tab import Device, Tab

PARAMETERS = {
    "lesson": ["01-adding", "practice", "care", "3", "classroom", "../share"],
    "path": ["/voila/render/practice.ipynb", "/maths/01-adding.html", "/%E5%88%86.html"],
    "for": list(LANGUAGES),
    "lang": list(LANGUAGES),
    "id": ["7"],
}
SITE = "https://school.example/maths/"
MARKUP = '"><marquee>'


def homework_addresses(dice):
    notebook = dice.choice(["practice", "my-lesson", "share"])
    address, after_hash = _homework(dice)
    wander(dice, [Tab(notebook, Device(place={"fragment": after_hash}), address)], 10)


def plain_addresses(dice):
    """An address leads to a page of ours, or to the home page with its words as words."""
    asked = {name: text + dice.choice(["", "", MARKUP]) for name, text in _address(dice)}
    say, static = catalogue(dice.choice(list(LANGUAGES))), dice.random() < 0.5
    request = PageRequest(NotebookFolders(LESSONS), say, asked, "/school/", static=static)
    try:
        address = address_to_open(request)
    except Refused as refused:
        tags, parser = [], HTMLParser()
        parser.handle_starttag = lambda tag, _: tags.append(tag)
        parser.feed(home_page(request, say.refusal(refused)).encode().decode())
        assert "marquee" not in tags
    else:
        assert address.startswith("/school/")
        assert address.isascii()
        assert address.isprintable()


def monkey_on_the_share_page(dice):
    address, after_hash = _homework(dice) if dice.random() < 0.3 else (_address(dice), "")
    device = Device(
        library=mangling.stored(dice, samples.sample("repository-2.json")),
        borrowed={"own-lesson": samples.OWN_LESSON},
        place={"fragment": after_hash, "static": dice.random() < 0.7, "home": SITE},
    )
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, CHALKDECK_HOME=home):
        wander(dice, [Tab("share", device, address)], 20)


def _address(dice):
    sound = PARAMETERS | {"code": [samples.any_code(dice)]}
    pairs = ((name, dice.choice(sound[name])) for name in dice.sample(list(sound), 3))
    return [[name, _sometimes_mangled(dice, text)] for name, text in pairs]


def _homework(dice):
    kind, sound = dice.choice([("problems", samples.PROBLEMS[1]), ("lesson", samples.OWN_LESSON)])
    given = fragment.Homework(kind, _sometimes_mangled(dice, sound))
    after_hash = dice.choice([given.fragment] * 4 + [fragment.IN_A_FILE, ""])
    address = [[fragment.PARAMETER, _sometimes_mangled(dice, given.digest)]]
    return address, "#" + _sometimes_mangled(dice, after_hash)


def _sometimes_mangled(dice, text):
    return mangling.text(dice, text) if text and dice.random() < 0.3 else text


LINKS = [homework_addresses, plain_addresses, monkey_on_the_share_page]
