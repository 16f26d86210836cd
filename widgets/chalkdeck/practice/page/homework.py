"""The practice page's part in homework: problems that come in a link, and handing in."""

from collections.abc import Callable

from chalkdeck.core.errors import Refused
from chalkdeck.core.fragment import Homework
from chalkdeck.kit.controls import Button, action
from chalkdeck.kit.dialog import Content
from chalkdeck.kit.page.address import carried
from chalkdeck.kit.page.browser import Visit
from chalkdeck.practice import codes
from chalkdeck.practice.hand_in.contents import latest_work, line_of
from chalkdeck.practice.hand_in.dialog import hand_in_button, hand_in_groups, signed
from chalkdeck.practice.problems import Problem
from chalkdeck.practice.work import Child, Task
from chalkdeck.text.catalogue import Catalogue


def problems_in(visit: Visit) -> tuple[Problem, ...]:
    """Those in the link, if it has any. Raises `Refused` if they cannot all be used."""
    given = carried(visit.address, visit.fragment)
    return problems_of(given) if given else ()


def problems_of(given: Homework) -> tuple[Problem, ...]:
    from chalkdeck.practice import problem_list  # most visits bring no list

    listed = problem_list.read(given.text)
    if given.kind != "problems" or listed.faults or not listed.problems:
        causes = (each.refused for each in listed.faults if each.refused and not each.line)
        raise next(causes, Refused("homework_unreadable"))
    return listed.problems


def name_of(task: Task) -> str:
    """By which a tab knows, after a reload, that its link is still the same."""
    if isinstance(task, tuple):
        return Homework("problems", "\n".join(map(str, task))).digest
    return codes.write(task)


def hand_in_buttons(say: Catalogue, child: Child, show: Callable[[], object]) -> list[Button]:
    """None until something has been marked."""
    button = hand_in_button(say, lambda: signed(child.name, line_of(child)), show)
    return [button] * bool(child.attempts)


def hand_in(say: Catalogue, child: Child, save: Callable[[], object]) -> Content:
    count = sum(bool(each.answer) for each in latest_work(child))
    file = action(say, "save-progress", save)
    return say("action.hand_in"), hand_in_groups(say, child.name, line_of(child), count, file)
