"""A request for a page that needs no kernel: what was asked, and where the other pages are."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from html import unescape
from urllib.parse import urlencode

from chalkdeck.pages.lessons import Notebook, NotebookFolders
from chalkdeck.pages.links import Destination, hub_user
from chalkdeck.pages.templates import TEMPLATES
from chalkdeck.text.catalogue import Catalogue
from chalkdeck.text.languages import LANGUAGES
from chalkdeck.text.reading_aid import HAN, WITH_READINGS, reading_aid

_WORDS = re.compile(r"<script.*?</script>|<[^>]*>|([^<]+)", re.DOTALL)
KEPT_PARAMETERS = ("lesson", "code")
"""What a change of language keeps of the address. A token is not among them."""


@dataclass(frozen=True)
class PageRequest:
    library: NotebookFolders
    say: Catalogue
    parameters: Mapping[str, str]
    root: str = "/"
    home: str = "/"
    hosted: bool = False
    """On Binder or a hub."""
    static: bool = False
    """On the site with no server. Its pages are files, and `root` is its address."""

    @property
    def storage(self) -> str:
        """How the keys in the browser's storage begin. On a hub, each pupil has their own."""
        user = None if self.static else hub_user()
        return f"chalkdeck@{user}" if user else "chalkdeck"

    @property
    def has_readings(self) -> bool:
        return self.say.language in WITH_READINGS

    def readings_in(self, html: str) -> dict[str, str]:
        """Each text that has readings, with them marked."""
        aid = reading_aid(self.say.language)
        texts = (unescape(text) for text in _WORDS.findall(html) if re.search(HAN, text))
        return {text: marked for text in texts if (marked := aid.mark(text)) != text}

    def asked(self, name: str) -> str | None:
        return self.parameters.get(name)

    def path(self, page: str = "") -> str:
        """Of one of these pages: "" for the home page, "open", "share" or "rules/GAME"."""
        if self.static:
            return f"{self.root}{page.replace('/', '-') or 'index'}.html"
        return self.home + page

    def address(self, page: str = "", **parameters: str | None) -> str:
        """Of one of these pages, in the current language."""
        given = {"lang": self.say.language} | parameters
        return f"{self.path(page)}?{urlencode({k: v for k, v in given.items() if v})}"

    def address_of(self, notebook: Notebook) -> str:
        return self.way_to(Destination(notebook, self.say.language))

    def way_to(self, destination: Destination) -> str:
        return self.root + (destination.on_site() if self.static else destination.address())

    def render(self, template: str, **values: object) -> str:
        kept = {name: text for name in KEPT_PARAMETERS if (text := self.asked(name)) is not None}
        page = TEMPLATES.get_template(template)
        return page.render(page=self, say=self.say, languages=LANGUAGES, kept=kept, **values)
