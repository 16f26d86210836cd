"""The debrief of a care game: the same report on screen and on paper."""

from collections.abc import Sequence

from markupsafe import Markup

from chalkdeck.care.debrief.accounts import accounts, round_ends
from chalkdeck.care.debrief.chart import chart
from chalkdeck.care.forecast.odds import (
    MEASURING_GAMES,
    Decision,
    Estimate,
    Judgement,
    decisions,
    judge,
)
from chalkdeck.care.pictures import faces
from chalkdeck.care.rules.game import CareMatch
from chalkdeck.drawing.templates import render
from chalkdeck.text.catalogue import Catalogue


class Debrief:
    """Its odds are worked out one decision at a time, so that the page can answer in between."""

    def __init__(self, match: CareMatch, open_hands: bool, secret_seed: bool = False) -> None:
        self._match, self._seed = match, None if secret_seed else match.seed
        self.decisions: list[Decision] = list(decisions(match, open_hands))
        self.judgements: list[Judgement] = []

    @property
    def complete(self) -> bool:
        return len(self.judgements) == len(self.decisions)

    def judge_next(self) -> None:
        if not self.complete:
            self.judgements.append(judge(self.decisions[len(self.judgements)]))

    def report(self, say: Catalogue, names: Sequence[str]) -> Markup:
        match, ends = self._match, round_ends(self._match)
        settings = match.settings
        return render(
            "care/debrief/report.html",
            say,
            settings=settings,
            seed=self._seed,
            names=names,
            ending=faces.ending(say, match.view(0)),
            ends=ends,
            chart=chart(say, ends, settings.by_level.rounds, settings.pack.top),
            money=accounts(match),
            decisions=self.decisions,
            judgements=self.judgements,
            games=MEASURING_GAMES,
            faces=faces,
            percent=_percent,
            points=_points,
            questions=say.section("care.questions").values(),
        )


def _percent(estimate: Estimate) -> str:
    return f"{estimate.chance:.0%} ± {max(round(estimate.margin * 100), 1)}"


def _points(gap: Estimate) -> str:
    return f"{abs(gap.chance) * 100:.1f} ± {gap.margin * 100:.1f}"
