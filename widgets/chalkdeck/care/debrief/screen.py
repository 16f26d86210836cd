"""The debrief's screen: the report, the team's reflection, and handing both in."""

from collections.abc import Hashable
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

from chalkdeck.care.debrief import team_page
from chalkdeck.care.debrief.handing_in import members_in, save_button
from chalkdeck.care.debrief.report import Debrief
from chalkdeck.care.debrief.report_view import on_screen
from chalkdeck.care.pictures import faces
from chalkdeck.care.table.move_entry import MoveEntry
from chalkdeck.drawing.templates import document
from chalkdeck.games import written_work
from chalkdeck.games.controller import GameController
from chalkdeck.games.journal import LONGEST_REFLECTION
from chalkdeck.games.view import Debriefing
from chalkdeck.kit.base.widget import HostPage, Tap
from chalkdeck.kit.choices import Choices
from chalkdeck.kit.controls import Button, Group, action
from chalkdeck.kit.dialog import Content, dialog_traits
from chalkdeck.kit.panel import Panel
from chalkdeck.kit.writing_box import writing_box
from chalkdeck.text.catalogue import Catalogue

STYLE = "care/debrief/report.css"
LONGEST_MEMBERS = 200


class _Report(Panel):
    def _handle(self, intent: str, value: Any) -> None:
        """A saved lesson may hold a press as the decision's number alone."""
        super()._handle(intent, {"name": f"replay-{value}"} if isinstance(value, str) else value)


class DebriefScreen(Debriefing, layout="care-debrief"):
    """A live table cannot be played on from a decision, and needs no handing in."""

    debrief: Debrief

    def __init__(self) -> None:
        self.report, self.bar, self.reflection = _Report(), Choices(), Choices()
        self.dialog = Choices(modal=True, visible=False)
        super().__init__(
            report=self.report, reflection=self.reflection, bar=self.bar, dialog=self.dialog
        )
        self._known: dict[str, str] = {}
        self._handing_in = False
        self._reported: Hashable = None

    def look_back_on(self, played: GameController) -> None:
        assert isinstance(played, MoveEntry)
        self.debrief = Debrief(played, played.log.figures if played.log else self._known)
        self._handing_in = False
        (self.add_class if played.log else self.remove_class)("cd-no-replays")

    def only_reads(self, tap: Tap) -> bool:
        match tap.intent, tap.value:
            case ("more", _) | ("press", {"name": "print" | "print-team" | "save-hand-in"}):
                return True
        return False

    def draw(self, say: Catalogue, languages: Group | None, ways_out: tuple[Button, ...]) -> None:
        debrief, page = self.debrief, self.bar.host
        played, done = debrief.played, len(debrief.judgements)
        journal, reasons = played.journal, played.journal.reasons(played.match.record.moves)
        if self._reported != (shown := (debrief, done, say.language, *reasons.items())):
            self._reported = shown  # or each key of the reflection would make it again
            progress = done, len(debrief.decisions)
            report = on_screen(say, STYLE, debrief.report(say), progress, debrief.judge_next)
            turns = () if played.log else (each.moves_before for each in debrief.decisions)
            replays = {f"replay-{turn}": partial(played.go_back_to, turn) for turn in turns}
            self.report.show(replace(report, presses=replays))

        heading = say("reflection.own" if played.log else "reflection.team")
        text, prompt = journal.reflection(), say("reflection.prompt")
        box = writing_box(
            say, "reflection", prompt, text, journal.reflect, LONGEST_REFLECTION, heading
        )
        on_the_board = bool(played.log and played.log.own is None)
        self.reflection.update(groups=[box] * (not on_the_board), visible=not on_the_board)

        if page:
            printing = partial(self._print, say, page)
            ways_out += (action(say, "print", printing, "print", enabled=debrief.complete),)
        if page and not played.log:
            ways_out += (action(say, "hand-in", partial(self._hand_in, True), primary=True),)
        self.bar.groups = [languages or Group("languages"), Group("ways-on", ways_out)]
        content = self._hand_in_dialog(say, page) if page and self._handing_in else None
        self.dialog.update(**dialog_traits(say, content, partial(self._hand_in, False)))

    def _print(self, say: Catalogue, page: HostPage) -> None:
        report = self.debrief.report(say, self.debrief.played.journal.reflection())
        page.print(document(say, say("action.debrief"), report, STYLE))

    def _hand_in(self, wanted: bool) -> None:
        self._handing_in, played = wanted, self.debrief.played
        if wanted and not played.own_journal.members:
            names = (self.bar.say.text(seat.name) for seat in played.seats if not seat.bot)
            played.own_journal.members = "\n".join(filter(None, names))

    def _hand_in_dialog(self, say: Catalogue, page: HostPage) -> Content:
        played = self.debrief.played
        journal, members = played.own_journal, members_in(played.own_journal.members)

        def print_page() -> None:
            reflections = [("", journal.reflected)] * bool(journal.reflected.strip())
            team = team_page.TeamPage("", members, self.debrief, reflections, str(date.today()))
            page.print(team_page.printed(say, [team]))

        def download(file: str) -> None:
            page.download(file, written_work.write(members, (), [played]))

        lines = [
            say("hand_in.team_advice"),
            *[say("hand_in.no_reflection")] * (not journal.reflected.strip()),
        ]
        change, heading = partial(setattr, journal, "members"), say("hand_in.members")
        read_as = say("hand_in.read_as", count=len(members), names=" / ".join(members))
        if len(members) > written_work.MOST_NAMES:
            read_as = say("hand_in.too_many", most=written_work.MOST_NAMES)
        ready = self.debrief.complete and bool(members)
        ways = (
            action(say, "print-team", print_page, "print", enabled=ready),
            save_button(say, faces.case_title(say, played.match.settings.case), members, download),
        )
        return say("action.hand_in"), [
            Group("advice", lines=tuple(lines)),
            writing_box(say, "members", "", journal.members, change, LONGEST_MEMBERS, heading),
            Group("read-as", lines=(read_as,) * bool(members)),
            Group("close", ways),
        ]
