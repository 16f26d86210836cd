"""What a classroom decides before any page: addresses, places, keys and how much to warm."""

import json
import socket
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
from typer.testing import CliRunner

from chalkdeck.cli.app import app
from chalkdeck.core.errors import Refused
from chalkdeck.server import launch, ports
from chalkdeck.server.access import kernel_claims, network
from chalkdeck.server.access.classroom import Classroom
from chalkdeck.server.access.teacher_key import TeacherKeys
from chalkdeck.server.kernels import pool

SAMPLES = Path(__file__).parent.parent / "samples"


@pytest.fixture
def interfaces(monkeypatch):
    """This computer's, by name. One whose name ends in "down" is unplugged."""
    listed = {}

    def addresses():
        return {k: [SimpleNamespace(family=socket.AF_INET, address=v)] for k, v in listed.items()}

    def states():
        return {name: SimpleNamespace(isup=not name.endswith("down")) for name in listed}

    monkeypatch.setattr(psutil, "net_if_addrs", addresses)
    monkeypatch.setattr(psutil, "net_if_stats", states)
    return listed


@pytest.mark.parametrize(
    ("listed", "expected"),
    [
        ({"lo": "127.0.0.1", "eth down": "10.0.0.2"}, []),
        ({"docker0": "172.17.0.1", "eth0": "10.0.0.2"}, ["10.0.0.2", "172.17.0.1"]),
        ({"utun3": "10.8.0.2", "en0": "192.168.1.5"}, ["192.168.1.5", "10.8.0.2"]),
        ({"乙太網路": "10.0.0.2", "Wi-Fi": "192.168.1.5"}, ["192.168.1.5", "10.0.0.2"]),
        ({"Wi-Fi": "169.254.3.4", "Ethernet": "10.0.0.2"}, ["10.0.0.2", "169.254.3.4"]),
        ({"vEthernet (WSL)": "172.20.0.1", "Ethernet": "10.0.0.2"}, ["10.0.0.2", "172.20.0.1"]),
    ],
)
def test_the_likeliest_address_comes_first(interfaces, listed, expected):
    interfaces.update(listed)
    assert network.lan_addresses() == expected


def test_the_board_and_the_host_check_follow_the_network(interfaces, tmp_path, monkeypatch):
    interfaces["Wi-Fi"], file = "192.168.1.5", tmp_path / "host.json"
    room = Classroom(network.EVERYWHERE, 8824, TeacherKeys(tmp_path / "keys"), file, print)
    room.publish(3, 30)
    interfaces["Wi-Fi"] = "10.0.0.7"
    room.look_at_network()
    with monkeypatch.context() as windows:
        windows.setattr(Path, "replace", lambda *_: (_ for _ in ()).throw(PermissionError()))
        room.publish(3, 30)
    assert json.loads(file.read_text())["addresses"] == ["http://192.168.1.5:8824/"]
    room.publish(3, 30)
    assert json.loads(file.read_text())["addresses"] == ["http://10.0.0.7:8824/"]
    assert (room.is_called("10.0.0.7"), room.is_called("192.168.1.5")) == (True, False)


@pytest.mark.parametrize(
    ("options", "address", "said"),
    [
        ("", [None], ""),
        ("--classroom", ["0.0.0.0"], ""),
        ("--classroom --host １０.０.０.７", ["10.0.0.7"], ""),
        ("--classroom --host localhost", ["127.0.0.1"], ""),
        ("--host 10.0.0.7", [], "--host goes with --classroom"),
        ("--classroom --host 10.0.0.8", [], "It has: 10.0.0.7, 127.0.0.1"),
    ],
)
def test_only_a_classroom_is_given_an_address(interfaces, monkeypatch, options, address, said):
    interfaces["Wi-Fi"], given = "10.0.0.7", []
    monkeypatch.setattr(
        launch, "serve", lambda *_, class_address, **__: given.append(class_address)
    )
    done = CliRunner().invoke(app, ["serve", "--lang", "en", *options.split()])
    assert (given, done.exit_code) == (address, 2 if said else 0)
    assert said in done.stderr


@pytest.mark.parametrize(
    ("address", "bound"), [("10.0.0.7", ["127.0.0.1", "10.0.0.7"]), ("0.0.0.0", ["0.0.0.0"])]
)
def test_the_teacher_can_always_use_loopback(monkeypatch, address, bound):
    class Unbound(SimpleNamespace):
        def getsockname(self):
            return self.host, 8824

        def close(self):
            self.host = None

    monkeypatch.setattr(ports, "bind_sockets", lambda _, host: [Unbound(host=host)])
    assert [each.host for each in ports.bind(8824, address)] == bound


@pytest.mark.parametrize(
    ("visitor", "most", "code"),
    [
        (lambda n: ("one", str(n)), kernel_claims.MOST_A_BROWSER, "too_many_tabs"),
        (lambda n: (str(n), "one"), kernel_claims.MOST_AN_ADDRESS, "no_room"),
        (lambda n: (str(n), str(n)), kernel_claims.MOST, "no_room"),
    ],
    ids=["a browser", "an address", "in all"],
)
def test_places_are_limited_until_one_is_released_or_disconnected(visitor, most, code):
    taken = kernel_claims.KernelClaims()

    def admit(n):
        return taken.admit(kernel_claims.Claim(*visitor(n), kernel_id=str(n)))

    assert [admit(n) for n in range(most)] == [[]] * most
    taken.expect("0", 60)
    with pytest.raises(Refused, match=code):
        admit(most)
    taken.release("0")
    assert admit(most) == []
    taken.expect("1", 0)
    taken.expect("2", -5)
    assert (admit(most + 1), admit(most + 2), len(taken)) == (["2"], ["1"], most)
    with pytest.raises(Refused, match=code):
        admit(most + 3)


@pytest.mark.parametrize(("free_megabytes", "warmed"), [(8000, 30), (1200, 10), (50, 1)])
def test_a_laptop_with_little_memory_warms_fewer(monkeypatch, free_megabytes, warmed):
    memory = SimpleNamespace(available=free_megabytes * 1_000_000)
    monkeypatch.setattr(psutil, "virtual_memory", lambda: memory)
    assert pool.affordable(pool.CLASS_SIZE) == warmed


def test_stored_keys_still_fit_and_a_damaged_file_only_forgets_them(tmp_path):
    stored = TeacherKeys(SAMPLES / "teachers-1.txt")
    assert (stored.fits("sample"), stored.fits("")) == (True, False)
    (tmp_path / "keys").write_bytes(b"\xff\x00")
    keys = TeacherKeys(tmp_path / "keys")
    key = keys.redeem(keys.ticket)
    assert TeacherKeys(tmp_path / "keys").fits(key)
