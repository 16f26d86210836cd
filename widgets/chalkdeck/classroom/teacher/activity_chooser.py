"""Choosing and starting an activity."""

import secrets
from collections.abc import Callable, Mapping
from functools import cached_property, partial
from string import ascii_uppercase
from typing import TYPE_CHECKING

from chalkdeck.arithmetic.rules.settings import Mode, Settings
from chalkdeck.classroom import games
from chalkdeck.classroom.store import asking, seatwork, tables
from chalkdeck.classroom.store.activities import ActivityKind
from chalkdeck.classroom.teacher import ending
from chalkdeck.classroom.teacher.context import TeacherContext
from chalkdeck.core.errors import Refused
from chalkdeck.kit.controls import Button, Group, Upload, action, one_of
from chalkdeck.kit.dialog import Content
from chalkdeck.practice import codes, problem_list, problems
from chalkdeck.practice.page.plan import GRADES, PracticePlan
from chalkdeck.practice.problem_text import problem_text
from chalkdeck.practice.problems import Poll, Problem
from chalkdeck.practice.sheets import SHEET_SEEDS, Drill, Sheet
from chalkdeck.text.catalogue import translated

if TYPE_CHECKING:
    from chalkdeck.care.setup.pack_editor import PackEditor


class ActivityChooser:
    def __init__(self, context: TeacherContext) -> None:
        self._context, self._plan = context, PracticePlan()
        self._chosen = {
            "order": "seats",
            "mode": Mode.ENDLESS.value,
            "size": "4",
            "team": "4",
            "case": "",
        }

    def offers(self) -> list[Group]:
        say, show = self._context.say, self._context.show

        def opening(kind: str, dialog: Callable[[], Content]) -> Button:
            return action(say, f"start-{kind}", partial(show, dialog), "play")

        lessons = Button(
            "open-lesson", say("action.open_lesson"), icon="book", link=f"?lang={say.language}"
        )
        offers = {
            "ask": (opening("ask", self._question), lessons),
            "tables": (opening("arithmetic", self._arithmetic), opening("care", self._care)),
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

    def _one_of(self, name: str, heading: str, labels: Mapping[str, str]) -> Group:
        choose = partial(self._chosen.__setitem__, name)
        return one_of(name, heading, labels, self._chosen[name], choose)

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
        for fault in listed.faults:
            raise fault.refused
        if not listed.problems:
            raise Refused("blank_question")
        return listed.problems[0]

    def _arithmetic(self) -> Content:
        context, say, chosen = self._context, self._context.say, self._chosen

        def start() -> None:
            signs = frozenset(skill.operator for skill in GRADES[self._plan.grade])
            size = int(chosen["size"])
            settings = games.arithmetic_settings(Settings(size, Mode(chosen["mode"]), signs))
            tables.start(
                context.db,
                context.room.id,
                ActivityKind.ARITHMETIC,
                settings,
                size,
                chosen["order"] == "random",
            )

        return say("home.arithmetic.title"), [
            *self._sizes("size", ActivityKind.ARITHMETIC),
            self._one_of(
                "mode", say("setup.mode.heading"), {m: say(f"setup.mode.{m}") for m in Mode}
            ),
            self._grades(),
            self._begin(start, "board"),
        ]

    def _care(self) -> Content:
        from chalkdeck.care.pack.toml_text import LARGEST_PACK
        from chalkdeck.care.rules.settings import BY_LEVEL

        context, say, chosen, editor = self._context, self._context.say, self._chosen, self._editor
        plan, cases = editor.plan, {}
        for case in plan.pack.cases:
            rounds = BY_LEVEL[case.level].rounds
            detail = say("care.setup.case_detail", level=case.level, rounds=rounds)
            cases[case.id] = f"{say.own(case.name)} · {detail}"
        plan.case = chosen["case"] = (
            chosen["case"] if chosen["case"] in cases else next(iter(cases))
        )

        def start() -> None:
            plan.players = int(chosen["team"])
            settings = games.care_settings(plan.deal())
            tables.start(
                context.db,
                context.room.id,
                ActivityKind.CARE,
                settings,
                plan.players,
                chosen["order"] == "random",
            )

        upload = Upload("load-pack", say("action.load_pack"), editor.load, LARGEST_PACK)
        return say("home.care.title"), [
            *self._sizes("team", ActivityKind.CARE),
            self._one_of("case", say("care.setup.case"), cases),
            Group("pack", (upload,), lines=tuple(editor.describe_mistakes(say))),
            self._begin(start, "board"),
        ]

    @cached_property
    def _editor(self) -> "PackEditor":
        from chalkdeck.care.pack.library import Library
        from chalkdeck.care.plan import Plan  # the pack is slow to read
        from chalkdeck.care.setup.pack_editor import PackEditor

        return PackEditor(Library(), Plan())

    def _sizes(self, name: str, kind: ActivityKind) -> tuple[Group, Group]:
        say, sizes = self._context.say, {str(size): str(size) for size in tables.SIZES[kind]}
        orders = {each: say(f"room.tables.{each}") for each in ("seats", "random")}
        return self._one_of(name, say("room.tables.size"), sizes), self._one_of("order", "", orders)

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
