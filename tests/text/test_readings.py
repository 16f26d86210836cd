"""注音 and furigana: there for all that children read, and right where a character has several."""

import re
import tomllib
from collections import Counter
from functools import cache

import pytest

from chalkdeck import Question
from chalkdeck.text.catalogue import catalogue
from chalkdeck.text.reading_aid import FOLDER, HAN, WITH_READINGS, ReadingAid, word_list
from tests.lessons.course import ARITHMETIC, Learner, lesson_in, looks, on_show

MARK = re.compile("\ufff9(.*?)\ufffa(.*?)\ufffb")
# What a page for children can say, whatever is tapped.
SENTENCES = re.compile(
    r"(step|place|columns|cause|nudge|problem|mark|hint|map|picker|kind|effect|error)\."
    r"|play\.(?!one_way)|practice\.(stuck|position)|page\.trouble"
    r"|(blocks|table|turn|ask|end|widget\.clock)\.|house\.goal"
    r"|action\.(undo|again|hint|check|next|previous|reveal|hide)$|widget\.(steps|problem-card)"
    r"|(setup|house|earlier|join|ask_all|explain|skill|grade|seat|count|code|practice)\."
    r"|hand_in\.(name|holds|advice|no_picture|copy|send|too_long)|refused\.homework_"
    r"|action\.(hand_in|save_hand_in|other_name|open_homework|save_progress)$"
    r"|writing\.(answer|length|full|nameless)|question\.|hand_in\.saved"
    r"|action\.(change_answer|stop_answers|take_answers|show_chart|send)$"
    r"|widget\.(browser|hand|keypad|players|lesson-bar)|sheet\.(do|rule|who)\."
)


@cache
def aid(language):
    return ReadingAid(word_list(language))


def unread(marked):
    return "".join(re.findall(HAN, MARK.sub("", marked)))


@pytest.mark.parametrize("name", ARITHMETIC)
def test_every_character_on_a_lessons_screens_has_a_reading(name):
    learner = Learner(lesson_in(name))
    learner.bar("readings")
    learner.press("together")
    for screen in learner.screens:
        for question in (part for part in screen.parts if isinstance(part, Question)):
            question.revealed = True  # and drawn so by the change of language
    for language in WITH_READINGS:
        learner.bar("menu")
        learner.press(f"lang-{language}")
        widgets = (leaf for each in learner.screens for leaf in on_show(each))
        shown = "".join(map(looks, (learner.page._cover.welcome, *widgets)))
        words = re.sub(r'"<svg.*?</svg>"', "", shown)  # labels inside pictures take none
        assert len(MARK.findall(words)) > 50
        assert unread(words) == ""


@pytest.mark.parametrize("language", WITH_READINGS)
def test_every_character_that_the_widgets_can_say_has_a_reading(language):
    said = [text for key, text in catalogue(language).sentences.items() if SENTENCES.match(key)]
    assert len(said) > 150
    marked = (aid(language).mark(re.sub(r"\{.*?\}", "3", text)) for text in said)
    assert [text for text in marked if unread(text)] == []


@pytest.mark.parametrize(
    ("text", "character", "readings"),
    [
        ("要從下一個數開始數。", "數", "ㄕㄨˋ ㄕㄨˇ"),
        ("4 個一數，數 3 次", "數", "ㄕㄨˇ ㄕㄨˇ"),
        ("要從前一個數開始倒數。", "數", "ㄕㄨˋ ㄕㄨˇ"),
        ("10 個一換成 1 個十，選一張，一步一個", "一", "ㄧ ㄧˋ ㄧˊ ㄧˊ"),
        ("第一個數字和十一一樣", "一", "ㄧ ㄧ ㄧˊ"),
        ("4 個一數，十和一的積木，另一個一樣", "一", "ㄧˋ ㄧ ㄧˊ ㄧˊ"),
        ("不夠減就不能出，不一樣，不。", "不", "ㄅㄨˊ ㄅㄨˋ ㄅㄨˋ ㄅㄨˋ"),
        ("個位有 3 個一", "個", "ㄍㄜˋ ˙ㄍㄜ"),
        ("算得很對，得到 5", "得", "˙ㄉㄜ ㄉㄜˊ"),
        ("還是要還給他", "還", "ㄏㄞˊ ㄏㄨㄢˊ"),
        ("你以為是因為 0", "為", "ㄨㄟˊ ㄨㄟˋ"),
        ("十位和個位的和", "和", "ㄏㄢˋ ㄏㄜˊ"),
        ("每一直行都不行", "行", "ㄏㄤˊ ㄒㄧㄥˊ"),
        ("全部分成兩部分", "分", "ㄈㄣ ㄈㄣˋ"),
        ("空格是空的", "空", "ㄎㄨㄥˋ ㄎㄨㄥ"),
        ("輸了就出不了", "了", "˙ㄌㄜ ㄌㄧㄠˇ"),
        ("重新量體重", "重", "ㄔㄨㄥˊ ㄓㄨㄥˋ"),
        ("更大的數，請更新", "更", "ㄍㄥˋ ㄍㄥ"),
        ("看得到就得到", "得", "˙ㄉㄜ ㄉㄜˊ"),
        ("班長的長方形", "長", "ㄓㄤˇ ㄔㄤˊ"),
    ],
)
def test_zhuyin_follows_the_context(text, character, readings):
    marks = MARK.findall(aid("zh-Hant").mark(text))
    assert [reading for base, reading in marks if base == character] == readings.split()


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("1人と 2人と 8人と 11人の 人", "ひとりと ふたりと 8にんと 11にんの ひと"),
        ("35分 40分 4分 3 つ分 分ける", "35ふん 40ぷん 4ぷん 3 つぶん わける"),
        ("3回 ぎゃく回り 2年生", "3かい ぎゃくまわり 2ねんせい"),
        ("数を 数える 数字", "かずを かぞえる すうじ"),
        ("出すと 出ます", "だすと でます"),
        ("入れると 入る", "いれると はいる"),
        ("上限 上の くり上がり", "じょうげん うえの くりあがり"),
        ("下限 くり下げ 下ろす", "かげん くりさげ おろす"),
        ("計算 たし算 ひっ算", "けいさん たしざん ひっさん"),
        ("考え方 方法 一方", "かんがえかた ほうほう いっぽう"),
        ("3分前 2分前 1行 ゲーム中", "3ぷんまえ 2ふんまえ 1ぎょう ゲームちゅう"),
        ("提出する 人口 見学", "提出する 人口 見学"),
    ],
)
def test_furigana_follows_the_context_and_is_left_off_an_unknown_compound(text, read):
    assert MARK.sub(r"\2", aid("ja").mark(text)) == read


def test_an_authors_own_reading_outranks_the_tone_change():
    own = ReadingAid(word_list("zh-Hant") | {"一班": "ㄧ ㄅㄢ"})
    assert MARK.findall(own.mark("一班")) == [("一", "ㄧ"), ("班", "ㄅㄢ")]


@pytest.mark.parametrize(
    ("language", "form"),
    [("zh-Hant", "˙[ㄅ-ㄩ]{1,3}|[ㄅ-ㄩ]{1,3}[ˊˇˋ]?|-"), ("ja", "[ぁ-ん]+|-")],
)
def test_readings_are_written_in_the_form_that_the_page_draws(language, form):
    parts = {part for reading in word_list(language).values() for part in reading.split()}
    assert [part for part in parts if not re.fullmatch(form, part)] == []


def test_no_character_has_two_usual_readings():
    table = tomllib.loads((FOLDER / "zh-Hant-characters.toml").read_text(encoding="utf-8"))
    listed = Counter("".join(each for by_tone in table.values() for each in by_tone))
    assert [character for character, times in listed.items() if times > 1] == []
