"""`start.py test` fails if any of its checks does, and runs the rest all the same."""

import sys

import pytest

from bootstrap import commands


@pytest.mark.parametrize("failing", [None, "ruff", "mypy", "pytest"])
def test_any_check_fails_the_command(failing, tmp_path, monkeypatch, capfd):
    for name in ("ruff", "mypy", "pytest"):
        (tmp_path / f"{name}.py").write_text(f"print('{name}'); exit({int(name == failing)})")
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    monkeypatch.setattr(commands, "ROOT", tmp_path)
    monkeypatch.setattr(commands, "PYTHON", sys.executable)
    monkeypatch.setattr(commands, "STATIC_CHECKS", [("-m", "ruff")])
    monkeypatch.setattr(commands, "_prepare_for_development", lambda **_: None)
    assert commands.main(["test", "--quick"]) == bool(failing)
    assert capfd.readouterr().out.split() == ["ruff", "pytest", "mypy"]
