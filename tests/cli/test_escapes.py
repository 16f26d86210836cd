import re

import pytest
from typer.testing import CliRunner

from chalkdeck.cli.app import app

TITLE = "\x1b]0x\x07\x9b2J\u202e"
IN_TOML = r"\u001b]0x\u0007\u009b2J\u202e"
PADDING = "\n" * 900  # or so many control characters would not pass for text


@pytest.mark.parametrize(
    ("command", "text"),
    [
        ("roster", f"Seat,Name\n1,Mei{TITLE}x\n,Al{TITLE}x"),
        ("roster", f"Name,Class\nMei,A{TITLE}x\nAl,B"),
        ("problems", f"{TITLE}x 3 +\n24 x3"),
        ("check", f"{TITLE}x = 1"),
        ("check", f'[[case]]\nid = "{IN_TOML}"\n"{IN_TOML}" = 1\nlevel = "{IN_TOML}"'),
        ("simulate care --pack", f'[[event]]\nid = "{IN_TOML}"'),
    ],
    ids=range(6),
)
def test_a_file_is_quoted_without_its_escape_characters(tmp_path, command, text):
    file = tmp_path / "file"
    file.write_text(text + PADDING, "utf-8")
    done = CliRunner().invoke(app, [*command.split(), str(file), "--lang", "en"], color=True)
    assert "]0x" in done.output
    assert not re.search("[\x1b\x07\x9b\u202e]", done.output)
