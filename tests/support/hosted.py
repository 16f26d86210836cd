"""What the Binder and JupyterHub tests share: a server of Jupyter's own, on loopback."""

import os
import socket
import subprocess
from contextlib import ExitStack, contextmanager, suppress

import psutil

from tests.support.server import wait_until


def free_ports(count):
    with ExitStack() as held:
        taken = [held.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [each.getsockname()[1] for each in taken]


def surroundings(programs, home, **more):
    """The environment's variables, with none of this computer's Jupyter settings."""
    home.mkdir(parents=True, exist_ok=True)
    path = os.pathsep.join([str(programs), os.environ["PATH"]])
    return {"PATH": path, "HOME": str(home), "LC_ALL": "C.UTF-8", **more}


@contextmanager
def running(command, ready, log, **options):
    """Runs a server until its log says `ready`, and afterwards ends it and all that it started."""
    with log.open("wb") as output:
        process = psutil.Popen(command, stdout=output, stderr=subprocess.STDOUT, **options)

    def is_ready():
        assert process.poll() is None, log.read_text("utf-8")
        return ready in log.read_text("utf-8", errors="replace")

    try:
        wait_until(is_ready, seconds=180)
        yield process
    finally:
        with suppress(psutil.NoSuchProcess):
            family = [process, *process.children(recursive=True)]
            process.terminate()
            for straggler in psutil.wait_procs(family, timeout=20)[1]:
                straggler.kill()


def watch(context, origin):
    """Gathers script errors, and stops and gathers any request that would leave the server."""
    faults = []
    context.set_default_timeout(90_000)
    context.on("weberror", lambda error: faults.append(error.error.stack))
    context.route(
        lambda url: not url.startswith((origin, "blob:", "data:")),
        lambda route: (faults.append(route.request.url), route.abort()),
    )
    return faults
