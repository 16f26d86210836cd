#!/bin/sh
# Double-click this file to let pupils join from their own devices, on macOS. It also runs on Linux.
exec sh "$(dirname "$0")/start.command" serve --classroom "$@"
