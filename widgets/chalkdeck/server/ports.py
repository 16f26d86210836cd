"""The port. It is fixed where possible, because a browser keeps saved games by port."""

import socket
from contextlib import ExitStack, suppress

from tornado.netutil import bind_sockets

from chalkdeck.core.errors import Refused
from chalkdeck.server.access.network import EVERYWHERE, LOOPBACK

TRIES = 20


def bind(wanted: int, address: str = LOOPBACK) -> list[socket.socket]:
    """Listen on `wanted`, or else on the next port that is free. 0 takes any."""
    ports = range(wanted, min(wanted + TRIES, 2**16))
    for port in ports:
        with suppress(OSError):
            return _bind_both(port, address)
    raise Refused("no_port", first=ports[0], last=ports[-1])


def _bind_both(port: int, address: str) -> list[socket.socket]:
    """Loopback is tried first, since Windows and macOS would let two programs share the port."""
    own = bind_sockets(port, LOOPBACK)
    if address == LOOPBACK:
        return own
    port = own[0].getsockname()[1]
    with ExitStack() as unless_kept:
        unless_kept.callback(own[0].close)
        if address != EVERYWHERE:
            own += bind_sockets(port, address)
            unless_kept.pop_all()
            return own
    return bind_sockets(port, EVERYWHERE)
