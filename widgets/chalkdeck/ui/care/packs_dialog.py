"""The dialog in which packs are loaded, saved and printed."""

from collections.abc import Callable
from functools import partial

from chalkdeck.files.pack_text import LARGEST_PACK
from chalkdeck.paper.care_kit import PARTS, care_kit
from chalkdeck.text.catalogue import Catalogue
from chalkdeck.ui.browser import Browser
from chalkdeck.ui.buttons import action
from chalkdeck.ui.care.workshop import Workshop
from chalkdeck.ui.choices import Button, Control, Group, Upload
from chalkdeck.ui.dialog import Content


def packs_dialog(
    say: Catalogue, workshop: Workshop, browser: Browser, write_case: Callable[[], None]
) -> Content:
    own, pack = workshop.library.own_pack, workshop.plan.pack

    def load(file_name: str, data: bytes) -> None:
        workshop.load(file_name, data)
        if own and workshop.dropped_form_cases(pack):
            browser.download(own.file_name, own.text)  # they exist nowhere else

    tools: list[Control] = [
        action(say, "write-case", write_case),
        Upload("load-pack", say("action.load_pack"), load, LARGEST_PACK),
    ]
    if own:
        save = partial(browser.download, own.file_name, own.text)

        def save_and_remove() -> None:
            save()  # it may hold cases that exist nowhere else
            workshop.remove()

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
    if mistakes := workshop.describe_mistakes(say):
        groups.insert(0, Group("mistakes", (), say("pack.not_loaded"), lines=tuple(mistakes)))
    return say("action.packs"), groups
