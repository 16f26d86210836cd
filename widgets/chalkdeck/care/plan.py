"""The next care game, as far as it has been chosen on the set-up screen."""

from dataclasses import dataclass, field

from chalkdeck.care.pack import fingerprint, reading
from chalkdeck.care.pack.schema import PackFile
from chalkdeck.care.rules.cards import Case, Pack
from chalkdeck.care.rules.game import CARE
from chalkdeck.care.rules.settings import PLAYERS, Mode, Settings, drawn_case
from chalkdeck.care.saved_game import CareGame
from chalkdeck.core.chance import MAX_SEED
from chalkdeck.core.errors import Refused
from chalkdeck.core.match import Match, Record
from chalkdeck.core.typed import whole_number
from chalkdeck.games.page import fresh_seed
from chalkdeck.kit.page.address import Address
from chalkdeck.practice.codes import CareDeal


@dataclass
class Plan:
    cards: PackFile = field(default_factory=reading.builtin)
    case: str | None = None
    """None lets the seed draw one."""
    players: int = 1
    names: list[str] = field(default_factory=lambda: [""] * PLAYERS[-1])
    low_income: bool = False
    covered: bool = False
    all_at_once: bool = False
    seed: str = field(default_factory=lambda: str(fresh_seed()))
    """As typed."""

    def take_up(self, address: Address) -> None:
        asked = address.values
        self.case, self.players = asked.get("case"), asked.get("players", self.players)
        self.low_income = asked.get("mode") is Mode.LOW_INCOME
        self.seed = str(asked.get("seed", self.seed))

    def deal_as(self, deal: CareDeal) -> CareGame:
        """The game that a lesson code names. Raises `Refused` if it needs another pack."""
        cards, case = fingerprint.cards_for(deal, self.cards)
        named = Plan(cards, case.id, deal.players, low_income=deal.low_income, seed=str(deal.seed))
        return named.deal()

    def follow(self, game: CareGame) -> None:
        """Take up a game's choices, but not its seed."""
        settings = game.match.settings
        self.case, self.players, self.low_income = (
            settings.case.id,
            settings.players,
            settings.low_income,
        )
        self.names[: settings.players] = game.names
        self.covered, self.all_at_once, self.seed = (
            game.covered,
            game.all_at_once,
            str(fresh_seed()),
        )

    @property
    def pack(self) -> Pack:
        return reading.cards_of(self.cards)

    def deal(self) -> CareGame:
        """Raises `Refused` if the plan cannot be dealt."""
        try:
            seed = whole_number(self.seed, 0, MAX_SEED)
        except Refused:
            raise Refused("bad_seed") from None
        cards = self.pack
        case = self.chosen_case() or drawn_case(cards, seed)
        match = Match(CARE, Record(Settings(cards, case, self.players, self.low_income), seed))
        names = tuple(name.strip() for name in self.names[: self.players])
        return CareGame(self.cards, match, names, self.covered, self.all_at_once)

    def chosen_case(self) -> Case | None:
        return next((case for case in self.pack.cases if case.id == self.case), None)
