"""Cases written in the form: changing, copying, deleting and printing them."""

import json
from base64 import b64encode
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chalkdeck import CarePage, CaseCard
from chalkdeck.care.pack import case_form, library, reading
from chalkdeck.care.pack.library import Library, OwnPack
from chalkdeck.care.pictures import faces
from chalkdeck.care.rules.cards import Status
from chalkdeck.care.setup.pack_editor import PackEditor
from chalkdeck.core.errors import Refused
from chalkdeck.text.catalogue import catalogue
from tests.support.care import CASES
from tests.support.kernel import Visitor

SAMPLES = Path(__file__).parents[1] / "samples"
STORY = 'She fell.\n\n[[service]]\n# "Never again", she says: """\\n'
RAIN = '[[event]]\nid = "rain"\nname = "Rain"\nchanges.mood = -1'


def fields(visitor):
    panels = (visitor.screen.left, visitor.screen.right)
    return {c.name: (p, c) for p in panels for g in p.groups for c in g.controls}


def fill_in(visitor, **texts):
    for name, text in texts.items():
        visitor.tap(fields(visitor)[name][0], "change", {"name": name, "text": text})


def with_case(address="", **texts):
    visitor = Visitor(CarePage(), address)
    visitor.press("my-cases", "write-case")
    fill_in(visitor, **{"name": "Mei", "story": STORY} | texts)
    visitor.press("extras-hat", "page-endings")
    fill_in(visitor, **{"ending.mood.high": "She sings."})
    visitor.press("add-case")
    return visitor


def reloaded(visitor, address=""):
    kept = {"saved": visitor.saved, "library": visitor.library, "unfinished": visitor.unfinished}
    return Visitor(CarePage(), address, **kept)


def cases(visitor):
    """As a new tab would find them."""
    return list(PackEditor(library.read(visitor.library)).own_cases.values())


def names(visitor):
    return [case.name["und"] for case in cases(visitor)]


def test_a_case_has_its_endings_and_paragraphs_wherever_it_is_shown():
    visitor, say = with_case(), catalogue("en")
    (case,) = cases(visitor)
    assert (case.story["und"], case.portrait.extras) == (STORY, ("hat",))
    assert faces.ending_of(say, case, Status.MOOD, True) == "She sings."
    assert faces.ending_of(say, case, Status.HEALTH, True) == "Mei's health is steady."
    assert CaseCard(case)._shown["sections"] == [("Story", STORY)]
    visitor.press("packs", "print-cases", "print")
    assert "<p>She fell.</p><p>[[service]]</p>" in visitor.exported["html"]
    assert "She sings." in visitor.exported["html"]
    visitor.press("close", "start")
    assert visitor.screen.dialog.groups[0].lines == tuple(filter(None, STORY.split("\n")))


def test_every_mistake_is_shown_at_once_and_at_its_field_until_it_is_mended():
    visitor = with_case(name=" ", age="old", health="11", mood="0", family="", plan="x" * 1501)
    faulty = {name for name, (_, c) in fields(visitor).items() if getattr(c, "fault", "")}
    assert faulty == {"name", "age", "health", "mood", "family", "plan"}
    assert "Health: 11 is too large: the most is 10." in visitor.screen.problems.lines
    fill_in(visitor, health="９")
    visitor.press("page-endings")
    assert len(visitor.screen.problems.lines) == 5


def test_changes_outlast_a_reload_and_a_new_case_and_count_once_saved():
    visitor = with_case()
    visitor.press("my-cases", "edit:own-1")
    fill_in(visitor, name="A-mei")
    visitor = reloaded(visitor)
    assert fields(visitor)["name"][1].value == "A-mei"
    visitor.press("back", "my-cases", "write-case")
    fill_in(visitor, name="Half")
    visitor.press("back", "my-cases", "edit:own-1")
    assert names(visitor) == ["Mei"]
    visitor.press("save-case", "my-cases", "write-case")
    assert (names(visitor), fields(visitor)["name"][1].value) == (["A-mei"], "Half")
    assert cases(visitor)[0].story["und"] == STORY


def test_a_copy_is_whole_and_apart_whether_of_ours_or_of_the_lecturers():
    visitor = with_case()
    visitor.press("my-cases", "copy:own-1", "level-7", "save-case", "case:panay")
    visitor.press("my-cases", "start-from", "save-case")
    first, copy, panay = map(case_form.filled_in, cases(visitor))
    assert copy == first | {"name": "Mei (copy)", "level": "7"}
    assert panay | {"name": ""} == case_form.filled_in(CASES["panay"]) | {"name": ""}


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_each_built_in_case_passes_through_the_form_unchanged(case):
    editor, form = PackEditor(Library()), case_form.filled_in(case, "ja")
    assert editor.form(editor.add(form)) == form


def test_a_deleted_case_can_be_put_back_until_it_is_deleted_for_good():
    visitor = with_case()
    before = cases(visitor)
    visitor.press("my-cases", "delete:own-1")
    assert (cases(visitor), json.loads(visitor.library)["own_pack"]) == ([], None)
    visitor = reloaded(visitor)
    visitor.press("my-cases", "put-back:0")
    assert cases(visitor) == before
    visitor.press("delete:own-1", "erase:0")
    assert "“Mei”" in visitor.screen.dialog.groups[0].lines[0]
    visitor.press("close", "erase:0", "erase")
    assert "Mei" not in visitor.library


@pytest.mark.parametrize("way", ["undo", "delete", "remove", "load"])
def test_no_way_of_dropping_half_made_changes_loses_them(way):
    visitor = with_case()
    visitor.press("my-cases", "edit:own-1")
    fill_in(visitor, plan="New plan", health="99")
    visitor.press(*["drop-changes"] * (way == "undo"), "back")
    if way == "delete":
        visitor.press("my-cases", "delete:own-1", "close")
    elif way == "remove":
        visitor.press("packs", "remove-pack", "close")
    elif way == "load":
        visitor.press("packs")
        file = {"name": "load-pack", "file": "b", "data": b64encode(RAIN.encode()).decode()}
        visitor.tap(visitor.screen.dialog, "upload", file)
        assert 'name = "Mei"' in visitor.exported["text"]
        visitor.press("close")
    visitor.press("my-cases", "put-back:0")
    visitor.press(f"edit:{cases(visitor)[-1].id}")
    assert [fields(visitor)[name][1].value for name in ("plan", "health")] == ["New plan", "99"]


@pytest.mark.parametrize("taps", [("edit:own-1", "level-8", "save-case"), ("delete:own-1",)])
@pytest.mark.parametrize("by", ["set-up", "case", "code"])
def test_a_saved_game_opens_as_it_was_dealt_after_its_case_has_changed(taps, by):
    writer = with_case()
    writer.press("start")
    address = {"case": "case=own-1", "code": f"code={writer.screen.controller.code}"}.get(by, "")
    player = Visitor(CarePage(), address, library=writer.library) if address else writer
    player.press(*{"close"} & player.buttons().keys())
    player.tap(player.screen.hand, "pick", 0)
    player.press("play")
    other = Visitor(CarePage(), library=writer.library)
    other.press("my-cases", *taps)
    table = Visitor(CarePage(), address, saved=player.saved, library=other.library).screen
    case, turns = table.controller.view.settings.case, table.controller.match.turns
    assert (case.level, case.story["und"], len(turns)) == (4, STORY, 1)


def test_the_rest_of_a_file_stays_as_its_author_wrote_it():
    head = (SAMPLES / "pack-1.toml").read_text("utf-8").strip()
    case = case_form.as_toml({"name": "Mei", "story": STORY}, "own-1").replace("[[c", "[[ C")
    tail = f"# The weather\n{RAIN}\n"
    text = f'{head}\n\n{case}[case.ending]\nmood.low = "Quiet."\n\n{tail}'
    editor = PackEditor(Library(OwnPack("mine.toml", text)))
    editor.fill_in("own-1", "age", "80")
    editor.save("own-1")
    assert editor.form("own-1")["ending.mood.low"] == "Quiet."
    editor.delete("own-1")
    assert editor.library.own_pack.text == f"{head}\n\n{tail}"


def test_a_case_that_a_card_names_stays_and_one_with_translations_is_left_to_its_file():
    case = case_form.as_toml({"name": "Mei"}, "own-1")
    card = '[[basic]]\nid = "tea"\nname = "Tea"\nicons = "mood"\nonly = "own-1"'
    editor = PackEditor(Library(OwnPack("mine.toml", case + card)))
    with pytest.raises(Refused, match="case_in_use"):
        editor.delete("own-1")
    assert (list(editor.own_cases), editor.library.deleted) == (["own-1"], [])
    translated = OwnPack("mine.toml", case.replace("name =", "name.en ="))
    assert PackEditor(Library(translated)).own_cases == {}


def test_only_the_chosen_sheets_are_printed():
    visitor = Visitor(CarePage())

    def printed():
        visitor.press("print")
        html = visitor.exported["html"]
        return [id for id, c in CASES.items() if c.name["en"] in html], html.count('"sheet case"')

    visitor.press("case:panay", "packs", "print-cases")
    assert printed() == (["panay"], 2)
    visitor.press("sheet:shu-fen", "page:endings")
    assert printed() == (["shu-fen", "panay"], 2)
    visitor.press("sheet-all")
    assert printed() == (list(CASES), 7)
    visitor.press("sheet-all")
    assert "print" not in visitor.buttons()


def test_a_library_of_each_format_opens_whole():
    first, second = ((SAMPLES / f"care-library-{n}.json").read_text("utf-8") for n in (1, 2))
    kept = library.read(first)
    assert reading.read(kept.own_pack.text).case[-1].id == "a-mei"
    added = {"format": 2, "changes": {}, "deleted": []}
    assert json.loads(library.write(kept)) == json.loads(first) | added
    assert library.write(library.read(second)) == second.strip()


@given(st.text("\"'\\\n\r\t#[]“”`=. n\x00\u2028美", min_size=1, max_size=30))
def test_whatever_is_typed_is_kept_through_an_edit_of_its_neighbour(typed):
    editor, story = PackEditor(Library()), f"A{typed}".strip()
    first, second = (editor.add({"name": name, "story": story}) for name in "AB")
    editor.fill_in(first, "plan", story)
    editor.save(first)
    assert [editor.form(first)["plan"], editor.form(second)["story"]] == [story, story]
    editor.delete(first)
    assert [case.story["und"] for case in editor.own_cases.values()] == [story]
