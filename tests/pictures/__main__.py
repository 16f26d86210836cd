"""`python -m tests.pictures [SCENE ...]`: retake the pictures in docs/images, in both languages."""

import sys
import tempfile
from pathlib import Path

from tests.pictures.camera import Camera
from tests.pictures.classes import arithmetic_class, care_class
from tests.pictures.pages import games, lessons
from tests.support.chromium import launched
from tests.support.server import Server

SCENES = {each.__name__: each for each in (games, lessons, arithmetic_class, care_class)}


def main(names):
    with launched() as browser:
        for name in names or SCENES:
            for language in ("en", "zh-Hant"):
                with (
                    tempfile.TemporaryDirectory() as home,
                    Server(Path(home), folder=home, classroom=True) as server,
                    Camera(browser, server, language) as camera,
                ):
                    SCENES[name](camera)


if __name__ == "__main__":
    main(sys.argv[1:])
