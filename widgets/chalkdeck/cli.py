"""The `chalkdeck` command."""

import io
import json
import locale
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from enum import StrEnum
from typing import Annotated, TypeVar

import typer
from rich.console import Console
from rich.progress import track
from rich.table import Table

from chalkdeck import explanation
from chalkdeck.arithmetic.bots import Bot
from chalkdeck.arithmetic.calculation import HIGHEST, USUAL_LIMITS
from chalkdeck.arithmetic.cards import Operator, with_true_signs
from chalkdeck.arithmetic.settings import Mode, Settings
from chalkdeck.arithmetic.simulation import Summary, play_games, summarise
from chalkdeck.core.chance import MAX_SEED
from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import excerpt, tidy, whole_number
from chalkdeck.text.catalogue import Catalogue, catalogue
from chalkdeck.text.languages import best_language, read_language

PORT = 8824
MOST_GAMES = 1_000_000

ChoiceT = TypeVar("ChoiceT", bound=StrEnum)
Language = Annotated[str | None, typer.Option(help="zh-Hant, en or ja; by default the computer's.")]

app = typer.Typer(
    help="Tabletop games for the classroom, with every result explained.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
simulate = typer.Typer(help="Let bots play each other.", no_args_is_help=True)
app.add_typer(simulate, name="simulate")


@app.command()
def serve(
    port: Annotated[
        str, typer.Option(metavar="N", help="A later one is used if it is busy.")
    ] = str(PORT),
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    lang: Language = None,
) -> None:
    """Serve the lessons on this computer."""
    from chalkdeck.server import launch  # Voilà takes seconds to import

    with _speaking(lang) as say:
        launch.serve(say, whole_number(port, 0, 2**16 - 1), open_browser=not no_browser)


# "-7" is a card here, not an option.
@app.command(context_settings={"ignore_unknown_options": True})
def explain(
    number: Annotated[str, typer.Argument(help="The running number, from 0 to 99.")],
    card: Annotated[str, typer.Argument(help="+8, -7, x3 or /6; or +20, -20, 999 or 77.")],
    wide: Annotated[
        bool, typer.Option("--wide", help="Under the 999 card; so is any number past 50.")
    ] = False,
    lang: Language = None,
) -> None:
    """Print the steps for one card on one number."""
    with _speaking(lang) as say:
        start = whole_number(number, 0, HIGHEST)
        limits = USUAL_LIMITS.widened() if wide or start > USUAL_LIMITS.ceiling else USUAL_LIMITS
        print(explanation.explain(start, card, say.language, limits))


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
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
    lang: Language = None,
) -> None:
    """Play whole arithmetic games, and print their figures."""
    with _speaking(lang) as say:
        signs = frozenset(_choice(Operator, sign) for sign in with_true_signs(operators))
        settings = Settings(whole_number(players, 2, 6), _choice(Mode, mode), signs)
        bots = [_choice(Bot, name) for name in bot.replace("，", ",").split(",")]
        if len(bots) not in (1, settings.players):
            raise Refused("bots_and_seats", bots=len(bots), players=settings.players)
        count = whole_number(games, 1, MOST_GAMES)
        matches = play_games(
            settings, bots * settings.players, count, whole_number(seed, 0, MAX_SEED)
        )
        shown = track(
            matches, say("terminal.simulation.playing"), count, console=Console(stderr=True)
        )
        summary = summarise(shown, settings.players)
        if as_json:
            print(json.dumps(asdict(summary)))
        else:
            Console().print(_figures(say, summary))


def main() -> None:
    # A terminal or a pipe that has no Chinese or × shows "?" rather than a traceback.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    app(prog_name="chalkdeck")


@contextmanager
def _speaking(asked: str | None) -> Iterator[Catalogue]:
    """Gives the user's language, and ends the command with a sentence in it on bad input."""
    wishes = [os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    say = catalogue(best_language(filter(None, [*wishes, locale.setlocale(locale.LC_CTYPE)])))
    try:
        say = say if asked is None else catalogue(read_language(asked))
        yield say
    except Refused as refused:
        print(say.refusal(refused), file=sys.stderr)
        raise typer.Exit(2) from None


def _choice(options: type[ChoiceT], text: str) -> ChoiceT:
    if tidy(text) not in tuple(options):
        raise Refused("bad_choice", text=excerpt(text), allowed=", ".join(options))
    return options(tidy(text))


def _figures(say: Catalogue, summary: Summary) -> Table:
    table = Table(show_header=False)
    for name, value in asdict(summary).items():
        if isinstance(value, float):
            value = f"{value:.1%}" if name.endswith("rate") else f"{value:.1f}"
        shown = say.listed(value) if isinstance(value, list) else str(value)
        table.add_row(say(f"terminal.simulation.{name}"), shown)
    return table
