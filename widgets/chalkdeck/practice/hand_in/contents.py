"""Which of a child's answers a line carries."""

from dataclasses import replace

from chalkdeck.practice.hand_in import line
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.problems import Problem
from chalkdeck.practice.sheets import Sheet
from chalkdeck.practice.work import Child, Work

SITTING = 12 * 60 * 60 * 1000


def latest_work(child: Child) -> list[Attempt]:
    """The marked sheet in hand with any other tries at it, or else the last 12 hours' answers."""
    found: list[Attempt] = []
    if child.works and (work := child.works[-1]).finished and not work.drill:
        own = _problems(work)
        tries = (each for each in child.works if each.finished and not each.drill)
        alike = (each for each in tries if own <= _problems(each) or own >= _problems(each))
        found = sorted({a for each in alike for a in _marked(child, each)}, key=lambda a: a.time)
    since = child.attempts[-1].time - SITTING if child.attempts else 0
    found = found or [each for each in child.attempts if each.time > since]
    return found[-line.MOST_ANSWERS :]


def line_of(child: Child) -> str:
    attempts = latest_work(child)
    asked = {each.problem for each in attempts}
    begun = (each for each in child.works if each.attempts[0].problem in asked)
    sheets = [each.task for each in begun if isinstance(each.task, Sheet)]
    return line.write(line.HandIn(replace(child, attempts=attempts)), sheets)


def _problems(work: Work) -> set[Problem]:
    return {each.problem for each in work.attempts}


def _marked(child: Child, work: Work) -> list[Attempt]:
    """A sheet's answers as they were logged, all together, when it was marked."""
    wanted = [(each.problem, each.answer) for each in work.attempts]
    later = [each for each in child.attempts if each.time >= work.begun]
    given = [(each.problem, each.answer) for each in later]
    places = (at for at in range(len(later)) if given[at : at + len(wanted)] == wanted)
    return next((later[at : at + len(wanted)] for at in places), [])
