"""From a page of problems to a whole lesson, worded in the teacher's language."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count, zip_longest

from chalkdeck.core.chance import Chance
from chalkdeck.core.errors import Refused
from chalkdeck.lesson.own.entry import Entry
from chalkdeck.lesson.own.fields import LINE
from chalkdeck.lesson.own.lesson_file import within_limits
from chalkdeck.lesson.own.parts import CHOICES, written
from chalkdeck.lesson.own.topics import Topic, causes_of, topics_in
from chalkdeck.practice import problem_list
from chalkdeck.practice.practised import Practised, errors_in, explained, solution_of
from chalkdeck.practice.problem_list import ProblemList
from chalkdeck.practice.problems import Problem, SumProblem
from chalkdeck.practice.sum_skills import SumSkill, grade_of
from chalkdeck.sums.slides import headline
from chalkdeck.sums.sum import Sum, answer_text
from chalkdeck.text.catalogue import Catalogue

ON_THE_BOARD, AT_THE_EXIT, STORIES = 8, 4, 3
"""The most problems in the exercise, in the exit check, and with no key. The sheet has them all."""
PERIOD = 40
"""In minutes. The worked examples share what the other screens leave of it."""


def lesson_from(
    say: Catalogue, listed: ProblemList, title: str = "", error: str | None = None
) -> Entry:
    """With an `error`, every example is about it. Raises `Refused` if there are no problems."""
    if not (problems := listed.problems):
        raise Refused("own_no_problems")
    topics = topics_in(problems, error) or topics_in(problems)
    taught = list(_teaching(say, topics, problems)) if topics else []
    keyless = [each for each in problems if isinstance(each, SumProblem) and not each.sum]
    stories = [
        _screen(say, "story", 3, _part("question", question=each.story, style="number"))
        for each in keyless[:STORIES]
    ]
    names = dict.fromkeys(say(f"skill.{each.skill}") for each in topics)
    skills = " · ".join(names) if len(names) < 3 else say("made.mixed")
    headings = (each.heading for each in listed.readings if each.heading)
    mending = error and say("made.mending", error=say(f"error.{error}"))
    grades = [grade_of(each.skill) for each in topics if isinstance(each.skill, SumSkill)]
    title = (title.strip() or mending or next(headings, skills) or say("made.story"))[:LINE]
    lines = _on_the_sheet(listed).removeprefix(f"# {title}\n")
    sheet = _part("worksheet", problems=lines, minutes="5")
    values = {
        "title": title,
        "goal": say("made.goal"),
        "grade": str(max(grades, default="")),
        "prepare": say("made.prepare"),
    }
    screens = (*taught[:-1], *stories, *taught[-1:], sheet)
    return within_limits(Entry("lesson", values, screens).numbered(count()))


def _teaching(say: Catalogue, topics: list[Topic], problems: Sequence[Problem]) -> Iterator[Entry]:
    worked = _answerable(topic.example for topic in topics)
    marked = [each for each in problems if each.working()]
    some = _in_turns(sorted(marked, key=worked.__contains__), topics)[:ON_THE_BOARD]
    exercise = sorted(some, key=marked.index)
    checks = _answerable(topic.fresh[1] for topic in topics) or marked[-2:]
    practising, checking = 2 + len(exercise), 1 + len(checks[:AT_THE_EXIT])
    each_screen = min(max((PERIOD - 8 - practising - checking) // (2 * len(topics)), 1), 5)

    yield _prediction(say, topics[0].example)
    for topic in topics:
        example = _screen(say, "example", each_screen, _part("working", sum=_line(topic.example)))
        yield example.filled(heading=say("made.example_of", skill=say(f"skill.{topic.skill}")))
        if topic.error:
            yield _what_went_wrong(say, topic, each_screen)
    yield _screen(say, "exercise", practising, _exercise(exercise))
    yield _screen(say, "exit", checking, _exercise(checks[:AT_THE_EXIT]))


def _answerable(sums: Iterable[Practised]) -> list[Problem]:
    return [Problem.asking(each) for each in sums if solution_of(each)]


def _in_turns(problems: list[Problem], topics: list[Topic]) -> list[Problem]:
    """One of each kind, then another of each, so that the first few have every kind."""
    by_topic = ([p for p in problems if {*p.working()} & {*topic.own}] for topic in topics)
    in_turns = (each for turn in zip_longest(*by_topic) for each in turn if each)
    return list(dict.fromkeys([*in_turns, *problems]))


def _prediction(say: Catalogue, asked: Practised) -> Entry:
    """The wrong choices are what known errors give, so the vote shows who has which."""
    wrong = list(dict.fromkeys(answers[0] for answers in errors_in(asked).values()))[:2]
    right = solution_of(asked)
    answers = sorted({right, *(wrong or [(right[0] + 1,)])})
    labels = [answer_text(a, say.language) if a else say("made.unplayable") for a in answers]
    question = _question(say("made.guess", problem=_asking(asked)), labels, answers.index(right))
    expected = (
        f"{answer_text(each, say.language)} · {say(f'error.{causes_of(asked, each)[0]}')}"
        for each in wrong
    )
    told = question.filled(answer=headline(explained(asked), say.language))
    return _screen(say, "predict", 3, told).filled(expect="\n".join(expected))


def _what_went_wrong(say: Catalogue, topic: Topic, minutes: int) -> Entry:
    asked = topic.fresh[0]
    wrong = topic.wrong_answer(asked)
    causes = causes_of(asked, wrong)
    others = [code for code in errors_in(asked) if code not in causes][:2]
    codes = Chance(0, "causes", str(asked)).shuffled([topic.error, *others])
    words = say("made.someone", problem=_asking(asked), answer=answer_text(wrong, say.language))
    labels = [(name := say(f"error.{code}"))[0].upper() + name[1:] for code in codes]
    question = _question(words, labels, codes.index(topic.error)).filled(
        style="choices" if others else "text", reveals=_line(asked), wrong=written(wrong)
    )
    return _screen(say, "wrong", minutes, question).filled(expect=say(f"error.{topic.error}"))


def _question(words: str, choices: Sequence[str], right: int) -> Entry:
    offered = dict(zip(CHOICES, choices, strict=False))
    return _part("question", question=words, right=CHOICES[right], **offered)


def _exercise(problems: Iterable[Problem]) -> Entry:
    return _part("exercise", problems="\n".join(map(_typed, problems)))


def _part(kind: str, **values: str) -> Entry:
    return Entry(kind, values)


def _screen(say: Catalogue, name: str, minutes: int, part: Entry) -> Entry:
    notes = {each: say(f"made.{name}_{each}") for each in ("notes", "ask")}
    return Entry(
        "screen", {"heading": say(f"made.{name}"), "minutes": str(minutes), **notes}, (part,)
    )


def _asking(asked: Practised) -> str:
    return str(asked) if isinstance(asked, Sum) else f"{asked.number}, {asked.card}"


def _line(asked: Practised) -> str:
    return _typed(SumProblem(asked)) if isinstance(asked, Sum) else _asking(asked)


def _on_the_sheet(listed: ProblemList) -> str:
    """What could not be read stays, to be put right there, unless it would now be misread."""

    def lines(faults: bool) -> Iterator[str]:
        for each in listed.readings:
            if each.problem:
                yield _typed(each.problem)
            elif each.heading:
                yield f"# {each.heading}"
            elif each.refused and faults:
                yield each.text

    whole = "\n".join(lines(faults=True))
    same = problem_list.read(whole).problems == listed.problems  # 2.9 ÷ 2 may pass for problem 2
    return whole if same else "\n".join(lines(faults=False))


def _typed(problem: Problem) -> str:
    """As a teacher would type it, wherever that reads back as the same problem."""
    if isinstance(problem, SumProblem) and problem.story:
        natural = f"{problem.story} ({problem.sum})" if problem.sum else problem.story
        if problem_list.read(natural).problems == (problem,):
            return natural
    return problem_list.as_lines([problem])[0]
