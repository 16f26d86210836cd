"""`chalkdeck serve` and its kernels, forked from one process that has done all their imports.

The imports are nearly all that either spends on starting. Everything after them is the real thing.
"""

import atexit
import os
import pkgutil
import signal
import sys
from contextlib import suppress
from importlib import import_module
from multiprocessing import Pipe
from pathlib import Path

import comm
import ipywidgets
import psutil
from ipykernel.kernelapp import IPKernelApp
from jupyter_client.provisioning import local_provisioner

import chalkdeck
from chalkdeck.cli.app import main
from chalkdeck.pages.lessons import LESSONS
from chalkdeck.pages.notebook_file import read_notebook
from chalkdeck.server import assets, voila_config
from chalkdeck.server.kernels import process

for module in pkgutil.walk_packages(chalkdeck.__path__, "chalkdeck."):
    if not module.name.endswith("__main__"):
        import_module(module.name)
ipywidgets.register_comm_target()  # which it does by itself only when imported in a kernel
process.warm_up("lessons")

# What each server would work out for its first page, and then keep.
read_notebook(LESSONS / "explain.ipynb")
import_module("nbformat.v4").new_output("stream")
voila_config._lesson_template()
_SCRIPTS = assets.gather([("voila", Path(sys.prefix, "share/jupyter/voila/templates/base/static"))])
assets._compressed(_SCRIPTS.files[assets.MAIN_SCRIPT])


class KernelApp(IPKernelApp):
    def start(self):
        """ipycanvas makes a widget as it is imported, which would stay mute without a kernel."""
        for made_ahead in comm.get_comm_manager().comms.values():
            made_ahead.kernel = self.kernel
        super().start()


class Kernel(psutil.Process):
    """As much of a Popen as Jupyter uses."""

    stdin = stdout = stderr = None

    def poll(self):
        return None if self.is_running() else 0

    def send_signal(self, number):
        with suppress(psutil.NoSuchProcess):
            super().send_signal(number)


def serve(arguments, folder, environment, output, constants):
    for stream in (1, 2):
        os.dup2(os.open(output, os.O_WRONLY | os.O_APPEND), stream)
    _become(["chalkdeck", *arguments], folder, environment)
    for name, value in constants.items():
        module, _, constant = f"chalkdeck.{name}".rpartition(".")
        assert hasattr(sys.modules[module], constant), name
        setattr(sys.modules[module], constant, value)

    # Now, since a server with its sockets and threads can no longer be forked.
    ours, theirs = Pipe()
    if not os.fork():
        ours.close()
        _fork_kernels(theirs)

    def launch_kernel(command, cwd, env, **_):
        ours.send((command[command.index("-m") + 1 :], cwd, dict(env)))
        return Kernel(ours.recv())

    local_provisioner.launch_kernel = launch_kernel
    main()


def _fork_kernels(server):
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    try:
        while True:
            arguments, folder, environment = server.recv()
            if not os.fork():
                signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                os.setsid()
                server.send(os.getpid())
                _become(arguments, folder, environment)
                sys.argv.append(f"--IPKernelApp.parent_handle={os.getppid()}")
                atexit._clear()  # a fork ends without these, but a kernel has its own
                KernelApp.instance()
                process.main()
                atexit._run_exitfuncs()
                break
    except EOFError:  # the server has ended
        pass
    os._exit(0)


def _become(arguments, folder, environment):
    sys.argv = arguments
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
