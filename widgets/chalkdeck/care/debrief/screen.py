"""The debrief's screen."""

from collections.abc import Callable

from chalkdeck.care.debrief.report import Debrief
from chalkdeck.care.debrief.report_view import ReportView
from chalkdeck.care.table.move_entry import MoveEntry
from chalkdeck.drawing.svg import Markup
from chalkdeck.drawing.templates import document
from chalkdeck.games.controller import GameController
from chalkdeck.games.view import Debriefing
from chalkdeck.kit.base.widget import Tap
from chalkdeck.kit.choices import Choices
from chalkdeck.kit.controls import Button, Group, action
from chalkdeck.text.catalogue import Catalogue


class DebriefScreen(Debriefing, layout="care-debrief"):
    debrief: Debrief

    def __init__(self, replays: bool = True) -> None:
        """Without `replays`, no decision can be gone back to."""
        self.report, self.bar = ReportView(), Choices()
        super().__init__(report=self.report, bar=self.bar)
        if not replays:
            self.add_class("cd-no-replays")
        self.report.on_more(lambda: self.debrief.judge_next())

    def look_back_on(self, played: GameController) -> None:
        assert isinstance(played, MoveEntry)
        self.debrief = Debrief(played.match, open_hands=played.played_open)

    def on_play_on(self, callback: Callable[[int], object]) -> None:
        self.report.on_press(callback)

    def only_reads(self, tap: Tap) -> bool:
        return tap.intent == "more" or (tap.widget is self.bar and tap.value["name"] == "print")

    def draw(
        self,
        say: Catalogue,
        names: list[str],
        languages: Group | None,
        ways_out: tuple[Button, ...],
        print_page: Callable[[str], None] | None,
    ) -> None:
        debrief = self.debrief
        report = debrief.report(say, names)
        self.report.update(
            html=Markup(report), done=len(debrief.judgements), total=len(debrief.decisions)
        )

        def print_it() -> None:
            assert print_page
            print_page(document(say, say("action.debrief"), report, "care/debrief/report.css"))

        printing = action(say, "print", print_it, primary=True, enabled=debrief.complete)
        self.bar.groups = [
            languages or Group("languages"),
            Group("ways-on", (*ways_out, *[printing] * bool(print_page))),
        ]
