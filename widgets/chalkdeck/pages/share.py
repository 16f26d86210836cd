"""The page that gives pupils a link and its QR code."""

from urllib.parse import unquote

from chalkdeck.core.errors import Refused
from chalkdeck.pages.lessons import EDITOR, FOR_AUTHORS, PLAYER, Notebook
from chalkdeck.pages.links import Destination, destination, hub_user, qr_code
from chalkdeck.pages.listing import listing
from chalkdeck.pages.repository import Repository, find_repository, from_binder
from chalkdeck.pages.visit import Visit
from chalkdeck.text.languages import best_language


def share_page(
    visit: Visit, *, hub: str = "", xsrf: str = "", typed: str = "", mistyped: str = ""
) -> str:
    """Only a server knows its `hub`'s address, and takes a form that has its `xsrf` field."""
    library, say = visit.library, visit.say
    wanted = Destination(None, best_language([visit.asked("for") or "", say.language]))
    code = (visit.asked("code") or "").strip()
    repository = None if hub_user() else find_repository(filter(None, (library.own, library.kit)))
    link = picture = problem = ""
    try:
        wanted = Destination(_notebook(visit), wanted.language)
        wanted = destination(library, wanted.notebook, wanted.language, code or None)
        link = visit.way_to(wanted) if visit.static else _link(wanted, repository, hub)
        picture = qr_code(link).svg_inline(omitsize=True, light="#fff") if link else ""
    except Refused as refused:
        problem = say.refusal(refused)

    unlisted = (*FOR_AUTHORS, EDITOR, PLAYER)
    offered = [each for each in library.notebooks() if each.name not in unlisted]
    if wanted.notebook and wanted.notebook not in offered:
        offered.append(wanted.notebook)
    return visit.render(
        "share.html",
        lessons=[listing(each, say) for each in offered],
        wanted=wanted,
        code=wanted.code or code,
        link=link,
        picture=picture,
        problem=problem,
        repository=repository,
        on_hub=bool(hub_user()),
        may_choose=not (hub_user() or from_binder()),
        xsrf=xsrf,
        typed=typed,
        mistyped=mistyped,
    )


def _notebook(visit: Visit) -> Notebook | None:
    if name := visit.asked("lesson"):
        return visit.library.find(name)
    if not (path := visit.asked("path")):
        return None
    route = path.partition("/voila/render/")[2]
    # A browser's `location.pathname` is quoted already, and may have been quoted again.
    found = visit.library.at(unquote(route)) or visit.library.at(route)
    return found if found and not found.is_for_a_class else visit.library.find(route)


def _link(wanted: Destination, repository: Repository | None, hub: str) -> str:
    if hub_user():
        return f"{hub}hub/user-redirect/{wanted.address()}"
    return wanted.on_binder(repository) if repository else ""
