"""The pins install with no compiler, on every kind of computer that a teacher may have."""

import os
import re
import subprocess
import sys

import pytest

from bootstrap.environment import PYTHONS, ROOT

PLATFORMS = {
    "Windows": "x86_64-pc-windows-msvc",
    "Windows on Arm": "aarch64-pc-windows-msvc",
    "Intel Mac": "x86_64-apple-darwin",
    "Apple silicon": "aarch64-apple-darwin",
    "Linux": "x86_64-manylinux_2_28",
    "Linux on Arm": "aarch64-manylinux_2_28",
}
NEVER_BUILT = {("Windows on Arm", "3.11"): "pyyaml"}
"""No version of it has such a wheel, and Jupyter needs it. The set-up advises a newer Python."""


def dry_run(pins, platform, python, folder, *options):
    where = ["--python-platform", PLATFORMS[platform], "--python-version", python]
    install = ["pip", "install", "--dry-run", "--only-binary", ":all:", "--target", folder]
    return subprocess.run(
        [sys.executable, "-m", "uv", *install, *where, *options, "--requirements", "-"],
        input=pins,
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": "11.0"},
        capture_output=True,
        encoding="utf-8",
    )


@pytest.mark.full
@pytest.mark.parametrize("python", PYTHONS)
@pytest.mark.parametrize("platform", PLATFORMS)
def test_the_pins_install_from_wheels_alone(platform, python, tmp_path):
    pins, options = (ROOT / "requirements/run.txt").read_text(), []
    if lacking := NEVER_BUILT.get((platform, python)):
        assert "no usable wheels" in dry_run(lacking, platform, python, tmp_path).stderr
        pins, options = re.sub(rf"(?m)^{lacking}==.*", "", pins), ["--no-deps"]
    done = dry_run(pins, platform, python, tmp_path, *options)
    assert done.returncode == 0, done.stderr
    chosen = re.findall(r"^ \+ (\S+)", done.stderr, re.MULTILINE)
    assert any(each.startswith("voila==") for each in chosen)
    assert set(chosen) <= set(pins.split()), "it needs something that is not pinned"


@pytest.mark.parametrize(("file", "named"), [("start.bat", "py -"), ("start.command", "python")])
def test_a_double_click_looks_for_the_proved_pythons_newest_first(file, named):
    tried = re.findall(rf"{named}(3\.\d+)", (ROOT / file).read_text("utf-8"))
    assert tried == list(reversed(PYTHONS))
