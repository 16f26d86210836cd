"""Biome and tsc check every script but those that are older than the checks."""

import shutil

import pytest

from bootstrap import scripts
from bootstrap.environment import ROOT

OLDER = """
bar browser budget canvas card_map case_card choices clock connection dice dom event_card exports
focus hand icons keypad layout-faults loader note pictures players preview problem_card
ruby running_number speech status_tracks steps storage table taps widget
"""
"""A script leaves this list when it is rewritten, and none joins it."""


def test_every_new_script_asks_to_be_checked():
    unchecked = [each for each in scripts.every_script(ROOT) if not scripts.is_checked(each)]
    older = OLDER.split()
    assert [each for each in unchecked if each.stem not in older] == []
    assert len({each.stem for each in unchecked}) == len(unchecked), "a new one has an old name"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "passes"),
    [
        (scripts.MARK + "export const one = Math.abs(1);\n", True),
        (scripts.MARK + 'export const one = Math.abs("1");\n', False),  # tsc's to find
        (scripts.MARK + "debugger;\n", False),  # Biome's
        ('debugger;\nexport const one = Math.abs("1");\n', True),
    ],
)
def test_a_fault_fails_the_check_only_in_a_script_that_asks(tmp_path, source, passes):
    package = tmp_path / "widgets" / "chalkdeck"
    package.mkdir(parents=True)
    for name in ("biome.json", "tsconfig.json"):
        shutil.copy(ROOT / "widgets" / name, package.parent)
    (package / "tried.js").write_text(source, newline="\n")
    (package / "user.js").write_text(scripts.MARK + 'import "./tried.js";\n', newline="\n")
    assert scripts.check(tmp_path) is passes


def test_the_pins_name_no_registry():
    assert '"resolved"' not in (ROOT / "requirements" / "package-lock.json").read_text()
