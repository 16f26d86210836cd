"""A kernel's process: ipykernel, without what only a programmer at a keyboard would use."""

import gc
import os
import sys
from importlib import import_module

from chalkdeck.classroom import host
from chalkdeck.core.log import take_over
from chalkdeck.lesson import audience

IMPORTS = {
    "lessons": (
        "lesson.lesson",
        "lesson.parts.play",
        "arithmetic.page",
        "practice.page.page",
        "practice.page.work_screen",
        "practice.problem_list",
    ),
    "class": ("classroom.pupil.page", "classroom.pupil.practising"),
}
"""What most visitors will need."""
OPTIONS = ("--HistoryManager.enabled=False", "--log-level=ERROR")


def warm_up(purpose: str) -> None:
    """Imports, sentences and scripts only. No page is made until there is a visitor."""
    from chalkdeck.kit.base.widget import KitWidget
    from chalkdeck.text.catalogue import catalogue
    from chalkdeck.text.languages import LANGUAGES

    for name in IMPORTS[purpose]:
        import_module(f"chalkdeck.{name}")
    KitWidget._read_ahead([*map(catalogue, LANGUAGES)])
    gc.freeze()  # or the collector would go through all of this in the middle of a move


def let_the_class_listen() -> None:
    """Only a kernel that opens a lesson imports the teacher's side of the classroom."""
    module = "chalkdeck.classroom.teacher.lesson_audience"
    audience.listener = lambda panel, redraw: import_module(module).ClassAudience(panel, redraw)


def main() -> None:
    if host.VARIABLE in os.environ:
        let_the_class_listen()
    for slow_and_unused in ("debugpy", "rfc3987_syntax"):
        sys.modules[slow_and_unused] = None  # type: ignore[assignment]
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    import zmq
    from ipykernel.kernelapp import IPKernelApp

    app = IPKernelApp.instance()
    try:
        app.initialize([*sys.argv[1:], *OPTIONS])
    except zmq.ZMQError as error:
        if error.errno == zmq.EADDRINUSE:  # the pool tries again, so a teacher need not know
            os._exit(1)
        raise
    take_over(app.log)
    sys.path.append("")  # a notebook may import the modules beside it
    # ipykernel ends with its server, unless that was killed before it began to watch.
    if os.name == "nt" or os.getppid() == app.parent_handle:
        app.start()
        # ipykernel would close a socket under this thread's last answer, and libzmq abort.
        if control := app.control_thread:
            control.stop()
            control.join()


if __name__ == "__main__":
    main()
