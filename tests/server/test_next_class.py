"""Tablets that drop off without closing their pages do not keep the next class waiting."""

from contextlib import ExitStack, closing

import pytest

from chalkdeck.server.access.entry_pages import JOIN_PATH
from tests.server.client import Client
from tests.support.relay import Relay
from tests.support.server import Server, wait_until

SMALL = {
    "server.access.kernel_claims.MOST_AN_ADDRESS": 3,
    "server.voila_app.PING_SECONDS": 0.1,
    "server.voila_app.SILENT_SECONDS": 2,
    "server.voila_app.LOADING_SECONDS": 10,
}


def connected(at, sockets):
    pupil = Client(at)
    pupil.kernel = pupil.open(JOIN_PATH).kernel
    sockets.enter_context(pupil.socket(pupil.kernel))
    return pupil


def has_a_kernel(pupil):
    return pupil.get(f"/api/kernels/{pupil.kernel}").status == 200


@pytest.mark.slow
@pytest.mark.parametrize("drop", [Relay.cut, Relay.stall], ids=["cut off", "fallen silent"])
def test_a_waiting_pupil_takes_a_disconnected_ones_place_and_nobody_elses(tmp_path, drop):
    with ExitStack() as stack:
        server = stack.enter_context(Server(tmp_path, classroom=True, constants=SMALL))
        wifi = stack.enter_context(closing(Relay(server.port)))
        staying = connected(server, stack)
        leaving = [connected(wifi, stack) for _ in range(2)]
        assert Client(server).get(JOIN_PATH).status == 503

        drop(wifi)
        for _ in leaving:  # long before their kernels would be taken for abandoned
            wait_until(lambda: Client(server).get(JOIN_PATH).status == 200, seconds=20)
        wifi.mend()
        assert list(map(has_a_kernel, [staying, *leaving])) == [True, False, False]
        assert Client(server).get(JOIN_PATH).status == 503, "pages that are loading keep theirs"
        wait_until(lambda: len(server.kernels()) == 3)
        assert "ERROR" not in server.output


@pytest.mark.slow
def test_kernels_are_warmed_for_the_next_class_while_the_last_ones_linger(tmp_path):
    with Server(tmp_path, classroom=True, warm=3) as server:
        with ExitStack() as sockets:
            first = [connected(server, sockets) for _ in range(3)]
            wait_until(lambda: len(server.kernels()) == 3 + 2)
        wait_until(lambda: len(server.kernels()) == 3 + 3)
        assert all(map(has_a_kernel, first))
