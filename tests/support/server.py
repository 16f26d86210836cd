"""A real `chalkdeck serve`, on loopback."""

import multiprocessing
import os
import pickle
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil

CHALKDECK = (sys.executable, "-m", "chalkdeck")
KERNELS = {"chalkdeck.server.kernels.process", "ipykernel_launcher"}
FORKS = sys.platform == "linux" and "CHALKDECK_NO_FORK" not in os.environ
"""Windows cannot fork, and macOS's own libraries may crash in a forked process."""
WITH_CONSTANTS = """
import importlib, pickle
from chalkdeck.cli.app import main
for name, value in pickle.loads({!r}).items():
    module, _, constant = name.rpartition(".")
    setattr(importlib.import_module("chalkdeck." + module), constant, value)
main()
"""


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return value


def kernels_of(process):
    found = []
    for child in psutil.Process(process.pid).children(recursive=True):
        with suppress(psutil.Error, ProcessLookupError):  # it ended while we looked
            forked = isinstance(process, Forked) and os.getsid(child.pid) == child.pid
            # On Windows, an environment's python.exe runs the real one as its child.
            named = not KERNELS.isdisjoint(child.cmdline())
            found += [child] * (forked or (named and not (os.name == "nt" and child.children())))
    return found


def at_rest(server, count):
    """Its kernels, once there are so many and none is still at work."""

    def resting():
        kernels = kernels_of(server.process)
        with suppress(psutil.NoSuchProcess):
            before = sum(each.cpu_times().user for each in kernels)
            time.sleep(0.7)
            working = sum(each.cpu_times().user for each in kernels) - before
            return len(kernels) == count and working < 0.01 + 0.002 * count and kernels
        return None

    return wait_until(resting, seconds=600)


def _serve(*settings):
    from tests.support import forked

    forked.serve(*settings)


class Forked:
    """As much of a Popen as `Server` uses."""

    def __init__(self, *settings):
        forks = multiprocessing.get_context("forkserver")
        forks.set_forkserver_preload(["tests.support.forked"])
        self._process = forks.Process(target=_serve, args=settings, daemon=True)
        self._process.start()
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    def send_signal(self, number):
        os.kill(self.pid, number)

    def wait(self, timeout):
        self._process.join(timeout)
        assert self.poll() is not None, "it did not stop"
        return self.poll()


class Server:
    """It keeps no kernels warm unless `warm` says how many; None leaves that to Chalkdeck.

    It is forked, unless a `command` such as CHALKDECK starts it as a teacher would. A forked one
    takes other `constants`, such as {"server.voila_app.RETRY_SECONDS": 1}.
    """

    def __init__(
        self,
        home,
        port=0,
        command=None,
        cwd=None,
        folder=None,
        classroom=False,
        warm=0,
        constants=None,
        **environment,
    ):
        options = ["--no-browser", "--port", str(port), *filter(None, [folder])]
        if classroom:
            options += ["--classroom", "--host", "127.0.0.1"]
        if warm is not None:
            options += ["--warm", str(warm)]
        if not (command or FORKS):
            command = (sys.executable, "-c", WITH_CONSTANTS.format(pickle.dumps(constants or {})))
        home.mkdir(parents=True, exist_ok=True)
        self.home = home
        self._output = home / f"terminal-{time.monotonic_ns()}.txt"
        settings = {"CHALKDECK_HOME": str(home), "LC_ALL": "C.UTF-8", **environment}
        arguments, variables = ["serve", *map(str, options)], os.environ | settings
        with self._output.open("wb") as output:
            self.process = (
                subprocess.Popen(
                    [*command, *arguments],
                    stdout=output,
                    stderr=subprocess.STDOUT,
                    cwd=cwd or home,
                    env=variables,
                    creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
                )
                if command
                else Forked(arguments, cwd or home, variables, self._output, constants or {})
            )
        ready = wait_until(self._announcement, seconds=600)
        self.url, self.port = ready[0], int(ready[1])

    def _announcement(self):
        assert self.process.poll() is None, self.output
        return re.search(r"http://127\.0\.0\.1:(\d+)/", self.output)

    @property
    def output(self):
        return self._output.read_text(encoding="utf-8", errors="replace")

    def teacher_link(self):
        """The one-time link that has yet to be used."""
        return re.findall(r"http://\S+/teacher/[\w-]+", self.output)[-1]

    def kernels(self):
        return kernels_of(self.process)

    def stop(self, how=signal.SIGTERM):
        if self.process.poll() is None:
            self.process.send_signal(signal.CTRL_BREAK_EVENT if os.name == "nt" else how)
        return self.process.wait(timeout=30)

    def kill(self):
        psutil.Process(self.process.pid).kill()
        self.process.wait(timeout=30)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
