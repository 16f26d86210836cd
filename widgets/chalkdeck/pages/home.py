"""The home page, and the way from a name or a lesson code to its notebook."""

from dataclasses import replace

from chalkdeck.core.errors import Refused
from chalkdeck.pages.lessons import ACTIVITIES, CONSOLE, EDITOR, FOR_AUTHORS, PLAYER
from chalkdeck.pages.links import destination
from chalkdeck.pages.listing import listing
from chalkdeck.pages.request import PageRequest


def home_page(request: PageRequest, problem: str = "") -> str:
    listed = {each.name: listing(each, request.say) for each in request.library.notebooks()}
    return request.render(
        "home.html",
        course=[each for each in listed.values() if each.notebook.number is not None],
        own=[each for each in listed.values() if not each.notebook.is_ours],
        activities=[listed[name] for name in ACTIVITIES if name in listed],
        for_authors=[listed[name].notebook for name in FOR_AUTHORS if name in listed],
        console=None if request.hosted else request.library.at(f"{CONSOLE}.ipynb"),
        with_forms=[listed[name].notebook for name in (EDITOR, PLAYER) if name in listed],
        typed=request.asked("code") or "",
        problem=problem,
    )


def address_to_open(request: PageRequest) -> str:
    """Where the lesson or the code that was asked for leads. Otherwise it is refused."""
    name, code = request.asked("lesson"), request.asked("code")
    if not (name or code):
        raise Refused("blank_code")
    notebook = request.library.find(name) if name else None
    found = destination(request.library, notebook, request.say.language, code or None)
    return request.way_to(replace(found, id=request.asked("id") or ""))
