"""Each parser, given one damaged input. It may refuse, in words that every language has."""

import re
from contextlib import contextmanager
from dataclasses import replace

from chalkdeck import Columns, Sum, diagnose, explain
from chalkdeck.arithmetic.rules.game import ARITHMETIC
from chalkdeck.care.pack import reading
from chalkdeck.care.pack.mistakes import FaultyPack
from chalkdeck.care.rules.game import CARE
from chalkdeck.care.rules.settings import Settings
from chalkdeck.classroom import class_lists as roster
from chalkdeck.classroom.store.paper import read_answer
from chalkdeck.classroom.teacher.report import written_files
from chalkdeck.core import fragment
from chalkdeck.core.errors import Refused
from chalkdeck.core.number_cards import Card, read_action
from chalkdeck.core.typed import whole_number
from chalkdeck.known_games import GAMES
from chalkdeck.pages import hosts
from chalkdeck.practice import codes, problem_list, progress
from chalkdeck.practice.hand_in import chat, line
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.page.homework import problems_of
from chalkdeck.practice.sheets import Drill, Sheet
from chalkdeck.practice.work import Child
from chalkdeck.practice.worksheets.worksheet import worksheet
from chalkdeck.sums.blank_columns import blank_columns
from chalkdeck.sums.pictures.causes import cause_slide
from chalkdeck.text.catalogue import catalogue
from chalkdeck.text.languages import LANGUAGES, read_language
from tests.fuzz import mangling, samples
from tests.support.games import dealt_by

SAYS = [catalogue(language) for language in LANGUAGES]
SHEET = Sheet(count=16)


@contextmanager
def may_refuse():
    try:
        yield
    except Refused as refused:
        sentences = [say.refusal(refused) for say in SAYS]
    except FaultyPack as faulty:
        sentences = [each.describe(say, "a.toml") for each in faulty.mistakes for say in SAYS]
    else:
        return
    assert sentences
    assert all(sentences)


def typed_text(dice):
    text = mangling.text(dice, dice.choice(samples.TYPED))
    for read in (Card.parse, read_action, read_language, codes.read):
        with may_refuse():
            read(text)
    with may_refuse():
        assert 0 <= whole_number(text, 0, 999) <= 999


def sums(dice):
    say, text = dice.choice(SAYS), dice.choice(samples.SUMS)
    with may_refuse():
        asked = Sum.parse(mangling.text(dice, text) if dice.random() < 0.7 else text)
        assert Sum.parse(str(asked)) == asked
        assert explain(asked, language=say.language).answer == asked.answer
        with may_refuse():
            causes = diagnose(asked, mangling.text(dice, dice.choice(["53", "6 r 8", "2,254"])))
            assert all(cause_slide(say, each, with_answer=True).sentence for each in causes)
        blank_columns(asked)
        columns = Columns(asked, language=say.language)
        keys = [*"0123456789", "enter", "erase", "left", "right", "up", "down"]
        for _ in range(30):
            odd = dice.random() < 0.1
            taps = [("key", dice.choice(keys))] * 3 + [("pick", dice.randrange(-1, 30))]
            intent, value = dice.choice(taps)
            columns._handle(intent, dice.choice(mangling.ODD_VALUES) if odd else value)
            assert not columns.marking.right or columns.marking.solution == asked.solution


def moves(dice):
    text = mangling.text(dice, dice.choice(["×3 12", "use 0 gift @1 +3", "pick bathing lunch"]))
    for game in (ARITHMETIC, CARE):
        with may_refuse():
            game.read_move(text)


def lesson_codes(dice):
    with may_refuse():
        activity = codes.read(samples.any_code(dice, "WWWXXPQAZ"))
        assert codes.read(codes.write(activity)) == activity
        match activity:
            case Sheet():
                assert len(activity.problems) == activity.count
                assert all(Attempt(each, each.solution).right for each in activity.problems)
                assert activity.example.solution
            case Drill():
                Child(dice.randrange(1000), "Mei").take_up(activity)
    for game in GAMES.values():
        with may_refuse():
            dealt_by(game, samples.any_code(dice, game.symbols))


def problem_lists(dice):
    listed = problem_list.read(mangling.file(dice, dice.choice(samples.PROBLEMS)))
    assert all(fault.describe(say) for fault in listed.faults[:9] for say in SAYS)
    assert problem_list.read(problem_list.write(listed.problems)).problems == listed.problems
    if listed.problems and dice.random() < 0.1:
        assert worksheet(dice.choice(SAYS), listed, versions=2, readings=True)


def packs(dice):
    sound = samples.PACK.replace("\n", "\nadds_to_builtin = true\n", dice.randrange(2))
    with may_refuse():
        cards = reading.cards_of(reading.read(reading.text_of(mangling.file(dice, sound))))
        CARE.start(Settings(cards, cards.cases[-1], dice.randint(1, 4)), 0)


def class_lists(dice):
    sound = dice.choice([*samples.CLASS_LISTS, samples.WORKBOOK])
    with may_refuse():
        listed = roster.read(mangling.file(dice, sound))
        assert all(note.describe(say) for note in listed.notes for say in SAYS)
        assert all(0 < len(each.name.encode().decode()) <= 40 for each in listed.pupils)
        assert len({each.seat for each in listed.pupils}) == len(listed.pupils) > 0


def hand_ins(dice):
    data = mangling.stored(dice, samples.PROGRESS).encode(dice.choice(mangling.ENCODINGS[:4]))
    with may_refuse():
        children = progress.read_file("a.json", data)
        assert progress.read_file("a.json", progress.write(children).encode()) == children


def written_hand_ins(dice):
    data = mangling.stored(dice, samples.WRITING).encode(errors="replace")
    with may_refuse():
        work = written_files.read("a.json", data)
        assert not work or written_files.senders(work)


def hand_in_lines(dice):
    """Damage on the way, and then what a forger could put behind a right check."""
    sound = chat.find(samples.LINES).hand_ins
    found = chat.find(mangling.text(dice, samples.LINES))
    assert all(each in sound for each in found.hand_ins)
    assert all(say.refusal(each.refused) for each in found.faults for say in SAYS)
    data = mangling.stored(dice, dice.choice(samples.UNPACKED_LINES)).encode(errors="replace")
    for each in chat.find(line._packed(data)).hand_ins:
        assert chat.find(line.write(each)).hand_ins[0].lesson == each.lesson
        # A lesson takes a longer name than the practice page does.
        child = replace(each.child, name=each.child.name[: progress.LONGEST_NAME])
        assert progress.read(progress.write([each.child])) == [child]


def homework_links(dice):
    sound = samples.LINK.partition("#")[2]
    with may_refuse():
        assert fragment.read(mangling.text(dice, sound)) == fragment.read(sound)
    forged = fragment.Homework("problems", mangling.text(dice, dice.choice(samples.PROBLEMS)))
    with may_refuse():
        assert problems_of(fragment.read(forged.fragment))


def link_hosts(dice):
    known = hosts.read(mangling.stored(dice, samples.sample("repository-2.json")))
    assert known is None or hosts.read(hosts.write(known)) == known
    host = dice.choice(list(hosts.Host))
    with may_refuse():
        root = hosts.read_address(host, mangling.text(dice, "https://a.example/b/c.html?d#e"))
        assert host is hosts.Host.BINDER or re.fullmatch(r"https?://[^\s\"<>?#]+/", root)


def paper_answers(dice):
    problem = dice.choice(SHEET.problems)
    sound = dice.choice([problem.solution, problem.cards[:2], problem.cards])
    with may_refuse():
        answer = read_answer(problem, mangling.text(dice, " ".join(map(str, sound))))
        attempt = Attempt(problem, answer)
        assert progress.read_attempt(progress.write_attempt(attempt)).right == attempt.right


PARSERS = [
    typed_text,
    sums,
    moves,
    lesson_codes,
    problem_lists,
    packs,
    class_lists,
    hand_ins,
    written_hand_ins,
    hand_in_lines,
    homework_links,
    link_hosts,
    paper_answers,
]
