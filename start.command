#!/bin/sh
# Double-click this file to start Chalkdeck on macOS. It also runs on Linux.
cd "$(dirname "$0")" || exit 1

# macOS's own python3 is too old, so a newer one is looked for by name too.
python=python3
for candidate in python3 python3.13 python3.12 python3.11; do
    if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        python=$candidate
        break
    fi
done

if ! command -v "$python" >/dev/null; then
    echo "Chalkdeck needs Python 3.11 or newer: https://www.python.org/downloads/"
    echo "請先安裝 Python 3.11 以上的版本。"
    echo "Python 3.11 以降をインストールしてください。"
    exit 1
fi
exec "$python" start.py "$@"
