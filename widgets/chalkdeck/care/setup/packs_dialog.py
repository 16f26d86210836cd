"""The dialog in which packs are loaded, saved and printed."""

from collections.abc import Callable
from functools import partial

from chalkdeck.care.pack.toml_text import LARGEST_PACK
from chalkdeck.care.printed_kit import PARTS, care_kit
from chalkdeck.care.setup.pack_editor import PackEditor
from chalkdeck.kit.controls import Button, Control, Group, Upload, action
from chalkdeck.kit.dialog import Content
from chalkdeck.kit.page.browser import Browser
from chalkdeck.text.catalogue import Catalogue


def packs_dialog(
    say: Catalogue, editor: PackEditor, browser: Browser, write_case: Callable[[], None]
) -> Content:
    own, pack = editor.library.own_pack, editor.pack

    def load(file_name: str, data: bytes) -> None:
        editor.load(file_name, data)
        if own and editor.dropped_form_cases(pack):
            browser.download(own.file_name, own.text)  # they exist nowhere else

    tools: list[Control] = [
        action(say, "write-case", write_case),
        Upload("load-pack", say("action.load_pack"), load, LARGEST_PACK),
    ]
    if own:
        save = partial(browser.download, own.file_name, own.text)

        def save_and_remove() -> None:
            save()  # it may hold cases that exist nowhere else
            editor.remove()

        tools += [action(say, "save-pack", save), action(say, "remove-pack", save_and_remove)]

    def print_part(part: str) -> None:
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
