"""Every care team of a class, from its live tables and from its hand-ins."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from functools import partial

from chalkdeck.care.debrief.report import Debrief
from chalkdeck.care.debrief.team_page import TeamPage
from chalkdeck.care.description import CARE_GAME
from chalkdeck.care.table.move_entry import MoveEntry
from chalkdeck.classroom.place import Place
from chalkdeck.classroom.report.export import date_of
from chalkdeck.classroom.store import activities, classes, tables, writings
from chalkdeck.classroom.store.answers import AnswerSource
from chalkdeck.classroom.store.classes import Pupil
from chalkdeck.classroom.store.database import Database
from chalkdeck.classroom.store.journals import ClassFigures
from chalkdeck.games import saved_game
from chalkdeck.games.controller import GameController
from chalkdeck.text.catalogue import Catalogue


@dataclass(frozen=True)
class Team:
    meeting: str
    """In words. The teams of one meeting are printed together."""
    time: int
    reflections: dict[Pupil, str]
    """For every member. A team that hands in has one between them."""
    page: TeamPage


class CareTeams:
    """Keeps each team's debrief, so that a game is replayed only when it has changed."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._debriefs: dict[Hashable, Debrief] = {}

    def of(self, say: Catalogue, class_id: int) -> list[Team]:
        """Oldest meeting first. A table that has done nothing, or has no pupil left, is no team."""
        pupils = classes.by_id(self._db, class_id)
        teams = *self._at_tables(say, class_id, pupils), *self._handed_in(say, class_id, pupils)
        return sorted(teams, key=lambda team: team.time)

    def _at_tables(self, say: Catalogue, class_id: int, pupils: dict[int, Pupil]) -> Iterator[Team]:
        history = activities.history(self._db, class_id)
        for number, activity in enumerate((a for a in history if a.kind == CARE_GAME.name), 1):
            date = date_of(activity.started) if activity.started else ""
            meeting = say("team.meeting", number=number, date=date).strip(" ·")
            for table in tables.tables(self._db, activity.id):
                members = [pupils[seat.pupil] for seat in table.seats if seat.pupil in pupils]
                place = Place(self._db, activity, table)
                written = place.journal.reflections()
                if not (members and (table.turns or written)):
                    continue
                reflections = {each: written.get(each.id, "").strip() for each in members}
                page = TeamPage(
                    say("seat.group", seat=table.number),
                    list(map(str, members)),
                    self._debrief(class_id, table, place.follow),
                    [(each.name, text) for each, text in reflections.items() if text],
                    date,
                )
                yield Team(meeting, activity.started, reflections, page)

    def _handed_in(self, say: Catalogue, class_id: int, pupils: dict[int, Pupil]) -> Iterator[Team]:
        """Where a team has handed one game in again, the later file stands."""
        copies = defaultdict[str, list[writings.Writing]](list)
        for each in writings.under(self._db, class_id, AnswerSource.HAND_IN, writings.GAME):
            if each.pupil in pupils:
                copies[each.key].append(each)
        latest = {}
        for key, held in copies.items():
            read = partial(saved_game.read, CARE_GAME, held[0].text)
            debrief = self._debrief(class_id, key, read)
            members = tuple(sorted((pupils[each.pupil] for each in held), key=lambda p: p.seat))
            match = debrief.played.match
            latest[members, match.seed, match.record.moves] = debrief, held[0].time
        for number, ((members, *_), (debrief, time)) in enumerate(latest.items(), 1):
            text, date = debrief.played.own_journal.reflected.strip(), date_of(time)
            title, names = say("team.handed_in", number=number), list(map(str, members))
            page = TeamPage(title, names, debrief, [("", text)] * bool(text), date)
            meeting = say("team.all_handed_in", date=date[:10])
            yield Team(meeting, time, dict.fromkeys(members, text), page)

    def _debrief(self, class_id: int, key: Hashable, game: Callable[[], GameController]) -> Debrief:
        if (class_id, key) not in self._debriefs:
            played = game()
            assert isinstance(played, MoveEntry)
            self._debriefs[class_id, key] = Debrief(played, ClassFigures(self._db, class_id))
        return self._debriefs[class_id, key]
