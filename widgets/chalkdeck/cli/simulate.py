"""`chalkdeck simulate`: bots play, and the figures are printed."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, TypeVar

import typer
from rich.console import Console
from rich.progress import track
from rich.table import Table

from chalkdeck.arithmetic.bots import Bot
from chalkdeck.arithmetic.rules.settings import Mode, Settings
from chalkdeck.arithmetic.simulation import Summary, matches, summarise
from chalkdeck.care.rules import settings as care
from chalkdeck.cli.terminal import AsJson, Language, choice, load_pack_file, named, speaking
from chalkdeck.core.chance import MAX_SEED
from chalkdeck.core.errors import Refused
from chalkdeck.core.number_cards import Operator, with_true_signs
from chalkdeck.core.typed import whole_number
from chalkdeck.text.catalogue import Catalogue

MOST_GAMES = 1_000_000

T = TypeVar("T")

simulate = typer.Typer(help="Let bots play each other.", no_args_is_help=True)


@simulate.command("arithmetic")
def simulate_arithmetic(
    players: Annotated[str, typer.Option(metavar="N", help="From 2 to 6.")] = "4",
    bot: Annotated[
        str, typer.Option(help="random, greedy or planner; or one a seat, with commas.")
    ] = "random",
    games: Annotated[str, typer.Option(metavar="N")] = "500",
    seed: Annotated[str, typer.Option(metavar="N")] = "0",
    mode: Annotated[str, typer.Option(help="standard, endless or uno.")] = "standard",
    operators: Annotated[str, typer.Option(help="The kinds of card in the deck.")] = "+-x/",
    as_json: AsJson = False,
    lang: Language = None,
) -> None:
    """Play whole arithmetic games, and print their figures."""
    with speaking(lang) as say:
        signs = frozenset(choice(Operator, sign) for sign in with_true_signs(operators))
        settings = Settings(whole_number(players, 2, 6), choice(Mode, mode), signs)
        bots = [choice(Bot, name) for name in bot.replace("，", ",").split(",")]
        if len(bots) not in (1, settings.players):
            raise Refused("bots_and_seats", bots=len(bots), players=settings.players)
        count, first = whole_number(games, 1, MOST_GAMES), whole_number(seed, 0, MAX_SEED)
        playing = matches(settings, bots * settings.players, count, first)
        summary = summarise(_with_progress(say, playing, count), settings.players)
        if as_json:
            print(json.dumps(asdict(summary)))
        else:
            Console().print(_figures(say, summary))


@simulate.command("care")
def simulate_care(
    players: Annotated[str, typer.Option(metavar="N", help="From 1 to 4.")] = "4",
    bot: Annotated[str, typer.Option(help="random or planner.")] = "planner",
    games: Annotated[str, typer.Option(metavar="N", help="Shared evenly among the cases.")] = "700",
    seed: Annotated[str, typer.Option(metavar="N")] = "0",
    mode: Annotated[str, typer.Option(help="standard or low-income.")] = "standard",
    case: Annotated[str | None, typer.Option(help="One case's id; by default all.")] = None,
    pack: Annotated[Path | None, typer.Option(help="A pack file of your own.")] = None,
    as_json: AsJson = False,
    lang: Language = None,
) -> None:
    """Play whole care games, and print how many were won, by case."""
    from chalkdeck.care.forecast import bots, simulation
    from chalkdeck.care.pack.reading import load_pack  # numpy and pydantic are slow to import

    with speaking(lang) as say:
        cards = load_pack_file(say, pack) if pack else load_pack()
        ids = [each.id for each in cards.cases]
        cases = cards.cases if case is None else [cards.case(named(case, ids))]
        low_income = choice(care.Mode, mode) is care.Mode.LOW_INCOME
        choices = [care.Settings(cards, c, whole_number(players, 1, 4), low_income) for c in cases]
        count, first = whole_number(games, 1, MOST_GAMES), whole_number(seed, 0, MAX_SEED)
        playing = simulation.outcomes(choices, choice(bots.Bot, bot), count, first)
        ended = list(_with_progress(say, playing, count))

        def tally(*among: object) -> dict[str, int]:
            return asdict(simulation.tally(end for dealt, end in ended if dealt.case.id in among))

        by_case = {each.id: tally(each.id) for each in cases}
        overall = tally(*by_case)
        if as_json:
            print(json.dumps({**overall, "by_case": by_case}))
        else:
            Console().print(_care_figures(say, by_case | {say("terminal.care.all"): overall}))


def _with_progress(say: Catalogue, games: Iterable[T], count: int) -> Iterable[T]:
    return track(games, say("terminal.simulation.playing"), count, console=Console(stderr=True))


def _care_figures(say: Catalogue, rows: dict[str, dict[str, int]]) -> Table:
    columns = ("wins", "lost_on_budget", "lost_on_status")
    table = Table(*(say(f"terminal.care.{name}") for name in ("case", "games", *columns)))
    for name, row in rows.items():
        if row["games"]:
            table.add_row(
                name, str(row["games"]), *(f"{row[c] / row['games']:.1%}" for c in columns)
            )
    return table


def _figures(say: Catalogue, summary: Summary) -> Table:
    table = Table(show_header=False)
    for name, value in asdict(summary).items():
        if isinstance(value, float):
            value = f"{value:.1%}" if name.endswith("rate") else f"{value:.1f}"
        shown = say.listed(value) if isinstance(value, list) else str(value)
        table.add_row(say(f"terminal.simulation.{name}"), shown)
    return table
