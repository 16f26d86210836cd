"""`python -m tests.fuzz hand_ins=500 saves=17:18`: run targets on so many seeds, or on those."""

import logging
import os
import random
import sys
import tempfile
import time
import traceback
from unittest.mock import patch

MEMORY = 1500 * 2**20


class Faults(logging.Handler):
    """Prints the first fault from each line. Pages log theirs, since they must carry on."""

    def __init__(self):
        super().__init__()
        self.places, self.case, self.logged = set(), "", False

    def emit(self, record):
        if record.exc_info:
            self.add(record.exc_info[1])
            self.logged = True

    def add(self, error):
        place = traceback.extract_tb(error.__traceback__)[-1]
        if not self.logged and (place.filename, place.lineno) not in self.places:
            self.places.add((place.filename, place.lineno))
            lines = traceback.format_exception(error, limit=-6, chain=False)
            print(f"FAULT {self.case}", *(ascii(line[:400]) for line in lines), sep="\n")


def main(arguments):
    from ipycanvas import canvas
    from ipywidgets.widgets.widget import _instances as widgets

    from chalkdeck.core.log import logger
    from tests.fuzz.game_forms import GAME_FORMS
    from tests.fuzz.links import LINKS
    from tests.fuzz.own_lessons import OWN_LESSONS
    from tests.fuzz.pages import PAGES
    from tests.fuzz.parsers import PARSERS

    targets = {each.__name__: each for each in PARSERS + PAGES + LINKS + OWN_LESSONS + GAME_FORMS}
    faults = Faults()
    logger().handlers = [faults]
    for name, _, span in (argument.partition("=") for argument in arguments):
        target, seeds, slowest = targets[name], range(*map(int, span.split(":"))), (0, 0)
        for seed in seeds:
            faults.case, faults.logged = f"{name}={seed}:{seed + 1}", False
            began = time.process_time()
            with patch("secrets.randbelow", random.Random(seed).randrange):
                try:
                    target(random.Random(f"{name} {seed}"))
                except Exception as error:
                    faults.add(error)
            slowest = max(slowest, (time.process_time() - began, seed))
            for widget in list(widgets.values()):  # ipywidgets keeps each until it is closed
                if widget is not canvas._CANVAS_MANAGER:
                    widget.close()
        print(f"{name}: {len(seeds):,} cases, the slowest {slowest[0]:.2f} s (seed {slowest[1]})")
    return bool(faults.places)


if __name__ == "__main__":
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # each thread reserves memory
    if sys.platform == "linux":  # the others have no such cap, or do not keep it
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["CHALKDECK_HOME"] = home
        sys.exit(main(sys.argv[1:]))
