"""The port. It is fixed where possible, because a browser keeps saved games by port."""

import socket
from contextlib import suppress

from tornado.netutil import bind_sockets

from chalkdeck.core.errors import Refused

LOOPBACK = "127.0.0.1"
TRIES = 20


def bind(wanted: int) -> list[socket.socket]:
    """Listen on `wanted`, or else on the next port that is free. 0 takes any."""
    ports = range(wanted, min(wanted + TRIES, 2**16))
    for port in ports:
        with suppress(OSError):
            return bind_sockets(port, LOOPBACK)
    raise Refused("no_port", first=ports[0], last=ports[-1])
