"""Choosing and starting an activity."""

import secrets
from collections.abc import Callable
from functools import partial
from string import ascii_uppercase

from chalkdeck.classroom.store import asking, seatwork, tables
from chalkdeck.classroom.teacher import ending
from chalkdeck.classroom.teacher.context import TeacherContext
from chalkdeck.core.errors import Refused
from chalkdeck.games.plan import Plan
from chalkdeck.kit.controls import Button, Group, action, one_of
from chalkdeck.kit.dialog import Content
from chalkdeck.known_games import GAMES
from chalkdeck.practice import codes, problem_list, problems
from chalkdeck.practice.page.plan import GRADES, PracticePlan
from chalkdeck.practice.problem_text import problem_text
from chalkdeck.practice.problems import Poll, Problem
from chalkdeck.practice.sheets import SHEET_SEEDS, Drill, Sheet
from chalkdeck.text.catalogue import translated


class ActivityChooser:
    def __init__(self, context: TeacherContext) -> None:
        self._context, self._plan = context, PracticePlan()
        self._game_plans: dict[str, Plan] = {}
        self._order = "seats"

    def offers(self) -> list[Group]:
        say, show = self._context.say, self._context.show

        def opening(kind: str, dialog: Callable[[], Content]) -> Button:
            return action(say, f"start-{kind}", partial(show, dialog), "play")

        lessons = Button(
            "open-lesson", say("action.open_lesson"), icon="book", link=f"?lang={say.language}"
        )
        offers = {
            "ask": (opening("ask", self._question), lessons),
            "tables": tuple(opening(name, partial(self._tables, name)) for name in GAMES),
            "practice": (opening("practice", self._practice),),
        }
        return [
            Group(
                f"offer-{name}",
                buttons,
                say(f"room.{name}.title"),
                lines=(say(f"room.{name}.about"),),
            )
            for name, buttons in offers.items()
        ]

    def next_question(self) -> None:
        self._context.typed["question"] = ""
        self._context.show(self._question)

    def _grades(self) -> Group:
        return next(self._plan.what_groups(self._context.say))

    def _begin(self, start: Callable[[], object], tab: str) -> Group:
        begin = partial(ending.send, self._context, start, tab)
        return Group("close", (action(self._context.say, "begin", begin, "play", primary=True),))

    def _question(self) -> Content:
        context, say = self._context, self._context.say

        def suggest() -> None:
            drill = Drill(GRADES[self._plan.grade], frozenset({problems.Kind.RESULT}))
            (problem,) = Sheet(drill, 1, secrets.randbelow(SHEET_SEEDS)).problems
            context.typed["question"] = problem_text(problem).removesuffix(" → ?")

        def poll() -> None:
            words = translated("ask_all.poll")
            asking.ask(context.db, context.room.id, Poll(words, tuple(ascii_uppercase[:4])))

        typed = (
            context.field("question", say("room.ask.example"), "begin"),
            action(say, "suggest", suggest),
        )
        return say("room.ask.title"), [
            Group("question", typed, say("room.ask.problem")),
            self._grades(),
            Group(
                "poll",
                (action(say, "poll", partial(ending.send, context, poll, "board")),),
                say("room.ask.other"),
            ),
            self._begin(lambda: asking.ask(context.db, context.room.id, self._problem()), "board"),
        ]

    def _problem(self) -> Problem:
        listed = problem_list.read(self._context.typed.get("question", ""))
        for refused in filter(None, (fault.refused for fault in listed.faults)):
            raise refused
        if not listed.problems:
            raise Refused("blank_question")
        return listed.problems[0]

    def _tables(self, name: str) -> Content:
        context, say, game = self._context, self._context.say, GAMES[name]
        if not (plan := self._game_plans.get(name)):
            plan = self._game_plans[name] = game.plan(game)
            plan.for_a_class()

        def start() -> None:
            tables.start(
                context.db, context.room.id, name, plan.agreed()[0], self._order == "random"
            )

        sizes, size = {n: str(n) for n in game.players}, plan.values["players"]
        orders = {each: say(f"room.tables.{each}") for each in ("seats", "random")}
        return say(f"home.{name}.title"), [
            one_of("size", say("room.tables.size"), sizes, size, partial(plan.choose, "players")),
            one_of("order", "", orders, self._order, partial(setattr, self, "_order")),
            *plan.class_groups(say),
            self._begin(start, "board"),
        ]

    def _practice(self) -> Content:
        context, say = self._context, self._context.say

        def start() -> None:
            typed = context.typed.get("code", "").strip()
            task = codes.read_one_of(codes.TASKS, typed) if typed else self._plan.drill()
            seatwork.start(context.db, context.room.id, task)

        code = context.field("code", say("code.label"), "begin")
        return say("room.practice.title"), [
            Group("code", (code,), lines=(say("room.practice.advice"),)),
            *self._plan.what_groups(say),
            self._begin(start, "activities"),
        ]
