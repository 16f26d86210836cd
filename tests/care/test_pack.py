import itertools
import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chalkdeck.care.pack import case_form, reading
from chalkdeck.care.pack.mistakes import FaultyPack
from chalkdeck.care.pictures import faces
from chalkdeck.care.rules.game import CARE
from chalkdeck.care.rules.settings import Settings
from chalkdeck.care.rules.state import Markers, Outcome
from chalkdeck.text.catalogue import catalogue
from chalkdeck.text.languages import LANGUAGES
from tests.support.care import PACK

SAMPLE = (Path(__file__).parents[1] / "samples" / "pack-1.toml").read_text("utf-8")


def loaded(data):
    return reading.cards_of(
        reading.read(reading.text_of(data if isinstance(data, bytes) else data.encode()))
    )


def mistakes(data, language="en"):
    with pytest.raises(FaultyPack) as faulty:
        loaded(data)
    return [mistake.describe(catalogue(language), "mine.toml") for mistake in faulty.value.mistakes]


def test_the_built_in_pack_is_whole():
    assert PACK.counts == {"cases": 7, "services": 82, "basics": 20, "events": 54}
    assert sorted(case.level for case in PACK.cases) == list(range(2, 9))
    assert len({case.portrait for case in PACK.cases}) == 7
    assert sum(card.only is not None for card in PACK.basics) == 6
    codes = {card.code for card in PACK.services}
    assert len(codes) == len({card.id for card in PACK.services}) >= 50
    assert all(re.fullmatch(r"[B-G][A-H]\d\d[a-e]?\d?", code) for code in codes)
    files = (path.read_text("utf-8") for path in sorted(reading.BUILTIN.glob("*.toml")))
    assert loaded("\n".join(["adds_to_builtin = false", *files])) == PACK


def test_every_built_in_text_is_in_three_languages_and_said_once():
    texts = [
        words
        for card in {*PACK.services, *PACK.basics, *PACK.events}
        for words in (card.name, card.about)
    ]
    for case in PACK.cases:
        texts += [
            case.name,
            case.summary,
            case.needs,
            case.plan,
            case.story,
            *case.endings.values(),
        ]
    assert all(words.keys() == LANGUAGES.keys() for words in texts)
    for language in LANGUAGES:
        assert len({words[language] for words in texts}) == len(texts)


def test_an_ending_depends_on_the_case_and_on_all_four_statuses():
    stories = set()
    for case, statuses in itertools.product(PACK.cases, itertools.product((4, 5), repeat=4)):
        view = CARE.view(CARE.start(Settings(PACK, case), 0), 0)
        won = replace(view, markers=Markers(statuses, 1, 2), outcome=Outcome.WON)
        stories.add(tuple(faces.ending(catalogue("en"), won)[1]))
    assert len(stories) == 7 * 16


def test_a_pack_in_format_1_and_one_language_adds_to_the_built_in_one():
    own = loaded(SAMPLE)
    assert own.counts == {"cases": 8, "services": 84, "basics": 20, "events": 55}
    case = own.cases[-1]
    assert (catalogue("ja").own(case.name), case.level, case.statuses) == (
        "陳阿美",
        5,
        (4, 6, 3, 5),
    )
    assert (own.events[-1].statuses, own.events[-1].budget) == ((0, 0, 0, -2), -1)


@pytest.mark.parametrize("name", ["「Chen A-mei」", "‘Chen A-mei’", '"Chen\xa0A-mei"'])
def test_a_text_as_an_input_method_or_a_web_page_gives_it(name):
    own = loaded(f'[[basic]]\nid = "a"\nname = {name} # 「\nicons = [「心情」、「家庭」]')
    card = own.basics[-1]
    assert (card.name, card.icons) == (
        {"und": "Chen A-mei"},
        ("mood", "family"),
    )


def test_an_entry_with_a_built_in_id_takes_its_place():
    own = loaded(SAMPLE.replace('id = "stairs"', 'id = "typhoon"'))
    assert [event.budget for event in own.events if event.id == "typhoon"] == [-1]


def test_a_pack_can_stand_alone_with_its_own_table():
    box = "adds_to_builtin = false\n" + SAMPLE.replace("copies = 2", "copies = 20").replace(
        '"電梯停用"', '"電梯停用"\ncopies = 11'
    )
    box += '[[basic]]\nid = "tea"\nname = "喝茶"\nicons = ["mood"]\ncopies = 8\n'
    box += "[rules]\ntop = 8\n"
    box += "[rules.satisfaction]\nhealth = [6]\nfamily = [5, 6]\nmood = [6]\ncomfort = [6]"
    own = loaded(box)
    assert (own.counts, own.top, own.succeeds("family")) == (
        {"cases": 1, "services": 20, "basics": 8, "events": 11},
        8,
        {5, 6},
    )


@pytest.mark.parametrize(
    "data",
    [
        *(SAMPLE.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "cp950")),
        SAMPLE.replace("\n", "\r\n"),
        SAMPLE.replace("\n", "\r"),
        SAMPLE.replace("health =", "健康 ="),
        f"```toml\n{SAMPLE}```",
        SAMPLE.replace("\n", "\n\n  "),
        re.sub('"(.*?)"', r"“\1”", SAMPLE),
        SAMPLE.replace("level = 5", "level　＝　５").replace("-2", "−２"),
        SAMPLE.replace("cost = 2", 'Cost = "２"').replace("[[case]]", "[[Case]]"),
        SAMPLE.replace('["mood", "family"]', '"心情、Family"'),
        SAMPLE.replace('bonus = "a-mei"', 'bonus = "A-Mei"'),
    ],
    ids=range(13),
)
def test_a_pack_as_people_save_it_reads_the_same(data):
    assert loaded(data) == loaded(SAMPLE)


@pytest.mark.parametrize("written", ['"{}"', "'{}'", '"""\n{}"""', "'''{}''' # it’s “so”"])
def test_signs_inside_a_text_are_left_as_they_are(written):
    name = "“停電”＝２天 ＃１"
    pack = loaded(SAMPLE.replace('"電梯停用"', written.format(name)).replace("-2", "−２"))
    assert catalogue("en").own(pack.events[-1].name) == name


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("cp932", "雨の日がつづいて、外に出られない"),
        ("cp950", "颱風"),
        ("cp1252", "Éléonore’s café"),
        ("cp1252", "A friend’s visit"),
        ("cp1252", "Fête"),
        ("cp1252", "Šimon’s visit"),
        ("cp932", "さくら"),
        ("utf-16", "停電"),
    ],
)
def test_one_name_is_enough_to_tell_the_encoding(encoding, name):
    text = f'[[event]]\nid = "rain"\nname = "{name}"\nchanges.mood = -1'
    assert loaded(text.encode(encoding)) == loaded(text)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("level = 5", "level = 9", '[[case]] 1 "a-mei" › level: 9 is too large: the most is 8.'),
        ("level = 5", "level = true", "level: This must be a whole number."),
        ("cost = 2", "cost = 1.5", '[[service]] 1 "choir" › cost: This must be a whole number.'),
        ("cost = 2", "cots = 2", "cots: There is no such setting."),
        ("health = 4, ", "", "statuses.health: This is missing."),
        ("health = 4", "health = 11", "statuses.health: 11 is too large: the most is 10."),
        ('"family"]', '"joy"]', "icons: “joy” is not one of these: health, family, mood, comfort."),
        ('"family"]', '"mood"]', "icons: An icon is given twice."),
        ('bonus = "a-mei"', 'bonus = "b-mei"', "bonus: No case has the id “b-mei”."),
        ('"陳阿美"', '" "', "name: This must not be empty."),
        ('name = "陳阿美"', 'name.fr = "Amélie"', "name: “fr” is not one of the languages."),
        ('"choir"', '"the choir"', "id: An id takes"),
        ('"choir"', f'"{PACK.basics[0].id}"', "id: Another entry has the same id"),
        ('"電梯停用"', '"電梯停用', "Line 22 is not valid TOML"),
        ('"電梯停用"', '"""電梯停用', "never closed"),
        ("copies = 2", "adds_to_builtin = false", "first line"),
        ("[[event]]", "[event]", "event: This must be a list."),
        ("format = 1", "format = 2", "format: 2 is too large"),
        ("format = 1", "adds_to_builtin = false", "needs 10 service cards, but the pack has 2"),
    ],
)
def test_each_mistake_is_named(old, new, message):
    faulty = SAMPLE.replace(old, new)
    assert any(line.startswith("mine.toml") and message in line for line in mistakes(faulty))
    assert mistakes(faulty, "zh-Hant") != mistakes(faulty)


def test_all_mistakes_are_named_at_once():
    assert len(mistakes(SAMPLE.replace("level = 5", "level = 0").replace("cost = 2", ""))) == 2
    faulty = SAMPLE.replace("level = 5", "level = 0").replace("health = 4", "health = 11")
    faulty = faulty.replace('bonus = "a-mei"', 'bonus = "b-mei"').replace("cost = 2", "cost = -1")
    keys = [line.split(" › ")[-1].partition(":")[0] for line in mistakes(faulty)]
    assert keys == ["level", "cost", "statuses.health", "bonus"]
    alone = SAMPLE.replace("format = 1", "adds_to_builtin = false").replace("age = 78", "age = -1")
    assert len(mistakes(alone)) == 4  # the age, and too few of each kind of card


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "no case, card or rules"),
        (b"#" * 500_001, "larger than 500 KB"),
        (b"a = " + b"[" * 10_000, "too many brackets"),
        (b"a = " + b"[" * 100_000, "more than 30,000 settings"),
        (b"[[service]]\nicons = [" + b'"x",' * 100_000 + b"]", "more than 30,000 settings"),
        (b"a." * 20_000 + b"a=1", "more than 8 parts"),
        (b"[" + b'"a=,".' * 20_000 + b"a]", "more than 8 parts"),
        (("“a”．" * 20_000 + "a=1").encode(), "more than 8 parts"),
        (b"a = " + b"9" * 10_000, "not valid TOML"),
        (b"PK\x03\x04\x00\x00\xff\xfe", "not a plain text file"),
    ],
    ids=range(10),
)
def test_what_is_no_pack_is_refused(data, message):
    assert message in mistakes(data)[0]


@given(st.integers(0, len(SAMPLE)), st.integers(0, 30), st.text('[]{}="\n.,-0a case', max_size=6))
def test_a_mangled_pack_loads_or_is_explained(start, length, insert):
    try:
        assert loaded(SAMPLE[:start] + insert + SAMPLE[start + length :]).cases
    except FaultyPack as faulty:
        assert all(mistake.describe(catalogue("ja"), "f") for mistake in faulty.mistakes)  # noqa: PT017


@given(st.text(min_size=1, max_size=30).filter(lambda text: text.replace("\x7f", "").strip()))
def test_whatever_is_typed_in_the_form_stays_text(name):
    case = loaded(case_form.as_toml({"name": name, "age": "７０"}, "own-1")).cases[-1]
    assert (catalogue("en").own(case.name), case.age) == (
        name.translate({0x7F: "", 0xA0: " "}).strip(),
        70,
    )
