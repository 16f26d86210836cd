"""What must not grow with time: a kernel, a move in a long game, and a report on many answers."""

import multiprocessing
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from random import Random
from statistics import median

import psutil
from ipywidgets.widgets import widget

from chalkdeck import ArithmeticPage
from chalkdeck.arithmetic import Operator, result
from chalkdeck.arithmetic.bots import Bot
from chalkdeck.arithmetic.rules.deck import deck
from chalkdeck.arithmetic.rules.game import ARITHMETIC
from chalkdeck.arithmetic.rules.moves import PlayCard
from chalkdeck.arithmetic.rules.settings import Mode, Settings
from chalkdeck.arithmetic.simulation import matches
from chalkdeck.classroom.report.findings import report
from chalkdeck.classroom.store import answers, classes
from chalkdeck.classroom.store.answers import AnswerSource
from chalkdeck.classroom.store.database import Database
from chalkdeck.core.match import Match, Record
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.problems import Problem
from tests.benchmarks.figure import Figure
from tests.support import games
from tests.support.kernel import Visitor

MOVES, SETTLING = 5000, 500
ENDLESS = Settings(3, Mode.ENDLESS)
PUPILS, YEAR = 30, 2000
SAMPLES = 40


def afresh(function, *arguments):
    """In a process of its own, with no caches filled and no freed memory to hide growth in."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as processes:
        return processes.submit(function, *arguments).result()


def seconds(function, *arguments):
    start = time.process_time()
    function(*arguments)
    return time.process_time() - start


def growth_over_many_moves():
    """Of the memory, as a ratio, and of the number of live widgets."""
    visitor, me = Visitor(ArithmeticPage(), "mode=endless&players=3&seed=1"), psutil.Process()
    widgets = len(widget._instances)
    visitor.make_moves(SETTLING)
    memory = me.memory_info().rss
    visitor.make_moves(MOVES)
    return me.memory_info().rss / memory, len(widget._instances) - widgets


def usual_length():
    games = matches(ENDLESS, [Bot.RANDOM] * ENDLESS.players, 51, seed=1)
    return median(len(each.turns) for each in games)


def one_long_round(length):
    """Players who see every hand, and think again whenever someone would be stuck."""
    ways = [(ARITHMETIC.start(ENDLESS, 1), ())]
    while len(ways[-1][1]) < length:
        state, moves = ways.pop()
        for move in ARITHMETIC.legal_moves(ARITHMETIC.view(state, state.turn)):
            if isinstance(move, PlayCard):
                ways.append((ARITHMETIC.apply(state, state.turn, move)[0], (*moves, str(move))))
    return Record(ENDLESS, 1, ways[-1][1])


def long_game():
    """A move and a resume after ten times the usual length, each over the same at that length."""
    usual = usual_length()
    record = one_long_round(10 * usual + SAMPLES + 1)

    def resume_and_move(length):
        so_far = Record(record.settings, record.seed, record.moves[:length])
        saved, page = games.saved(Match(ARITHMETIC, so_far)), ArithmeticPage()
        start = time.process_time()
        visitor = Visitor(page, saved=saved)
        return time.process_time() - start, seconds(visitor.make_moves, 1)

    pairs = [
        (*resume_and_move(usual + n), *resume_and_move(10 * usual + n)) for n in range(SAMPLES)
    ]
    resume, move, late_resume, late_move = map(median, zip(*pairs, strict=True))
    return usual, late_move / move, late_resume / resume


def record_answers(path, each):
    """Four in five are right, and the rest are near misses or anything at all."""
    chance, cards = Random(1), deck(frozenset(Operator))
    sums = [(n, card) for n in range(51) for card in cards if result(n, card) is not None]
    with closing(Database(path)) as db, db.writing():
        room = classes.add_class(db, "Class", [(seat, "Pupil") for seat in range(1, PUPILS + 1)])
        for pupil in classes.pupils(db, room):
            for at in range(each):
                number, card = chance.choice(sums)
                given = right = result(number, card)
                if chance.random() < 0.2:
                    given = chance.choice([right + 1, right + 10, chance.randrange(100)])
                attempt = Attempt(Problem.playing(number, [card]), (given,))
                answers.log(db, pupil.id, AnswerSource.PRACTICE, str(at), attempt)


def report_seconds(path):
    with closing(Database(path)) as db:
        return seconds(report, db, classes.current_class(db).id)


def measure(folder):
    memory, widgets = afresh(growth_over_many_moves)
    usual, move, resume = afresh(long_game)
    for years in (1, 10):
        record_answers(folder / f"{years}.sqlite", years * YEAR)
    one, ten = (afresh(report_seconds, folder / f"{years}.sqlite") for years in (1, 10))
    return [
        Figure("memory_growth", f"Memory after {MOVES:,} moves, over before", memory, most=1.05),
        Figure("new_widgets", "  new live widgets", widgets, most=0),
        Figure("usual_moves", "A usual Endless game, moves", usual),
        Figure("late_move_ratio", "  a move at ten times that", move, most=1.1),
        Figure("late_resume_ratio", "  a resume at ten times that", resume, most=10),
        Figure("report_s", "A report on a year's answers, s", one),
        Figure("report_ratio", "  on ten years'", ten / one, most=12),
    ]
