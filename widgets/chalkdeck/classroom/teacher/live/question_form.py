"""The question for everyone: a sum or cards, typed or suggested, or a plain choice of A to D."""

import re
import secrets
from functools import partial
from string import ascii_uppercase
from unicodedata import normalize

from chalkdeck.classroom.store import asking
from chalkdeck.classroom.teacher.context import TeacherContext
from chalkdeck.classroom.teacher.live import ending
from chalkdeck.core.errors import Refused
from chalkdeck.core.number_cards import Operator
from chalkdeck.kit.controls import Group, action, one_of
from chalkdeck.kit.dialog import Content
from chalkdeck.practice import problem_list
from chalkdeck.practice.own_problems.reading import ReadAs
from chalkdeck.practice.page.plan import PracticePlan
from chalkdeck.practice.problem_text import problem_text
from chalkdeck.practice.problems import CardProblem, Kind, Problem, SumProblem
from chalkdeck.practice.questions import Asked, Poll
from chalkdeck.practice.sheets import SHEET_SEEDS, Drill, Sheet
from chalkdeck.text.catalogue import translated

LONGEST = 100
_A_CARD = re.compile(r"\d[\s,、]+[-+−×x*÷/]\d")
"""Apart from the number, and in one piece: 24 ×3, but not 24 × 3 or 24×3."""


class QuestionForm:
    """It may be on the projector, so it shows how the question was read, but never the answer."""

    def __init__(self, context: TeacherContext, plan: PracticePlan) -> None:
        self._context, self._plan = context, plan
        self._switched: tuple[str, ReadAs] | None = None

    def content(self) -> Content:
        context, say = self._context, self._context.say
        field = context.field("question", say("room.ask.example"), "begin", LONGEST)
        poll = Poll(translated("ask_all.poll"), tuple(ascii_uppercase[:4]))
        begin = action(say, "begin", lambda: self._send(self._problem()), "play", primary=True)
        return say("room.ask.title"), [
            Group(
                "question", (field, action(say, "suggest", self._suggest)), say("room.ask.problem")
            ),
            self._preview(),
            *self._plan.what_groups(say),
            Group("poll", (action(say, "poll", partial(self._send, poll)),), say("room.ask.other")),
            Group("close", (begin,)),
        ]

    @property
    def _typed(self) -> str:
        return self._context.typed.get("question", "")

    def _send(self, asked: Asked) -> None:
        context = self._context
        ending.send(context, partial(asking.ask, context.db, context.room.id, asked), "board")

    def _suggest(self) -> None:
        drill = Drill(self._plan.drill().skills, frozenset({Kind.RESULT}))
        problems = Sheet(drill, 1, secrets.randbelow(SHEET_SEEDS)).problems
        self._context.typed["question"] = problem_list.as_lines(problems)[0]

    def _problem(self) -> Problem:
        typed = self._typed
        read_as = ReadAs.TYPED if _A_CARD.search(normalize("NFKC", typed)) else ReadAs.SUMS
        if self._switched and self._switched[0] == typed:
            read_as = self._switched[1]
        listed = problem_list.read(typed, read_as)
        for refused in filter(None, (each.refused for each in listed.readings)):
            raise refused
        if len(listed.problems) != 1:
            raise Refused("blank_question")
        return listed.problems[0]

    def _preview(self) -> Group:
        say, typed = self._context.say, self._typed
        try:
            problem = self._problem()
        except Refused:  # it is still being typed, and Start says what is wrong
            return Group("read-as", heading=say("room.ask.read_as", problem="…"))
        words = problem_text(problem, say.language)
        if isinstance(problem, CardProblem) and any(
            card.operator is Operator.MULTIPLY for card in problem.cards
        ):
            words = f"{words} · {say('practice.ones_only')}"
        labels = {
            way: say(f"room.ask.as_{way}")
            for way, kind in ((ReadAs.SUMS, SumProblem), (ReadAs.CARDS, CardProblem))
            if any(isinstance(each, kind) for each in problem_list.read(typed, way).problems)
        }
        now = ReadAs.CARDS if isinstance(problem, CardProblem) else ReadAs.SUMS
        return one_of(
            "read-as",
            say("room.ask.read_as", problem=words),
            labels if len(labels) > 1 else {},
            now,
            lambda way: setattr(self, "_switched", (typed, way)),
        )
