"""The set-up screen."""

from collections.abc import Callable, Iterator
from functools import partial

from chalkdeck.arithmetic.bots import Bot
from chalkdeck.arithmetic.plan import CHALLENGE, Plan
from chalkdeck.arithmetic.rules.settings import PLAYERS, Mode
from chalkdeck.core.errors import Refused
from chalkdeck.core.number_cards import Operator
from chalkdeck.games.seating import LONGEST_NAME, OCCUPANTS
from chalkdeck.kit.controls import HANDS, Button, Field, Group, player_counts, switch
from chalkdeck.kit.two_panels import TwoPanels
from chalkdeck.text.catalogue import Catalogue

CLOCK_CHOICES = (0, 5, 10, 20, 30)
STARS = {Bot.RANDOM: "★", Bot.GREEDY: "★★", Bot.PLANNER: "★★★"}


class Setup(TwoPanels):
    """Everything about the next game, on one screen."""

    def draw(
        self,
        say: Catalogue,
        plan: Plan,
        problems: list[Refused],
        *,
        languages: Group,
        links: Group,
        start: Callable[[], None],
        go_back: Callable[[], None] | None,
    ) -> None:
        try:
            plan.settings()
        except Refused as refused:
            problems, ready = [*problems, refused], False
        else:
            ready = True

        ways_on = [Button("start", say("setup.start"), start, "play", primary=True, enabled=ready)]
        if go_back:
            ways_on.insert(0, Button("go-back", say("setup.go_back"), go_back, "undo"))
        self.top.update(title=say("home.arithmetic.title"), groups=[languages])
        self.problems.update(lines=list(map(say.refusal, problems)), visible=bool(problems))
        self.left.groups = list(_seat_groups(say, plan))
        self.right.groups = list(_rule_groups(say, plan))
        self.bar.groups = [links, Group("ways-on", tuple(ways_on))]


ANSWERS = {"typed": False, "aloud": True}


def _seat_groups(say: Catalogue, plan: Plan) -> Iterator[Group]:
    yield player_counts(say, PLAYERS, plan.players, plan.set_players)
    for index in range(plan.players):
        yield Group(f"seat-{index}", tuple(_seat_controls(say, plan, index)))


def _seat_controls(say: Catalogue, plan: Plan, index: int) -> Iterator[Button | Field]:
    seat = plan.seats[index]
    yield Field(
        f"name-{index}",
        say("setup.name", seat=index + 1),
        lambda name: plan.change_seat(index, name=name),
        seat.name,
        seat.usual_name(say, index),
        LONGEST_NAME,
    )
    for occupant in OCCUPANTS:
        spoken = say(f"setup.occupant.{occupant}")
        is_bot = isinstance(occupant, Bot)
        yield Button(
            f"seat-{index}-{occupant}",
            say("setup.occupant.bot") if is_bot else spoken,
            partial(plan.change_seat, index, occupant=occupant),
            detail=STARS[occupant] if isinstance(occupant, Bot) else "",
            chosen=occupant is seat.occupant,
            spoken=spoken,
        )
    yield Button(
        f"first-{index}",
        say("setup.first"),
        partial(setattr, plan, "first_seat", index),
        chosen=index == plan.first_seat,
    )


def _rule_groups(say: Catalogue, plan: Plan) -> Iterator[Group]:
    def setter(name: str) -> Callable[[object], None]:
        return partial(setattr, plan, name)

    modes = {name: name for name in (Mode.STANDARD, CHALLENGE, Mode.ENDLESS, Mode.UNO)}
    yield switch(
        say, "setup.mode", modes, CHALLENGE if plan.challenge else plan.mode, plan.set_mode
    )
    operators = (
        Button(f"operator-{sign}", sign, partial(plan.toggle, sign), chosen=sign in plan.operators)
        for sign in Operator
    )
    house_rule = Button(
        "house-rule",
        say("setup.house_rule"),
        partial(setter("floor_binds_all"), not plan.floor_binds_all),
        detail=say("setup.house_rule_detail"),
        chosen=plan.floor_binds_all,
    )
    yield Group("operators", (*operators, house_rule), say("setup.operators"))
    yield switch(say, "setup.hands", HANDS, plan.covered, setter("covered"))
    yield switch(say, "setup.answers", ANSWERS, plan.aloud, setter("aloud"))
    yield switch(say, "setup.play", {"guided": False, "strict": True}, plan.strict, plan.set_strict)
    clocks = (
        Button(
            f"clock-{seconds}",
            str(seconds) if seconds else say("setup.clock_off"),
            partial(setter("clock"), str(seconds)),
            chosen=plan.clock == str(seconds),
        )
        for seconds in CLOCK_CHOICES
    )
    other = "" if plan.clock in map(str, CLOCK_CHOICES) else plan.clock
    typed = Field("clock", say("setup.clock"), setter("clock"), other, say("setup.clock_other"), 4)
    yield Group("clock", (*clocks, typed), say("setup.clock"))
