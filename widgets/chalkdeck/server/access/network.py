"""This computer's addresses and names, as the system lists them. Nothing is sent."""

import re
import socket
from functools import cache
from ipaddress import IPv4Address

import psutil

from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import excerpt, tidy

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
_VIRTUAL = re.compile(
    r"docker|^br-|bridge|veth|virbr|vmnet|vmware|vbox|virtual|hyper-v|wsl|vpn"
    r"|^u?tun|^tap|^wg|^ppp|^zt|zerotier|tailscale|bluetooth",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"wi-?fi|^wl|wireless|無線|^en0$", re.IGNORECASE)


def lan_addresses() -> list[str]:
    """Those that another device might reach, the likeliest first."""
    states = psutil.net_if_stats()
    found = [
        (name, IPv4Address(each.address))
        for name, listed in psutil.net_if_addrs().items()
        for each in listed
        if each.family == socket.AF_INET and (name not in states or states[name].isup)
    ]
    found.sort(key=lambda pair: _doubts(*pair))
    return list(dict.fromkeys(str(address) for _, address in found if not address.is_loopback))


def _doubts(interface: str, address: IPv4Address) -> tuple[bool, ...]:
    return (
        address.is_link_local,  # no router answered
        bool(_VIRTUAL.search(interface)) or str(address) == "192.168.56.1",  # VirtualBox's
        not _WIRELESS.search(interface),
        not address.is_private,
    )


@cache
def own_names() -> set[str]:
    name = socket.gethostname().lower()
    short = name.partition(".")[0]
    return {LOOPBACK, "localhost", name, short, f"{short}.local"}


def read_address(text: str) -> str:
    """One of this computer's, or all of them."""
    address = {"localhost": LOOPBACK}.get(tidy(text), tidy(text))
    own = [*lan_addresses(), LOOPBACK]
    if address not in (*own, EVERYWHERE):
        raise Refused("not_our_address", text=excerpt(text), known=", ".join(own))
    return address
