"""The debrief of a care game: the same report on screen and on paper."""

import hashlib
import json
from dataclasses import astuple, dataclass

from markupsafe import Markup

from chalkdeck.care.debrief import odds_words
from chalkdeck.care.debrief.accounts import accounts, round_ends
from chalkdeck.care.debrief.chart import chart
from chalkdeck.care.forecast.odds import MEASURING_GAMES, Estimate, Judgement, decisions, judge
from chalkdeck.care.pictures import faces
from chalkdeck.care.rules.game import CARE
from chalkdeck.care.table.move_entry import MoveEntry
from chalkdeck.drawing.templates import render
from chalkdeck.games.controller import Figures
from chalkdeck.games.journal import NotedMove, Reason
from chalkdeck.text.catalogue import Catalogue


@dataclass(frozen=True)
class DecisionRow:
    """A decision in words, for the screen, the team's page and the spreadsheet."""

    moves_before: int
    round: int
    player: str
    move: str
    reason: Reason
    judged: Judgement | None
    other_move: str


class Debrief:
    """Its odds are worked out one decision at a time, so that the page can answer in between.

    They are kept in `known`, which a class shares, so that a team's are worked out only once.
    """

    def __init__(self, played: MoveEntry, known: Figures) -> None:
        self.played, self._known = played, known
        match, open_hands = played.match, played.played_open and not played.log
        self.decisions = list(decisions(match, open_hands))
        self.judgements: dict[int, Judgement] = {}
        position = hashlib.sha256(json.dumps([played.values, match.seed, open_hands]).encode())
        self._keys = []
        for move in match.record.moves:
            position.update(f"{move}\n".encode())
            self._keys.append(position.hexdigest()[:24])
        self._take_known()

    @property
    def complete(self) -> bool:
        return len(self.judgements) == len(self.decisions)

    def judge_next(self) -> None:
        """Each device at a table begins with its own seat's, so they share the work."""
        self._take_known()
        own = self.played.log and self.played.log.own
        waiting = [each for each in self.decisions if each.moves_before not in self.judgements]
        for decision in sorted(waiting, key=lambda each: each.views[0].seat != own)[:1]:
            judged = self.judgements[decision.moves_before] = judge(decision)
            estimates = map(astuple, (judged.made, judged.other, judged.gap))
            kept = json.dumps([str(judged.other_move), *estimates])
            self._known[self._keys[decision.moves_before]] = kept

    def rows(self, say: Catalogue) -> list[DecisionRow]:
        names = self.played.names(say)
        reasons = self.played.journal.reasons(self.played.match.record.moves)
        rows = []
        for each in self.decisions:
            turn, view = each.moves_before, each.views[0]
            judged, move = self.judgements.get(turn), faces.describe_move(say, view, each.move)
            other = faces.describe_move(say, view, judged.other_move) if judged else ""
            reason = reasons.get(turn, Reason())
            rows.append(
                DecisionRow(turn, view.round, names[view.seat], move, reason, judged, other)
            )
        return rows

    def set_aside(self, say: Catalogue) -> list[tuple[str, str]]:
        """Each move that was taken back, with its reason."""
        played = self.played
        return [(describe_noted(say, played, each), each.reason.text) for each in played.set_aside]

    def report(self, say: Catalogue, reflection: str = "") -> Markup:
        played = self.played
        match, ends = played.match, round_ends(played.match)
        settings = match.settings
        return render(
            "care/debrief/report.html",
            say,
            settings=settings,
            seed=None if played.log and played.log.live else match.seed,
            names=played.names(say),
            ending=faces.ending(say, match.view(0)),
            ends=ends,
            chart=chart(say, ends, settings.by_level.rounds, settings.pack.top),
            money=accounts(match),
            rows=self.rows(say),
            set_aside=self.set_aside(say),
            reflection=reflection,
            games=MEASURING_GAMES,
            faces=faces,
            odds_words=odds_words,
            questions=say.section("care.questions").values(),
        )

    def _take_known(self) -> None:
        for turn in {each.moves_before for each in self.decisions} - self.judgements.keys():
            if kept := self._known.get(self._keys[turn]):
                move, *estimates = json.loads(kept)
                made, other, gap = (Estimate(*each) for each in estimates)
                self.judgements[turn] = Judgement(made, CARE.read_move(move), other, gap)


def describe_noted(say: Catalogue, played: MoveEntry, noted: NotedMove) -> str:
    match = played.played_out(noted.before)
    view = match.view(match.to_move or 0)
    move = noted.move and faces.describe_move(say, view, CARE.read_move(noted.move))
    parts = say("table.round", round=view.round), played.names(say)[view.seat], move
    return " · ".join(filter(None, parts))
