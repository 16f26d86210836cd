"""Choosing and starting an activity."""

import secrets
from collections.abc import Callable, Mapping
from functools import cached_property, partial
from string import ascii_uppercase
from typing import TYPE_CHECKING

from chalkdeck.arithmetic.settings import Mode, Settings
from chalkdeck.classroom import asking, desks, games, tables
from chalkdeck.classroom.activities import Kind
from chalkdeck.core.errors import Refused
from chalkdeck.figures.problem_text import problem_text
from chalkdeck.files import lesson_code, problem_list
from chalkdeck.text.catalogue import translated
from chalkdeck.tutor import problems
from chalkdeck.tutor.problems import Poll, Problem
from chalkdeck.tutor.sheets import SHEET_SEEDS, Drill, Sheet
from chalkdeck.ui.buttons import action, one_of
from chalkdeck.ui.choices import Button, Group, Upload
from chalkdeck.ui.classroom.console import Office
from chalkdeck.ui.dialog import Content
from chalkdeck.ui.practice.plan import GRADES
from chalkdeck.ui.practice.plan import Plan as PracticePlan

if TYPE_CHECKING:
    from chalkdeck.ui.care.workshop import Workshop


class Starter:
    def __init__(self, office: Office) -> None:
        self._office, self._plan = office, PracticePlan()
        self._chosen = {
            "order": "seats",
            "mode": Mode.ENDLESS.value,
            "size": "4",
            "team": "4",
            "case": "",
        }

    def offers(self) -> list[Group]:
        say, show = self._office.say, self._office.show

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
        self._office.typed["question"] = ""
        self._office.show(self._question)

    def _one_of(self, name: str, heading: str, labels: Mapping[str, str]) -> Group:
        choose = partial(self._chosen.__setitem__, name)
        return one_of(name, heading, labels, self._chosen[name], choose)

    def _grades(self) -> Group:
        return next(self._plan.what_groups(self._office.say))

    def _begin(self, start: Callable[[], object], tab: str) -> Group:
        def begin() -> None:
            start()
            self._office.go(tab)

        return Group("close", (action(self._office.say, "begin", begin, "play", primary=True),))

    def _question(self) -> Content:
        office, say = self._office, self._office.say

        def suggest() -> None:
            drill = Drill(GRADES[self._plan.grade], frozenset({problems.Kind.RESULT}))
            (problem,) = Sheet(drill, 1, secrets.randbelow(SHEET_SEEDS)).problems
            office.typed["question"] = problem_text(problem).removesuffix(" → ?")

        def poll() -> None:
            words = translated("ask_all.poll")
            asking.ask(office.db, office.room.id, Poll(words, tuple(ascii_uppercase[:4])))
            office.go("board")

        typed = (
            office.field("question", say("room.ask.example"), "begin"),
            action(say, "suggest", suggest),
        )
        return say("room.ask.title"), [
            Group("question", typed, say("room.ask.problem")),
            self._grades(),
            Group("poll", (action(say, "poll", poll),), say("room.ask.other")),
            self._begin(lambda: asking.ask(office.db, office.room.id, self._problem()), "board"),
        ]

    def _problem(self) -> Problem:
        listed = problem_list.read(self._office.typed.get("question", ""))
        for fault in listed.faults:
            raise fault.refused
        if not listed.problems:
            raise Refused("blank_question")
        return listed.problems[0]

    def _arithmetic(self) -> Content:
        office, say, chosen = self._office, self._office.say, self._chosen

        def start() -> None:
            signs = frozenset(skill.operator for skill in GRADES[self._plan.grade])
            size = int(chosen["size"])
            settings = games.arithmetic_settings(Settings(size, Mode(chosen["mode"]), signs))
            tables.start(
                office.db,
                office.room.id,
                Kind.ARITHMETIC,
                settings,
                size,
                chosen["order"] == "random",
            )

        return say("home.arithmetic.title"), [
            *self._sizes("size", Kind.ARITHMETIC),
            self._one_of(
                "mode", say("setup.mode.heading"), {m: say(f"setup.mode.{m}") for m in Mode}
            ),
            self._grades(),
            self._begin(start, "board"),
        ]

    def _care(self) -> Content:
        from chalkdeck.care.settings import BY_LEVEL
        from chalkdeck.files.pack_text import LARGEST_PACK

        office, say, chosen, workshop = self._office, self._office.say, self._chosen, self._workshop
        plan, cases = workshop.plan, {}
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
                office.db,
                office.room.id,
                Kind.CARE,
                settings,
                plan.players,
                chosen["order"] == "random",
            )

        upload = Upload("load-pack", say("action.load_pack"), workshop.load, LARGEST_PACK)
        return say("home.care.title"), [
            *self._sizes("team", Kind.CARE),
            self._one_of("case", say("care.setup.case"), cases),
            Group("pack", (upload,), lines=tuple(workshop.describe_mistakes(say))),
            self._begin(start, "board"),
        ]

    @cached_property
    def _workshop(self) -> "Workshop":
        from chalkdeck.files.library import Library
        from chalkdeck.ui.care.plan import Plan  # the pack is slow to read
        from chalkdeck.ui.care.workshop import Workshop

        return Workshop(Library(), Plan())

    def _sizes(self, name: str, kind: Kind) -> tuple[Group, Group]:
        say, sizes = self._office.say, {str(size): str(size) for size in tables.SIZES[kind]}
        orders = {each: say(f"room.tables.{each}") for each in ("seats", "random")}
        return self._one_of(name, say("room.tables.size"), sizes), self._one_of("order", "", orders)

    def _practice(self) -> Content:
        office, say = self._office, self._office.say

        def start() -> None:
            typed = office.typed.get("code", "").strip()
            task = (
                lesson_code.read_one_of(lesson_code.TASKS, typed) if typed else self._plan.drill()
            )
            desks.start(office.db, office.room.id, task)

        code = office.field("code", say("code.label"), "begin")
        return say("room.practice.title"), [
            Group("code", (code,), lines=(say("room.practice.advice"),)),
            *self._plan.what_groups(say),
            self._begin(start, "activities"),
        ]
