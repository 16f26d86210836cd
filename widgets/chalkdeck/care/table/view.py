"""The care table: the kit's widgets, composed over a game in play."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from chalkdeck.care.case_card import CaseCard
from chalkdeck.care.debrief.screen import DebriefScreen
from chalkdeck.care.event_card import EventCard
from chalkdeck.care.pictures import faces, slides, statuses
from chalkdeck.care.rules.cards import STATUSES, Event, Service
from chalkdeck.care.rules.state import Choice, Outcome, Phase
from chalkdeck.care.table import controls, dialogs
from chalkdeck.care.table.move_entry import MoveEntry, Stage
from chalkdeck.care.table.reasons_dialog import ReasonsDialog, reason_button
from chalkdeck.games.controller import GameController
from chalkdeck.games.journal import Way
from chalkdeck.games.view import GameView
from chalkdeck.kit.budget import Budget
from chalkdeck.kit.controls import Button, action
from chalkdeck.kit.dialog import Content
from chalkdeck.kit.hand import Hand
from chalkdeck.kit.note import Note
from chalkdeck.kit.players import Player
from chalkdeck.kit.status_tracks import StatusTracks
from chalkdeck.kit.steps import Steps
from chalkdeck.text.catalogue import Catalogue


class CareView(GameView, layout="care-table"):
    controller: MoveEntry
    BOT_SECONDS, FOR_ADULTS = 1.0, True

    def __init__(self) -> None:
        self.phases, self.case = Note(), CaseCard(brief=True)
        self.tracks, self.budget = StatusTracks(), Budget()
        self.hand, self.public, self.event, self.steps = Hand(), Hand(), EventCard(), Steps()
        self._explained: Hashable = None
        super().__init__(
            self.steps,
            DebriefScreen(),
            phases=self.phases,
            case=self.case,
            tracks=self.tracks,
            budget=self.budget,
            hand=self.hand,
            public=self.public,
            event=self.event,
        )
        self.players.on_pick(lambda _: self._read(dialogs.hands))
        self.hand.on_pick(lambda _: self.controller.pick(self.hand.selected or 0, public=False))
        self.public.on_pick(lambda _: self.controller.pick(self.public.selected or 0, public=True))
        self.hand.on_uncover(lambda: setattr(self.controller, "uncovered", True))
        self.steps.on_step(self._step_to)

    def sit(self, controller: GameController) -> None:
        super().sit(controller)
        controller.on_move = self._moved

    def situation(self) -> Hashable:
        """A move on another device must not drop the keys of a reason that is being typed."""
        writing = isinstance(self._dialog, ReasonsDialog)
        return (self.controller, self._dialog) if writing else super().situation()

    def introduce(self) -> None:
        self._read(dialogs.case)

    def menu_buttons(self, say: Catalogue) -> list[Button]:
        entry = self.controller
        buttons = list(controls.other_ways(say, entry, self._switch_to))
        if entry.last_round and entry.stage is not Stage.REVIEW:
            buttons.append(action(say, "last-round", partial(self._read, dialogs.last_round)))
        return buttons

    def _switch_to(self, way: Way) -> None:
        self.controller.switch_to(way)
        self.show(None)

    def _read(self, dialog: Callable[[Catalogue, MoveEntry], Content]) -> None:
        self.show(lambda say: dialog(say, self.controller))

    def _moved(self) -> None:
        if self.controller.step is not None and self.controller.options["all_at_once"]:
            self._show_all()

    def _show_all(self) -> None:
        self.controller.step = len(self.controller.last_round) - 1
        self._read(dialogs.last_round)

    def _draw_game(self, say: Catalogue, after_game: tuple[Button, ...]) -> None:
        self._draw_markers(say)
        self._draw_players(say)
        self._draw_words(say)
        if self.controller.stage is Stage.REVIEW:
            self._draw_round(say)
        else:
            self._draw_hands(say)
        self._draw_steps(say)

    def _tools(self, say: Catalogue, undo: tuple[Button, ...]) -> tuple[Button, ...]:
        aid = action(say, "aid", partial(self._read, dialogs.aid))
        case = action(say, "case", partial(self._read, dialogs.case))
        return *undo, aid, case, *reason_button(say, self.controller, self.show)

    def _turn_buttons(self, say: Catalogue, after_game: tuple[Button, ...]) -> tuple[Button, ...]:
        if self.controller.stage is Stage.OVER:
            return after_game
        return tuple(controls.for_the_turn(say, self.controller, self._show_all))

    def _bot_may_go(self) -> bool:
        """Else a table of bots would be over before it was seen."""
        return self.controller.stage is not Stage.REVIEW

    def _step_to(self, index: int) -> None:
        if self.controller.stage is Stage.REVIEW:
            self.controller.step = index

    def _draw_markers(self, say: Catalogue) -> None:
        settings, (now, before) = self.controller.view.settings, self.controller.markers()
        self.case.case = settings.case
        self.tracks.tracks = [
            statuses.track(say, *marker, settings.pack.top)
            for marker in zip(STATUSES, now.statuses, before.statuses, strict=True)
        ]
        start, change = settings.by_level.budget, now.budget - before.budget
        self.budget.update(value=now.budget, start=start, change=change, level=now.level)

    def _draw_players(self, say: Catalogue) -> None:
        entry, view = self.controller, self.controller.view
        choosing = entry.stage not in (Stage.REVIEW, Stage.OVER)

        def badge(seat: int) -> str:
            chosen: list[Choice] = [each for each in view.choices if each.seat == seat]
            if chosen:
                return say(f"care.chose.{chosen[-1].action}")
            return say("care.holds_subsidy") if choosing and view.players[seat].due else ""

        self.players.update(
            players=[Player(name, badge=badge(seat)) for seat, name in enumerate(entry.names(say))],
            turn=view.turn if choosing else None,
            enabled=choosing and entry.open_hands,
        )

    def _draw_words(self, say: Catalogue) -> None:
        entry, view, step = self.controller, self.controller.view, self.controller.step
        over, warning = entry.stage is Stage.OVER, entry.stage is Stage.WARNING
        phase = Phase.CHOOSE if step is None else entry.last_round[step].phase
        shown = view.round - (step is not None and not view.outcome)
        self.phases.update(
            title=say("care.round", round=shown, rounds=view.settings.by_level.rounds),
            lines=[say(f"care.phase.{each}") for each in Phase],
            current=None if over else list(Phase).index(phase),
        )
        self.status.lines = [entry.caption(say)]
        self.note.update(
            visible=not over,
            lines=[] if over else controls.instruction(say, entry),
            icon="info" if warning else "",
            tone="care" if warning else "plain",
        )
        title, story = faces.ending(say, view) if over else ("", [])
        tone = "good" if view.outcome is Outcome.WON else "plain"
        self.banner.update(visible=over, title=title, lines=story, tone=tone)

    def _draw_hands(self, say: Catalogue) -> None:
        entry, view, stage = self.controller, self.controller.view, self.controller.stage
        name = entry.names(say)[view.seat]
        self.event.update(visible=False, event=None)
        self.hand.update(
            visible=stage is not Stage.OVER and bool(view.hand or stage is not Stage.WAITING),
            cards=[faces.service_face(say, card, view.settings) for card in view.hand],
            covered=stage in (Stage.COVERED, Stage.OVER),
            enabled=stage in (Stage.COVERED, Stage.CHOOSE, Stage.WAITING),
            selected=entry.picked,
            label=say("table.cover" if stage is Stage.COVERED else "table.hand", name=name),
        )
        public = (faces.service_face(say, card, view.settings) for card in view.public)
        self.public.update(
            visible=stage is not Stage.OVER,
            cards=[replace(face, note=say("care.public")) for face in public],
            enabled=stage is Stage.CHOOSE,
            selected=entry.picked_public,
            label=say("care.public_cards"),
        )

    def _draw_round(self, say: Catalogue) -> None:
        """The cards that have been turned over so far, and the event once it is reached."""
        entry = self.controller
        *_, now = so_far = entry.last_round[: (entry.step or 0) + 1]
        served = (each for each in so_far if not each.dice and each.step.kind != "discard")
        cards = [each.card for each in served if isinstance(each.card, Service)]
        self.hand.update(
            visible=True,
            cards=[faces.service_face(say, card, entry.view.settings) for card in cards],
            covered=False,
            enabled=False,
            selected=len(cards) - 1 if cards and now.card is cards[-1] else None,
            label=say("care.phase.carry_out"),
        )
        self.public.update(visible=False, enabled=False)
        event = now.card if isinstance(now.card, Event) else None
        self.event.update(visible=bool(event), event=event)

    def _draw_steps(self, say: Catalogue) -> None:
        entry, view = self.controller, self.controller.view
        self.steps._leads = entry.stage is Stage.REVIEW
        if entry.stage in (Stage.REVIEW, Stage.OVER):
            if self._explained != (subject := (say.language, entry, entry.revision)):
                names, self._explained = entry.names(say), subject
                self.steps.slides = [
                    slides.slide(say, view.settings, h, names) for h in entry.last_round
                ]
                self.steps.index = len(self.steps.slides) - 1
            if entry.step is not None:
                self.steps.index = entry.step
            return

        tapped = [(view.hand, entry.picked), (view.public, entry.picked_public)]
        tapped = tapped[::-1] if entry.public_last else tapped
        cards = [
            cards[at] for cards, at in tapped if at is not None and entry.stage is not Stage.COVERED
        ]
        self._explained = None
        self.steps.slides = [slides.about_card(say, view.settings, card) for card in cards[:1]]
        names, needs = entry.names(say), faces.case_sections(say, view.settings.case)[-2:]
        face_up = [
            (names[c.seat], faces.describe_choice(say, c)) for c in view.choices if c.discarded
        ]
        self.steps.placeholder = "\n\n".join(
            say("care.labelled", label=a, text=b) for a, b in face_up or needs
        )
