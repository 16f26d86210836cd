"""The dialogs in which packs are loaded, saved and printed."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from chalkdeck.care.pack.toml_text import LARGEST_PACK
from chalkdeck.care.pictures import faces
from chalkdeck.care.printed_kit import CASE_PAGES, PARTS, care_kit
from chalkdeck.care.rules.cards import Case, Pack
from chalkdeck.care.setup.pack_editor import PackEditor
from chalkdeck.kit.controls import Button, Control, Group, Upload, action
from chalkdeck.kit.dialog import Content
from chalkdeck.kit.page.browser import Browser
from chalkdeck.text.catalogue import Catalogue


def packs_dialog(
    say: Catalogue, editor: PackEditor, browser: Browser, choose_sheets: Callable[[], None]
) -> Content:
    own, pack = editor.library.own_pack, editor.pack

    def load(file_name: str, data: bytes) -> None:
        written = editor.own_cases.values()
        editor.load(file_name, data)
        if own and any(case not in editor.own_cases.values() for case in written):
            browser.download(own.file_name, own.text)  # they exist nowhere else

    tools: list[Control] = [Upload("load-pack", say("action.load_pack"), load, LARGEST_PACK)]
    if own:
        save = partial(browser.download, own.file_name, own.text)

        def save_and_remove() -> None:
            save()  # it may hold cases that exist nowhere else
            editor.remove()

        tools += [action(say, "save-pack", save), action(say, "remove-pack", save_and_remove)]

    def print_part(part: str) -> None:
        if part == "cases":
            choose_sheets()
        else:
            browser.print(care_kit(say, pack, part))

    prints = (
        Button(f"print-{part}", say(f"care.print.{part}"), partial(print_part, part))
        for part in PARTS
    )
    source = say("pack.own", file=own.file_name) if own else say("pack.builtin")
    groups = [
        Group("pack", tuple(tools), source, lines=(say("pack.holds", **pack.counts),)),
        Group("print", tuple(prints), say("action.print")),
    ]
    if mistakes := editor.describe_mistakes(say):
        groups.insert(0, Group("mistakes", (), say("pack.not_loaded"), lines=tuple(mistakes)))
    return say("action.packs"), groups


class SheetsDialog:
    """Asks whose case sheets to print. Their endings are best kept from the teams until the end."""

    def __init__(self, say: Catalogue, pack: Pack, browser: Browser, first: Case) -> None:
        self._say, self._pack, self._browser = say, pack, browser
        self._cases, self._pages = {first.id}, {*CASE_PAGES}

    def __call__(self) -> Content:
        say, every = self._say, {case.id for case in self._pack.cases}
        titles = {case.id: faces.case_title(say, case) for case in self._pack.cases}
        pages = {page: say(f"care.print.{page}") for page in CASE_PAGES}
        whole = self._cases == every
        choose = partial(setattr, self, "_cases", set() if whole else every)
        everyone = Button("sheet-all", say("care.print.all"), choose, chosen=whole)
        ready = bool(self._cases and self._pages)
        printing = action(say, "print", self._print, "print", primary=True, enabled=ready)
        return say("care.print.cases"), [
            Group(
                "sheets", (everyone, *_ticks("sheet", titles, self._cases)), say("care.print.whose")
            ),
            Group("pages", _ticks("page", pages, self._pages), say("care.print.pages")),
            Group("close", (printing,)),
        ]

    def _print(self) -> None:
        cases = tuple(case for case in self._pack.cases if case.id in self._cases)
        chosen = replace(self._pack, cases=cases)
        self._browser.print(care_kit(self._say, chosen, "cases", self._pages))


def _ticks(kind: str, labels: Mapping[str, str], ticked: set[str]) -> tuple[Button, ...]:
    return tuple(
        Button(
            f"{kind}:{name}",
            label,
            partial(ticked.symmetric_difference_update, {name}),
            "check" if name in ticked else "",
            chosen=name in ticked,
        )
        for name, label in labels.items()
    )
