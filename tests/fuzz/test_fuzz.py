"""Each run is a process of its own, with a cap on its memory. A hang ends at the time-out."""

import subprocess
import sys

import pytest

from bootstrap.environment import ROOT

# Cases in the quick run, and in the long one.
PARSERS = {
    "typed_text": (500, 20_000),
    "sums": (40, 5000),
    "moves": (300, 10_000),
    "lesson_codes": (25, 1000),
    "problem_lists": (200, 5000),
    "packs": (150, 5000),
    "class_lists": (200, 5000),
    "hand_ins": (500, 20_000),
    "written_hand_ins": (20, 3000),
    "hand_in_lines": (60, 5000),
    "homework_links": (100, 5000),
    "link_hosts": (100, 10_000),
    "paper_answers": (500, 20_000),
}
PAGES = {
    "saves": (10, 300),
    "addresses": (10, 200),
    "monkey_alone": (2, 40),
    "monkey_in_a_lesson": (1, 30),
    "monkey_in_a_class": (1, 30),
    "monkey_in_the_report": (1, 30),
    "homework_addresses": (3, 300),
    "plain_addresses": (10, 2000),
    "monkey_on_the_share_page": (2, 100),
    "house_rules": (4, 300),
    "case_forms": (2, 150),
    "lesson_files": (8, 600),
    "pasted_problems": (8, 600),
    "monkey_in_the_editor": (1, 40),
    "monkey_in_an_own_lesson": (1, 30),
}


def fuzz(cases):
    command = [sys.executable, "-m", "tests.fuzz", *(f"{n}={count}" for n, count in cases.items())]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=1800)
    assert done.returncode == 0, done.stdout + done.stderr
    assert done.stdout.count(" cases") == len(cases)


@pytest.mark.slow
@pytest.mark.parametrize("targets", [PARSERS, PAGES], ids=["parsers", "pages"])
def test_a_few_cases_of_each(targets):
    fuzz({name: quick for name, (quick, _) in targets.items()})


@pytest.mark.full
@pytest.mark.parametrize("name", PARSERS | PAGES)
def test_many_cases(name):
    fuzz({name: (PARSERS | PAGES)[name][1]})
