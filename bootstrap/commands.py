"""The commands of `start.py`."""

import os
import signal
import subprocess
import sys
from pathlib import Path

from bootstrap import chromium, environment
from bootstrap.environment import PYTHON, ROOT

STATIC_CHECKS = (
    ("-m", "ruff", "check"),
    ("-m", "ruff", "format", "--check"),
    ("-m", "bootstrap.scripts"),
    ("-c", "from importlinter.cli import lint_imports; raise SystemExit(lint_imports())"),
)


def main(arguments: list[str]) -> int:
    """Run one command, and return its exit status."""
    try:
        match arguments:
            case ["test", *options]:
                return _test(options)
            case ["bench", *options]:
                _prepare_for_development()
                return _python("-m", "tests.benchmarks", *options, folder=ROOT)
            case _:
                environment.prepare("run")
                return _hand_over(_with_command(arguments))
    except KeyboardInterrupt:
        return 130


def _test(options: list[str]) -> int:
    browser = "--quick" not in options
    _prepare_for_development(browser=browser)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or every process compiles all over again
    # Tests in a browser often wait, so three of them keep two cores busy.
    tests = ("-m", "pytest", f"--numprocesses={2 + browser}", "--dist=worksteal", *options)
    # mypy's first run is long and uses one core, so it goes on beside the rest.
    with subprocess.Popen([PYTHON, "-m", "mypy"], cwd=ROOT, stdout=subprocess.PIPE) as mypy:
        statuses = [_python(*check, folder=ROOT) for check in (*STATIC_CHECKS, tests)]
        sys.stdout.buffer.write(mypy.communicate()[0])
    return int(any([*statuses, mypy.returncode]))


def _with_command(arguments: list[str]) -> list[str]:
    """Options with no command before them are meant for `serve`."""
    bare = not arguments or (arguments[0].startswith("-") and arguments[0] != "--help")
    return ["serve", *arguments] if bare else arguments


def _prepare_for_development(*, browser: bool = True) -> None:
    environment.prepare("dev")
    if sys.platform == "win32":
        os.environ["PYTHONUTF8"] = "1"  # the tests read files and output without naming an encoding
    elif sys.platform == "darwin":
        import resource

        resource.setrlimit(resource.RLIMIT_NOFILE, (10_240, 10_240))  # Terminal allows 256 files
    if browser:
        chromium.prepare()


def _python(*arguments: str, folder: Path | None = None) -> int:
    return subprocess.call([PYTHON, *arguments], cwd=folder)


def _hand_over(arguments: list[str]) -> int:
    """Let `chalkdeck` take this process's place, so that Ctrl-C is its to handle."""
    # -P: a file in the teacher's folder, such as random.py, must not stand in for a module.
    command = ["-P", "-m", "chalkdeck", *arguments]
    if sys.platform != "win32":
        os.execv(PYTHON, [str(PYTHON), *command])
    # Windows has no exec. The child hears Ctrl-C too, and needs time to end its kernels.
    for each in (signal.SIGINT, signal.SIGBREAK):
        signal.signal(each, lambda *_: None)
    return _python(*command)
