"""The debrief's screen."""

from collections.abc import Callable

from chalkdeck.paper.debrief import Debrief
from chalkdeck.paper.render import document
from chalkdeck.text.catalogue import Catalogue
from chalkdeck.ui.buttons import action
from chalkdeck.ui.choices import Button, Choices, Group
from chalkdeck.ui.report import Report
from chalkdeck.ui.screen import Screen


class Debriefing(Screen):
    debrief: Debrief

    def __init__(self, replays: bool = True) -> None:
        """Without `replays`, no decision can be gone back to."""
        self.report, self.bar = Report(), Choices()
        super().__init__("care-debrief", report=self.report, bar=self.bar)
        if not replays:
            self.add_class("cd-no-replays")
        self.report.on_more(lambda: self.debrief.judge_next())

    def draw(
        self,
        say: Catalogue,
        names: list[str],
        languages: Group,
        ways_out: tuple[Button, ...],
        print_page: Callable[[str], None],
    ) -> None:
        debrief = self.debrief
        report = debrief.report(say, names)
        self.report.update(
            html=str(report), done=len(debrief.judgements), total=len(debrief.decisions)
        )

        def print_it() -> None:
            print_page(document(say, say("action.debrief"), report))

        printing = action(say, "print", print_it, primary=True, enabled=debrief.complete)
        self.bar.groups = [languages, Group("ways-on", (*ways_out, printing))]
