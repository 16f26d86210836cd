"""Choosing and starting an activity."""

from collections.abc import Callable
from functools import partial

from chalkdeck.classroom.store import seatwork, tables
from chalkdeck.classroom.teacher.context import TeacherContext
from chalkdeck.classroom.teacher.live import ending
from chalkdeck.classroom.teacher.live.question_form import QuestionForm
from chalkdeck.games.plan import Plan
from chalkdeck.kit.controls import Button, Group, action, one_of
from chalkdeck.kit.dialog import Content
from chalkdeck.known_games import GAMES
from chalkdeck.practice import codes
from chalkdeck.practice.page.plan import PracticePlan


class ActivityChooser:
    def __init__(self, context: TeacherContext) -> None:
        self._context, self._plan = context, PracticePlan()
        self._game_plans: dict[str, Plan] = {}
        self._order = "seats"
        self._question = QuestionForm(context, self._plan).content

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

    def _begin(self, start: Callable[[], object], tab: str) -> Group:
        begin = partial(ending.send, self._context, start, tab)
        return Group("close", (action(self._context.say, "begin", begin, "play", primary=True),))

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
            task = codes.read(typed) if typed else self._plan.drill()
            seatwork.start(context.db, context.room.id, task)

        code = context.field("code", say("code.label"), "begin")
        return say("room.practice.title"), [
            Group("code", (code,), lines=(say("room.practice.advice"),)),
            *self._plan.what_groups(say),
            self._begin(start, "activities"),
        ]
