"""The lecturer's own pack: loading one, and changing the cases in it that the form made."""

from chalkdeck.care.pack import case_form, reading, toml_text
from chalkdeck.care.pack.case_form import Form
from chalkdeck.care.pack.library import Library, OwnPack
from chalkdeck.care.pack.mistakes import FaultyPack, Mistake
from chalkdeck.care.rules.cards import Case, Pack
from chalkdeck.core.errors import Refused
from chalkdeck.text.catalogue import Catalogue

NEW_FILE = "my-pack.toml"
MOST_SHOWN = 30


class PackEditor:
    """A faulty pack changes nothing, and leaves its mistakes to be shown."""

    def __init__(self, library: Library) -> None:
        self.library, self.cards = library, reading.builtin()
        self.mistakes: list[Mistake] = []
        self._pack, self._file_name = reading.cards_of(self.cards), ""
        if library.own_pack:
            self._adopt(library.own_pack)

    @property
    def pack(self) -> Pack:
        if self._pack.file is not self.cards:
            self._pack = reading.cards_of(self.cards)
        return self._pack

    @property
    def own_cases(self) -> dict[str, Case]:
        """Those that the form can change, by id."""
        return {case.id: case for case in self.pack.cases if case_form.fits(case)}

    def load(self, file_name: str, data: bytes) -> None:
        before = self.own_cases
        try:
            self._adopt(OwnPack(file_name[:80], reading.text_of(data)))
        except FaultyPack as faulty:
            self.mistakes, self._file_name = faulty.mistakes, file_name[:80]
        self._keep_what_has_gone(before)

    def remove(self) -> None:
        before = self.own_cases
        self._empty()
        self._keep_what_has_gone(before)

    def form(self, case_id: str) -> Form:
        """A case as it was last typed. With no id, the new one."""
        typed = self.library.changes.get(case_id, {}) if case_id else self.library.draft
        return self._as_saved(case_id) | typed

    def is_changed(self, case_id: str) -> bool:
        return self.form(case_id) != self._as_saved(case_id)

    def drop_changes(self, case_id: str) -> None:
        self._keep(self.form(case_id))
        (self.library.changes.pop(case_id) if case_id else self.library.draft).clear()
        self.mistakes = []

    def fill_in(self, case_id: str, name: str, text: str) -> None:
        if case_id:
            self.library.changes[case_id] = self.form(case_id) | {name: text}
        else:
            self.library.draft[name] = text
        self.mistakes = [each for each in self.mistakes if case_form.field_of(each.key) != name]

    def save(self, case_id: str) -> str | None:
        """Put the form into the pack. Gives the case's id, unless it has mistakes."""
        if not case_id:
            if added := self._add(self.library.draft):
                self.library.draft.clear()
            return added
        if not self._rewrite(case_id, case_form.as_toml(self.form(case_id), case_id)):
            return None
        self.library.changes.pop(case_id, None)
        return case_id

    def add(self, form: Form) -> str:
        """Gives its id. What a copy or a deleted case has half typed waits among the changes."""
        if case_id := self._add(form):
            return case_id
        faulty = {case_form.field_of(each.key) for each in self.mistakes}
        sound = {name: text for name, text in form.items() if name not in faulty}
        if not (case_id := self._add({"name": "?"} | sound)):
            raise self._refusal()
        self.library.changes[case_id] = form
        return case_id

    def delete(self, case_id: str) -> None:
        before = self.own_cases
        if not self._rewrite(case_id, ""):
            raise self._refusal()
        self._keep_what_has_gone(before)

    def put_back(self, form: Form) -> str:
        case_id = self.add(form)
        self.library.deleted.remove(form)
        return case_id

    def describe_mistakes(self, say: Catalogue) -> list[str]:
        lines = [mistake.describe(say, self._file_name) for mistake in self.mistakes[:MOST_SHOWN]]
        more = len(self.mistakes) - MOST_SHOWN
        return [*lines, say("pack.more", count=more)] if more > 0 else lines

    @property
    def _own(self) -> OwnPack:
        return self.library.own_pack or OwnPack(NEW_FILE, "")

    def _write(self, text: str) -> bool:
        """A pack may not grow into a file that could not be loaded again."""
        if len(text) > len(self._own.text):
            toml_text.check_size(text.encode(errors="replace"))
        return self._adopt(OwnPack(self._own.file_name, text))

    def _add(self, form: Form) -> str | None:
        case_id = case_form.fresh_id({case.id for case in self.cards.case})
        text = f"{self._own.text}\n{case_form.as_toml(form, case_id)}".lstrip()
        return case_id if self._write(text) else None

    def _rewrite(self, case_id: str, lines: str) -> bool:
        """The rest of the file stays as its author wrote it."""
        ids = [case.id for case in reading.validate(toml_text.parse(self._own.text)).case]
        text = toml_text.with_case(self._own.text, ids.index(case_id), lines)
        if lines or toml_text.parse(text).keys() - {"format"}:
            return self._write(text)
        self._empty()
        return True

    def _empty(self) -> None:
        self.library.own_pack, self.cards, self.mistakes = None, reading.builtin(), []

    def _keep_what_has_gone(self, before: dict[str, Case]) -> None:
        """A case from the form may exist nowhere else."""
        now, library = self.own_cases, self.library
        for case_id, case in before.items():
            if now.get(case_id) != case:
                forms = (case_form.filled_in(case), library.changes.pop(case_id, None))
                for form in filter(None, forms):
                    self._keep(form)

    def _keep(self, form: Form) -> None:
        self.library.deleted = [form, *(each for each in self.library.deleted if each != form)]

    def _as_saved(self, case_id: str) -> Form:
        return case_form.filled_in(self.own_cases[case_id]) if case_id else case_form.DEFAULTS

    def _refusal(self) -> Refused:
        cause, self.mistakes = self.mistakes[0].cause, []
        return Refused("case_in_use") if cause.code == "no_such_case" else cause

    def _adopt(self, own: OwnPack) -> bool:
        try:
            self.cards = reading.read(own.text)
        except FaultyPack as faulty:
            self.mistakes, self._file_name = faulty.mistakes, own.file_name
        else:
            self.library.own_pack, self.mistakes = own, []
        return not self.mistakes
