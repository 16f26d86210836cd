"""The site's pages. Each is one file that holds all three languages."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from urllib.parse import quote

from chalkdeck.pages.home import home_page
from chalkdeck.pages.lessons import CONSOLE, EDITOR, JOIN, SHARE, Notebook, NotebookFolders
from chalkdeck.pages.listing import listing
from chalkdeck.pages.request import PageRequest
from chalkdeck.pages.rules import RULES_PAGES, rules_page
from chalkdeck.pages.templates import TEMPLATES
from chalkdeck.site.packs import Pack
from chalkdeck.text.catalogue import catalogue
from chalkdeck.text.languages import DEFAULT, LANGUAGES, NAMES

OPEN = "open.html"
FOR_ANY_PYTHON = ("python", "base", "chalkdeck", "own")
WITHOUT_A_CANVAS = ("practice", "worksheets", SHARE, EDITOR)


@dataclass(frozen=True)
class SitePage:
    path: str
    render: Callable[[PageRequest], str]
    first: tuple[str, ...] = ()
    """The packs that it starts with. Any other comes when it is imported, which is only slower."""
    route: str = ""


def pages_of(library: NotebookFolders) -> Iterator[SitePage]:
    yield SitePage("index.html", home_page)
    yield SitePage(
        OPEN, partial(PageRequest.render, template="frame.html", file=""), FOR_ANY_PYTHON
    )
    for name in RULES_PAGES:
        yield SitePage(f"rules-{name}.html", partial(rules_page, name=name))
    for name in (CONSOLE, JOIN):
        yield SitePage(f"{name}.html", partial(PageRequest.render, template="needs_a_server.html"))
    for notebook in library.notebooks():
        frame = partial(PageRequest.render, template="frame.html", file=notebook.file.name)
        yield SitePage(notebook.page, frame, _first_packs(notebook), notebook.route)


def _first_packs(notebook: Notebook) -> tuple[str, ...]:
    care = notebook.name == "play-care" or listing(notebook, catalogue(DEFAULT)).game == "care"
    libraries = ["numpy"] * (notebook.name not in WITHOUT_A_CANVAS) + ["pydantic"] * care
    libraries += ["segno"] * (notebook.name == SHARE)
    return (*FOR_ANY_PYTHON, "scripts", "widgets", *libraries, notebook.route)


@dataclass(frozen=True)
class Release:
    name: str
    library: NotebookFolders
    packs: Mapping[str, Pack]
    importable: Mapping[str, str]
    """The pack of each library's module."""
    script: str
    worker: str

    def html(self, page: SitePage) -> str:
        root = "../" * page.path.count("/")
        catalogues = list(map(catalogue, LANGUAGES))
        requests = (PageRequest(self.library, say, {}, root, static=True) for say in catalogues)
        # Of the files beside an author's notebooks, a page needs to know only its own.
        known = {
            name: it for name, it in self.packs.items() if "/" not in name or name == page.route
        }
        site = {
            "root": root,
            "release": self.name,
            "worker": self.worker,
            "route": page.route,
            "pages": self._pages_by_name() if page.path == OPEN else {},
            "packs": [
                {"name": name, "path": it.path, "size": len(it.content)}
                for name, it in known.items()
            ],
            "first": page.first,
            "spare": {
                module: its for module, its in self.importable.items() if its not in page.first
            },
        }
        return TEMPLATES.get_template("any_language.html").render(
            site=site,
            script=self.script,
            sayings=catalogues,
            pages={request.say.language: page.render(request) for request in requests},
            names={name: tag for tag, names in NAMES.items() for name in names},
            default=DEFAULT,
        )

    def _pages_by_name(self) -> dict[str, str]:
        return {each.name: quote(each.page) for each in self.library.notebooks()}
