"""The care table: the kit's widgets, composed over one sitting."""

from collections.abc import Hashable
from dataclasses import replace

from chalkdeck.care.case_card import CaseCard
from chalkdeck.care.event_card import EventCard
from chalkdeck.care.pictures import faces, slides, statuses
from chalkdeck.care.rules.cards import STATUSES, Event, Service
from chalkdeck.care.rules.state import Choice, Outcome, Phase
from chalkdeck.care.table import controls
from chalkdeck.care.table.move_entry import MoveEntry, Stage
from chalkdeck.games.view import GameView
from chalkdeck.kit.budget import Budget
from chalkdeck.kit.choices import Choices
from chalkdeck.kit.hand import Hand
from chalkdeck.kit.note import Note
from chalkdeck.kit.players import Player, Players
from chalkdeck.kit.status_tracks import StatusTracks
from chalkdeck.kit.steps import Steps
from chalkdeck.text.catalogue import Catalogue


class CareView(GameView, layout="care-table"):
    """Shows a sitting and passes taps on to it. Its widgets are made once and updated in place."""

    sitting: MoveEntry

    def __init__(self) -> None:
        self.players, self.phases, self.note, self.banner = Players(), Note(), Note(), Note()
        self.case, self.tracks, self.budget = CaseCard(brief=True), StatusTracks(), Budget()
        self.hand, self.public, self.event, self.steps = Hand(), Hand(), EventCard(), Steps()
        self.status = Note()
        self.bar, self.dialog = Choices(), Choices(modal=True, visible=False)
        self._explained: Hashable = None
        super().__init__(
            players=self.players,
            phases=self.phases,
            status=self.status,
            case=self.case,
            tracks=self.tracks,
            budget=self.budget,
            banner=self.banner,
            note=self.note,
            hand=self.hand,
            public=self.public,
            event=self.event,
            bar=self.bar,
            steps=self.steps,
            dialog=self.dialog,
        )
        self.hand.on_pick(lambda _: self.sitting.pick(self.hand.selected or 0, public=False))
        self.public.on_pick(lambda _: self.sitting.pick(self.public.selected or 0, public=True))
        self.hand.on_uncover(lambda: setattr(self.sitting, "uncovered", True))
        self.steps.on_step(self._step_to)

    def draw(self, say: Catalogue) -> None:
        self._draw_markers(say)
        self._draw_players(say)
        self._draw_words(say)
        if self.sitting.stage is Stage.REVIEW:
            self._draw_round(say)
        else:
            self._draw_hands(say)
        self._draw_steps(say)

    def _step_to(self, index: int) -> None:
        if self.sitting.stage is Stage.REVIEW:
            self.sitting.game.step = index

    def _draw_markers(self, say: Catalogue) -> None:
        settings, (now, before) = self.sitting.view.settings, self.sitting.markers()
        self.case.case = settings.case
        self.tracks.tracks = [
            statuses.track(say, *marker, settings.pack.top)
            for marker in zip(STATUSES, now.statuses, before.statuses, strict=True)
        ]
        start, change = settings.by_level.budget, now.budget - before.budget
        self.budget.update(value=now.budget, start=start, change=change, level=now.level)

    def _draw_players(self, say: Catalogue) -> None:
        sitting, view = self.sitting, self.sitting.view
        choosing = sitting.stage not in (Stage.REVIEW, Stage.OVER)

        def badge(seat: int) -> str:
            chosen: list[Choice] = [each for each in view.choices if each.seat == seat]
            if chosen:
                return say(f"care.chose.{chosen[-1].action}")
            return say("care.holds_subsidy") if choosing and view.players[seat].due else ""

        self.players.update(
            players=[
                Player(name, badge=badge(seat)) for seat, name in enumerate(sitting.names(say))
            ],
            turn=view.turn if choosing else None,
            enabled=choosing and not sitting.game.covered,
        )

    def _draw_words(self, say: Catalogue) -> None:
        sitting, view, step = self.sitting, self.sitting.view, self.sitting.game.step
        over, warning = sitting.stage is Stage.OVER, sitting.stage is Stage.WARNING
        phase = Phase.CHOOSE if step is None else sitting.last_round[step].phase
        shown = view.round - (step is not None and not view.outcome)
        self.phases.update(
            title=say("care.round", round=shown, rounds=view.settings.by_level.rounds),
            lines=[say(f"care.phase.{each}") for each in Phase],
            current=None if over else list(Phase).index(phase),
        )
        self.status.lines = [sitting.caption(say)]
        self.note.update(
            visible=not over,
            lines=[] if over else controls.instruction(say, sitting),
            icon="info" if warning else "",
            tone="care" if warning else "plain",
        )
        title, story = faces.ending(say, view) if over else ("", [])
        tone = "good" if view.outcome is Outcome.WON else "plain"
        self.banner.update(visible=over, title=title, lines=story, tone=tone)

    def _draw_hands(self, say: Catalogue) -> None:
        sitting, view, stage = self.sitting, self.sitting.view, self.sitting.stage
        name = sitting.names(say)[view.seat]
        self.event.update(visible=False, event=None)
        self.hand.update(
            visible=stage is not Stage.OVER and bool(view.hand or stage is not Stage.WAITING),
            cards=[faces.service_face(say, card, view.settings) for card in view.hand],
            covered=stage in (Stage.COVERED, Stage.OVER),
            enabled=stage in (Stage.COVERED, Stage.CHOOSE, Stage.WAITING),
            selected=sitting.picked,
            label=say("table.cover" if stage is Stage.COVERED else "table.hand", name=name),
        )
        public = (faces.service_face(say, card, view.settings) for card in view.public)
        self.public.update(
            visible=stage is not Stage.OVER,
            cards=[replace(face, note=say("care.public")) for face in public],
            enabled=stage is Stage.CHOOSE,
            selected=sitting.picked_public,
            label=say("care.public_cards"),
        )

    def _draw_round(self, say: Catalogue) -> None:
        """The cards that have been turned over so far, and the event once it is reached."""
        sitting = self.sitting
        *_, now = so_far = sitting.last_round[: (sitting.game.step or 0) + 1]
        served = (each for each in so_far if not each.dice and each.step.kind != "discard")
        cards = [each.card for each in served if isinstance(each.card, Service)]
        self.hand.update(
            visible=True,
            cards=[faces.service_face(say, card, sitting.view.settings) for card in cards],
            covered=False,
            enabled=False,
            selected=len(cards) - 1 if cards and now.card is cards[-1] else None,
            label=say("care.phase.carry_out"),
        )
        self.public.visible = False
        event = now.card if isinstance(now.card, Event) else None
        self.event.update(visible=bool(event), event=event)

    def _draw_steps(self, say: Catalogue) -> None:
        sitting, view = self.sitting, self.sitting.view
        self.steps._leads = sitting.stage is Stage.REVIEW
        if sitting.stage in (Stage.REVIEW, Stage.OVER):
            if self._explained != (subject := (say.language, sitting, sitting.revision)):
                names, self._explained = sitting.names(say), subject
                self.steps.slides = [
                    slides.slide(say, view.settings, h, names) for h in sitting.last_round
                ]
                self.steps.index = len(self.steps.slides) - 1
            if sitting.game.step is not None:
                self.steps.index = sitting.game.step
            return

        tapped = [(view.hand, sitting.picked), (view.public, sitting.picked_public)]
        tapped = tapped[::-1] if sitting.public_last else tapped
        cards = [
            cards[at]
            for cards, at in tapped
            if at is not None and sitting.stage is not Stage.COVERED
        ]
        self._explained = None
        self.steps.slides = [slides.about_card(say, view.settings, card) for card in cards[:1]]
        names, needs = sitting.names(say), faces.case_sections(say, view.settings.case)[-2:]
        face_up = [
            (names[c.seat], faces.describe_choice(say, c)) for c in view.choices if c.discarded
        ]
        self.steps.placeholder = "\n\n".join(
            say("care.labelled", label=a, text=b) for a, b in face_up or needs
        )
