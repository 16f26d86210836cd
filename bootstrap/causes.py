"""Why a step of the set-up failed, from what Python or pip printed."""

import re
from collections.abc import Callable

# Windows words its errors in its own language, so they are known by their numbers.
ON_THIS_COMPUTER = {
    "disk_full": r"No space left|quota exceeded|\[Errno 28\]|\[WinError (39|112)\]",
    "long_path": r"Long Path support|\[WinError 206\]",
    "odd_folder": r"contains the PATH separator",
    "in_use": r"\[WinError 3[23]\]",
    "no_permission": r"\[Errno (1|13|30)\]|\[WinError (5|19|1260|4551)\]",
    "no_venv": r"No module named '?(venv|ensurepip)|ensurepip is not|ssl module.* is not available",
}
ON_THE_NETWORK = {
    "certificate": r"CERTIFICATE_VERIFY_FAILED|SSLCertVerificationError|ssl-verification-failed",
    "proxy": r"ProxyError|proxy-connection-failed|Tunnel connection failed|SOCKS support",
    "no_network": r"connection broken|Connection(Reset)?Error|timed out|IncompleteRead"
    r"|connection-(failed|timeout)|incomplete-download|DO NOT MATCH THE HASHES",
    "blocked": r"HTTP error 40[137]|\b40[137] Client Error",
}
NOT_FOUND = re.compile(r"No matching distribution found for ([\w.-]+)")


def cause_of(output: str, ask_the_index: Callable[[], str | None]) -> str:
    """The key of its sentence. `ask_the_index` gives None if that answers, or else pip's output."""
    # pip goes on after a warning, so one about a connection or its cache need not be the cause.
    errors = re.sub(r"(?m)^\s*WARNING: Retrying.*|^\s*WARNING: .*cache.*", "", output)
    if cause := _first_found(ON_THIS_COMPUTER, errors):
        return cause
    if not NOT_FOUND.search(errors):
        return _first_found(ON_THE_NETWORK, errors) or "unknown"
    # pip ends with the same words whether the index lacks a wheel or was never reached.
    if (asked := ask_the_index()) is None:
        return "no_wheel"
    return _first_found(ON_THE_NETWORK, asked) or "blocked"


def _first_found(signs: dict[str, str], output: str) -> str | None:
    return next((cause for cause, sign in signs.items() if re.search(sign, output, re.I)), None)
