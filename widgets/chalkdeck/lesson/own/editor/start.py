"""How a lesson begins: from pasted problems, from nothing, or from a colleague's file."""

from collections.abc import Callable
from functools import partial
from itertools import count

from chalkdeck.core.errors import Refused
from chalkdeck.kit.controls import Button, Field, Group, Upload, one_of
from chalkdeck.kit.table import Table
from chalkdeck.lesson.own import lesson_file
from chalkdeck.lesson.own.editor.form import Row
from chalkdeck.lesson.own.entry import Entry
from chalkdeck.lesson.own.fields import LINE, PAGE
from chalkdeck.lesson.own.from_problems import lesson_from
from chalkdeck.practice import problem_list
from chalkdeck.practice.own_problems.reading import ReadAs
from chalkdeck.text.catalogue import Catalogue

LONGEST = {"problems": PAGE, "title": LINE}
STAGES = ("predict", "example", "wrong", "exercise", "exit", "paper")


class Start:
    def __init__(self, begin: Callable[[Entry], None]) -> None:
        self._begin = begin
        self.typed = {"problems": "", "title": "", "read_as": ReadAs.TYPED.value}
        self.trouble = ""
        """Why the lesson that was asked for is not open."""
        self.table = Table(_scrolls=True)

    def type(self, name: str, text: str) -> None:
        if name in LONGEST:
            self.typed[name] = text[: LONGEST[name]]

    def rows(self, say: Catalogue) -> list[Row]:
        listed, text = self._listed(), self.typed["problems"]
        heading = say("editor.start.heading")
        trouble = (self.trouble,) * bool(self.trouble)
        rows = [
            Row("start", (), heading, look="head", icon="pen", mistakes=trouble),
            self._field(say, "problems", *(each.describe(say) for each in listed.faults)),
        ]
        if len({problem_list.read(text, way).problems for way in ReadAs}) > 1:
            ways = {way.value: say(f"form.read_as.{way}") for way in ReadAs}
            choose = partial(self.typed.__setitem__, "read_as")
            switch = one_of("read-as", say("own.column.role"), ways, self.typed["read_as"], choose)
            rows.append(Row(switch.name, switch.controls, switch.heading))
        label, make = say("editor.start.make"), partial(self._make, say)
        button = Button("make", label, make, "star", primary=True, enabled=bool(listed.problems))
        return [*rows, self._field(say, "title"), Row("make", (button,), look="buttons")]

    def other_ways(self, say: Catalogue) -> list[Group]:
        ways = (
            Upload("load-problems", say("editor.start.load"), self._load, problem_list.LARGEST),
            Button("blank", say("editor.start.blank"), partial(self._blank, say)),
            Upload("open-lesson", say("editor.start.open"), self._open, lesson_file.LARGEST_FILE),
        )
        return [Group("other-ways", ways, say("editor.start.or"))]

    def draw_table(self, say: Catalogue) -> None:
        """How each line was read; or, until there is one, what the lesson will have."""
        read = [[each.text, each.role(say), each.outcome(say)] for each in self._listed().readings]
        if read:
            heads = [say("own.column.typed"), say("own.column.role"), say("lesson.answers")]
            self.table.rows = [heads, *read]
        else:
            stages = ([say(f"made.{s}"), say(f"editor.start.gives.{s}")] for s in STAGES)
            self.table.rows = [[say("editor.start.you_get"), say("editor.start.what")], *stages]

    def _listed(self) -> problem_list.ProblemList:
        return problem_list.read(self.typed["problems"], ReadAs(self.typed["read_as"]))

    def _field(self, say: Catalogue, name: str, *mistakes: str) -> Row:
        label, example = say(f"editor.start.{name}"), say(f"editor.start.{name}_example")
        key, type_in = f"start.{name}", partial(self.type, name)
        field = Field(key, label, type_in, self.typed[name], example, LONGEST[name])
        return Row(key, (field,), label, mistakes=mistakes)

    def _load(self, _: str, data: bytes) -> None:
        """After what is already there, so that nothing is replaced."""
        if not (loaded := problem_list.decode(data).lstrip("\ufeff")).strip():
            raise Refused("own_no_problems")
        texts = (self.typed["problems"].rstrip(), loaded)
        self.typed["problems"] = problem_list.decode("\n".join(filter(None, texts)))

    def _make(self, say: Catalogue) -> None:
        self._begin(lesson_from(say, self._listed(), self.typed["title"]))

    def _blank(self, say: Catalogue) -> None:
        """Problems that were already pasted become its worksheet."""
        values = {"title": self.typed["title"].strip() or say("editor.untitled")}
        pasted = self.typed["problems"].strip()
        sheet = (Entry("worksheet", {"problems": pasted}),) * bool(pasted)
        self._begin(Entry("lesson", values, (Entry("screen"), *sheet)).numbered(count()))

    def _open(self, _: str, data: bytes) -> None:
        self._begin(lesson_file.read(data))
