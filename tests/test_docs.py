"""The README and the docs say nothing that fails when it is tried."""

import doctest
import re
import shlex

import pytest
from typer.testing import CliRunner

import chalkdeck
from bootstrap.environment import ROOT
from chalkdeck import arithmetic, load_pack
from chalkdeck.care.pack import reading
from chalkdeck.cli.app import app

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(kind):
    pattern = re.compile(rf"^```{kind}\n(.*?)^```", re.MULTILINE | re.DOTALL)
    return [block for page in PAGES for block in pattern.findall(page.read_text("utf-8"))]


@pytest.mark.parametrize("session", blocks("pycon"))
def test_sessions_give_the_results_shown(session):
    example = doctest.DocTestParser().get_doctest(session, {}, "docs", None, 0)
    assert doctest.DocTestRunner().run(example).failed == 0


@pytest.mark.parametrize("code", blocks("python"))
def test_examples_run(code):
    exec(code, {})


@pytest.mark.parametrize("text", blocks("toml"))
def test_example_packs_load(text):
    assert reading.cards_of(reading.read(text)) != load_pack()


@pytest.mark.parametrize("transcript", blocks("console"))
def test_commands_print_what_is_shown(transcript):
    command, shown = transcript.split("\n", 1)
    done = CliRunner().invoke(app, shlex.split(command.removeprefix("$ chalkdeck ")))
    assert done.stdout == shown


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_public_names_are_those_that_the_reference_lists():
    table = (ROOT / "docs/reference.md").read_text("utf-8").partition("\n## ")[0]
    for module, heading in (
        (chalkdeck, "`chalkdeck`:"),
        (arithmetic, "`chalkdeck.arithmetic`"),
        (chalkdeck.care, "`chalkdeck.care`"),
    ):
        rows = (row.split("|")[2] for row in table.splitlines() if row.startswith(f"| {heading}"))
        listed = re.findall(r"`(\w+)`", "".join(rows))
        assert sorted(listed) == sorted(module.__all__)
        assert all(getattr(module, name) for name in listed)


def test_every_stored_sample_is_in_the_table_of_formats():
    table = (ROOT / "docs/architecture.md").read_text("utf-8")
    samples = {file.name for file in (ROOT / "tests/samples").iterdir()}
    assert set(re.findall(r"`([\w-]+-\d\.\w+)`", table)) == samples
