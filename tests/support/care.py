"""Care games in chosen positions, and whole ones."""

from dataclasses import replace

from hypothesis import strategies as st

from chalkdeck import load_pack
from chalkdeck.care.description import CARE_GAME
from chalkdeck.care.forecast.bots import Bot, choose
from chalkdeck.care.rules.cards import Case, Event, Service, Status
from chalkdeck.care.rules.game import CARE
from chalkdeck.care.rules.settings import Settings
from chalkdeck.care.rules.state import Markers
from chalkdeck.core.chance import Chance
from chalkdeck.core.match import Match, Record
from chalkdeck.games import saved_game

PACK = load_pack()
CASES = {case.id: case for case in PACK.cases}
SMALL_PACK = replace(PACK, services=PACK.services[:16])
ALWAYS, NEVER = frozenset(range(1, 7)), frozenset()
_ICONS = {status[0]: status for status in Status}


def card(name):
    """ "hm3" raises health and mood for 3. "f0" is a basic card, and "c2!" has the case's bonus."""
    cost = int("".join(filter(str.isdigit, name)))
    icons = tuple(_ICONS[letter] for letter in name if letter in _ICONS)
    return Service(name, icons, cost, basic=not cost, bonus="someone" if "!" in name else None)


def cards(names):
    return tuple(map(card, names.split()))


def position(
    *hands, deck="c1 " * 30, public="", budget=20, statuses=(5, 5, 5, 5), level=4, **others
):
    """A state whose dice always succeed and whose events do nothing, unless told otherwise."""
    pack = replace(PACK, satisfaction=(others.get("faces", ALWAYS),) * 4)
    settings = Settings(
        pack, Case("someone", level, statuses), len(hands), others.get("low_income", False)
    )
    return replace(
        CARE.start(settings, 0),
        hands=tuple(map(cards, hands)),
        deck=cards(deck),
        public=cards(public),
        markers=Markers(statuses, budget, level),
        events=others.get("events", (Event("quiet"),) * 11),
    )


def after(state, *moves):
    """The state after these moves, and what the last one set off."""
    happenings = ()
    for move in moves:
        state, happenings = CARE.apply(state, state.turn, CARE.read_move(move))
    return state, happenings


def any_settings():
    packs = st.sampled_from([PACK, SMALL_PACK])
    return st.builds(Settings, packs, st.sampled_from(PACK.cases), st.integers(1, 4), st.booleans())


def random_game(settings, seed):
    """Yields (state, move) before each move, and at last (state, None)."""
    state, chance = CARE.start(settings, seed), Chance(seed, "test")
    while not state.outcome:
        moves = CARE.legal_moves(CARE.view(state, state.turn))
        action = chance.pick(sorted({move.action for move in moves}))
        move = chance.pick([move for move in moves if move.action is action])
        yield state, move
        state, _ = CARE.apply(state, state.turn, move)
    yield state, None


def played(settings, seed, bot=Bot.PLANNER):
    match, chance = Match(CARE, Record(settings, seed)), Chance(seed, "bot")
    while (seat := match.to_move) is not None:
        match.play(choose(bot, match.view(seat), chance))
    return match


def ending_in(outcome, case, players):
    """The first game of the planner's, or for a loss of the random bot's, to end this way."""
    bot = Bot.PLANNER if outcome == "won" else Bot.RANDOM
    games = (played(Settings(PACK, CASES[case], players), seed, bot) for seed in range(500))
    return next(match for match in games if match.view(0).outcome == outcome)


def saved(match):
    """A match with the built-in cards, as its page stores it."""
    plan, agreed = CARE_GAME.plan(CARE_GAME), match.settings
    plan.values |= {"players": agreed.players, "low_income": agreed.low_income}
    plan.values["case"], plan.seed = agreed.case.id, str(match.seed)
    in_play = plan.deal()
    in_play.follow(match.record.moves, in_play.seats)
    in_play.step = None
    return saved_game.write(in_play)
