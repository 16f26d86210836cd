"""The commands."""

import io
import sys
from pathlib import Path
from typing import Annotated

import typer

from chalkdeck.cli.link import link
from chalkdeck.cli.new import new
from chalkdeck.cli.problems import problems
from chalkdeck.cli.roster import roster
from chalkdeck.cli.simulate import simulate
from chalkdeck.cli.site import site
from chalkdeck.cli.terminal import Language, load_pack_file, own_lessons, show, speaking
from chalkdeck.cli.worksheet import worksheet
from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import whole_number
from chalkdeck.sums import explanation
from chalkdeck.sums.calculation import HIGHEST, USUAL_LIMITS

PORT = 8824

app = typer.Typer(
    help="Tabletop games for the classroom, with every result explained.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
app.add_typer(simulate, name="simulate")


@app.command()
def serve(
    folder: Annotated[
        Path | None, typer.Argument(help="Your own lessons, to be listed beside ours.")
    ] = None,
    port: Annotated[
        str, typer.Option(metavar="N", help="A later one is used if it is busy.")
    ] = str(PORT),
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    classroom: Annotated[
        bool, typer.Option("--classroom", help="Let pupils' devices on this network join.")
    ] = False,
    host: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="With --classroom, listen on this address only."),
    ] = None,
    warm: Annotated[
        str | None,
        typer.Option(metavar="N", help="Kernels to get ready ahead; by default, as memory allows."),
    ] = None,
    lang: Language = None,
) -> None:
    """Serve the lessons on this computer."""
    from chalkdeck.server import launch  # Voilà takes seconds to import
    from chalkdeck.server.access import kernel_claims, network

    with speaking(lang) as say:
        own = own_lessons(folder)
        if host is not None and not classroom:
            raise Refused("host_without_classroom")
        address = network.EVERYWHERE if host is None else network.read_address(host)
        launch.serve(
            say,
            own,
            whole_number(port, 0, 2**16 - 1),
            open_browser=not no_browser,
            class_address=address if classroom else None,
            warm=None if warm is None else whole_number(warm, 0, kernel_claims.MOST),
        )


app.command()(worksheet)
app.command()(problems)
app.command()(new)
app.command()(link)
app.command()(site)
app.command()(roster)


# "-7" is a card here, not an option.
@app.command(context_settings={"ignore_unknown_options": True})
def explain(
    number: Annotated[
        str, typer.Argument(help='A sum, such as "38+25"; or the running number, from 0 to 99.')
    ],
    card: Annotated[
        str | None, typer.Argument(help="+8, -7, x3 or /6; or +20, -20, 999 or 77.")
    ] = None,
    rest: Annotated[list[str] | None, typer.Argument(hidden=True)] = None,
    wide: Annotated[
        bool, typer.Option("--wide", help="With the 999 card's limits, as past 50.")
    ] = False,
    lang: Language = None,
) -> None:
    """Print the steps of a sum, or of one card on one number."""
    with speaking(lang) as say:
        if card is None or rest:  # a sum without quotation marks comes in pieces
            typed = " ".join([number, card or "", *(rest or ())])
            print(explanation.explain(typed, language=say.language))
            return
        start = whole_number(number, 0, HIGHEST)
        limits = USUAL_LIMITS.widened() if wide or start > USUAL_LIMITS.ceiling else USUAL_LIMITS
        print(explanation.explain(start, card, say.language, limits))


@app.command()
def check(
    file: Annotated[Path, typer.Argument(help="A care pack.")], lang: Language = None
) -> None:
    """Name each mistake in a care pack, or say what the pack holds."""
    with speaking(lang) as say:
        pack = load_pack_file(say, file)
        show(say("pack.sound", file=file.name))
        print(say("pack.holds", **pack.counts))


def main() -> None:
    # A terminal or a pipe that has no Chinese or × shows "?" rather than a traceback.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    app(prog_name="chalkdeck")
