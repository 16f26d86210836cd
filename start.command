#!/bin/sh
# Double-click this file to start Chalkdeck on macOS. It also runs on Linux.
cd "$(dirname "$0")" || exit 1

# Those that the pins are proved for come first.
for python in python3.14 python3.13 python3.12 python3.11 python3; do
    place=$(command -v "$python") || continue
    # Without Apple's developer tools, a Mac's own python3 only opens a window to offer them.
    tools="${place%/*}/xcode-select"
    if [ -x "$tools" ] && ! "$tools" --print-path >/dev/null 2>&1; then continue; fi
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        exec "$python" start.py "$@"
    fi
done

echo "Chalkdeck needs Python 3.11 or newer: https://www.python.org/downloads/"
echo "請先安裝 Python 3.11 以上的版本。"
echo "Python 3.11 以降をインストールしてください。"
exit 1
