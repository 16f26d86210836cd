#!/usr/bin/env python3
# coding: utf-8  # noqa: UP009 (Python 2 needs it to reach the message about versions)
"""Set Chalkdeck up when needed, then run it.

python start.py                 serve the lessons
python start.py ARGS            run `chalkdeck ARGS`
python start.py test [--full]   lint, types, import rules and tests
python start.py bench           the benchmarks
"""

import sys

# Any Python must be able to read this file as far as this check, so the rest lives elsewhere.
if sys.version_info < (3, 11):
    sys.exit(
        "Chalkdeck needs Python 3.11 or newer, and this is Python " + sys.version.split()[0] + ".\n"
        "請先安裝 Python 3.11 以上的版本。\n"
        "Python 3.11 以降をインストールしてください。\n"
        "https://www.python.org/downloads/"
    )

if __name__ == "__main__":
    from bootstrap.commands import main

    sys.exit(main(sys.argv[1:]))
