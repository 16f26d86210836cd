"""The lecturer's own pack: loading one, and adding the form's case to it."""

from chalkdeck.care.pack import case_form, reading
from chalkdeck.care.pack.library import Library, OwnPack
from chalkdeck.care.pack.mistakes import FaultyPack, Mistake
from chalkdeck.care.rules.cards import Pack
from chalkdeck.text.catalogue import Catalogue

NEW_FILE = "my-pack.toml"
MOST_SHOWN = 30


class PackEditor:
    """A faulty pack changes nothing, and leaves its mistakes to be shown."""

    def __init__(self, library: Library) -> None:
        self.library, self.cards = library, reading.builtin()
        self.mistakes: list[Mistake] = []
        self._file_name = ""
        if library.own_pack:
            self._adopt(library.own_pack)

    @property
    def pack(self) -> Pack:
        return reading.cards_of(self.cards)

    def load(self, file_name: str, data: bytes) -> None:
        try:
            self._adopt(OwnPack(file_name[:80], reading.text_of(data)))
        except FaultyPack as faulty:
            self.mistakes, self._file_name = faulty.mistakes, file_name[:80]

    def add_drafted_case(self) -> str | None:
        """Its id, unless it has mistakes."""
        own = self.library.own_pack or OwnPack(NEW_FILE, "")
        case_id = case_form.fresh_id({case.id for case in self.cards.case})
        text = f"{own.text}\n{case_form.as_toml(self.library.draft, case_id)}".lstrip()
        self._adopt(OwnPack(own.file_name, text))
        if self.mistakes:
            return None
        self.library.draft.clear()
        return case_id

    def dropped_form_cases(self, before: Pack) -> bool:
        """Whether a case from the form was in `before`, and is not in the pack now."""
        written = (case for case in before.cases if case.id.startswith(case_form.ID_PREFIX))
        return any(case not in self.pack.cases for case in written)

    def remove(self) -> None:
        self.library.own_pack, self.cards, self.mistakes = None, reading.builtin(), []

    def describe_mistakes(self, say: Catalogue) -> list[str]:
        lines = [mistake.describe(say, self._file_name) for mistake in self.mistakes[:MOST_SHOWN]]
        more = len(self.mistakes) - MOST_SHOWN
        return [*lines, say("pack.more", count=more)] if more > 0 else lines

    def describe_form_mistakes(self, say: Catalogue) -> list[str]:
        """By the form's own labels, as its user has seen no file."""
        labels = say.section("status") | say.section("care.case")
        return [
            say(
                "pack.mistake",
                place=labels.get(m.key.rpartition(".")[2], m.key),
                cause=say.refusal(m.cause),
            )
            for m in self.mistakes
        ]

    def _adopt(self, own: OwnPack) -> None:
        try:
            self.cards = reading.read(own.text)
        except FaultyPack as faulty:
            self.mistakes, self._file_name = faulty.mistakes, own.file_name
        else:
            self.library.own_pack, self.mistakes = own, []
