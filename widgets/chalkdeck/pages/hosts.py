"""Where a teacher's links lead: the site, a school's hub or Binder. The choice is remembered."""

import json
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from urllib.parse import quote

from chalkdeck.core.data_folder import data_folder
from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import excerpt
from chalkdeck.pages.repository import read_repository

FORMAT = 2
LONGEST_ADDRESS = 300
_ADDRESS = re.compile(
    r"(?:(https?)://)?(?:[^/@\s]*@)?"
    r"((?:[\w-]+\.)+[\w-]+|localhost)(:[0-9]{1,5})?(/[^?#]*)?([?#].*)?",
    re.IGNORECASE,
)


class Host(StrEnum):
    SITE = "site"
    HUB = "hub"
    BINDER = "binder"


@dataclass(frozen=True)
class Hosts:
    use: Host | None = None
    addresses: dict[Host, str] = field(default_factory=dict)
    """As `read_address` gives them."""

    def using(self, host: Host, address: str) -> "Hosts":
        """An empty address forgets the host's."""
        known = self.addresses | {host: address}
        return Hosts(host, {each: text for each, text in known.items() if text})


def read_address(host: Host, text: str) -> str:
    """The root of a site or a hub from any of its pages, or for Binder OWNER/NAME."""
    if host is Host.BINDER:
        return read_repository(text).name
    plain = unicodedata.normalize("NFKC", text).strip()
    sound = len(plain) <= LONGEST_ADDRESS and _ADDRESS.fullmatch(plain.lower())  # as it is kept
    if not (found := sound and _ADDRESS.fullmatch(plain)):
        raise Refused("bad_address", text=excerpt(re.sub(r"[^/]*@", "", plain[:500])))
    if found[2].lower().removeprefix("www.") == "github.com":
        raise Refused("address_is_a_repository")
    page = r"/(hub|user|user-redirect)(/.*)?$" if host is Host.HUB else r"/[^/]*\.html$"
    path = quote(re.sub(page, "", found[4] or "").rstrip("/"), safe="/%~", errors="replace")
    return f"{found[1] or 'https'}://{found[2]}{found[3] or ''}".lower() + f"{path}/"


def write(hosts: Hosts) -> str:
    return json.dumps({"version": FORMAT, "use": hosts.use, "addresses": hosts.addresses})


def read(text: str | bytes | None) -> Hosts | None:
    """What cannot be read is passed over: it is soon typed again."""
    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        stored = json.loads(text or "")
        if stored["version"] == 1:
            return Hosts().using(Host.BINDER, read_repository(stored["repository"]).name)
        if stored["version"] == FORMAT:
            given = {Host(host): address for host, address in stored["addresses"].items()}
            addresses = {host: read_address(host, address) for host, address in given.items()}
            return Hosts(Host(stored["use"]), addresses)
    return None


def remembered() -> Hosts | None:
    try:
        return read(_memory().read_bytes())
    except OSError:
        return None


def remember(hosts: Hosts) -> None:
    try:
        _memory().parent.mkdir(parents=True, exist_ok=True)
        _memory().write_text(write(hosts), encoding="utf-8")
    except OSError:
        raise Refused("not_written", file=str(_memory())) from None


def _memory() -> Path:
    return data_folder() / "repository.json"
