"""The home page, and the way from a name or a lesson code to its notebook."""

from dataclasses import replace

from chalkdeck.core.errors import Refused
from chalkdeck.pages.lessons import ACTIVITIES, CONSOLE, EDITOR, FOR_AUTHORS, PLAYER
from chalkdeck.pages.links import destination, hub_user
from chalkdeck.pages.listing import listing
from chalkdeck.pages.visit import Visit


def home_page(visit: Visit, problem: str = "") -> str:
    listed = {each.name: listing(each, visit.say) for each in visit.library.notebooks()}
    return visit.render(
        "home.html",
        course=[each for each in listed.values() if each.notebook.number is not None],
        own=[each for each in listed.values() if not each.notebook.is_ours],
        activities=[listed[name] for name in ACTIVITIES if name in listed],
        for_authors=[listed[name].notebook for name in FOR_AUTHORS if name in listed],
        console=None if visit.hosted else visit.library.at(f"{CONSOLE}.ipynb"),
        with_forms=[listed[name].notebook for name in (EDITOR, PLAYER) if name in listed],
        user=hub_user() or "",
        typed=visit.asked("code") or "",
        problem=problem,
    )


def address_to_open(visit: Visit) -> str:
    """Where the lesson or the code that was asked for leads. Otherwise it is refused."""
    name, code = visit.asked("lesson"), visit.asked("code")
    if not (name or code):
        raise Refused("blank_code")
    notebook = visit.library.find(name) if name else None
    found = destination(visit.library, notebook, visit.say.language, code or None)
    return visit.way_to(replace(found, id=visit.asked("id") or ""))
