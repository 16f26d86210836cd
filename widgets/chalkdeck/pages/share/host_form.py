"""The choice of where links lead, and that host's address as it is being typed."""

import os
from contextlib import suppress
from functools import cached_property
from urllib.parse import urljoin

from chalkdeck.core.errors import Refused
from chalkdeck.kit.controls import Field, Group, switch
from chalkdeck.kit.page.browser import Browser, Visit
from chalkdeck.pages import hosts
from chalkdeck.pages.hosts import Host, Hosts
from chalkdeck.pages.lessons import NotebookFolders
from chalkdeck.pages.links import hub_user
from chalkdeck.pages.repository import Repository, find_repository, from_binder
from chalkdeck.text.catalogue import Catalogue

LONGEST_TYPED = 100
"""The most that a field of one line takes."""


class HostForm:
    """It is remembered in the data folder, for the command too, and in the browser, which is all
    that lasts on the site or on Binder."""

    def __init__(self, library: NotebookFolders, visit: Visit, browser: Browser) -> None:
        self._library, self._browser = library, browser
        self._hosts = hosts.remembered() or hosts.read(visit.library) or Hosts()
        self._here = _serving(visit)
        self._typed = self._here | self._hosts.addresses
        self.host = self._hosts.use or next(iter(self._here), None) or self._likeliest()

    @property
    def typed(self) -> str:
        return self._typed.get(self.host, "")

    @property
    def usual(self) -> str:
        """What an empty box stands for."""
        cloned = self._cloned.name if self.host is Host.BINDER and self._cloned else ""
        return self._here.get(self.host, cloned)

    @property
    def is_here(self) -> bool:
        return self.typed.strip() in ("", self._here.get(self.host)) and self.host in self._here

    def where(self) -> str | Repository | None:
        """Raises `Refused` if the address is mistyped."""
        if not (text := self.typed.strip() or self.usual):
            return None
        address = text if self.is_here else hosts.read_address(self.host, text)
        if self.host is not Host.BINDER:
            return address
        return from_binder() if self.is_here else Repository(address)

    def groups(self, say: Catalogue) -> list[Group]:
        name = say(f"share.address.{self.host}")
        example = self.usual or _EXAMPLES[self.host]
        box = Field("address", name, self._type, self.typed, example, LONGEST_TYPED)
        choose = switch(say, "share.host", {each: each for each in Host}, self.host, self._choose)
        return [choose, Group("address", (box,), name)]

    @cached_property
    def _cloned(self) -> Repository | None:
        return find_repository(filter(None, (self._library.own, self._library.kit)))

    def _likeliest(self) -> Host:
        return Host.BINDER if self._cloned else Host.SITE

    def _choose(self, host: Host) -> None:
        self.host = host
        self._type(self.typed)

    def _type(self, text: str) -> None:
        """The link follows each key, so there is no Save button to forget before Copy."""
        self._typed[self.host], address = text, ""
        with suppress(Refused):
            address = "" if self.is_here else hosts.read_address(self.host, text)
        self._hosts = self._hosts.using(self.host, address)
        self._browser.store_library(hosts.write(self._hosts))
        with suppress(Refused):  # the browser has it
            hosts.remember(self._hosts)


_EXAMPLES = {
    Host.SITE: "https://OWNER.github.io/NAME/",
    Host.HUB: "https://HUB/",
    Host.BINDER: "https://github.com/OWNER/NAME",
}


def _serving(visit: Visit) -> dict[Host, str]:
    """The host that this page itself is on, if pupils could open it too."""
    if visit.static:
        return {Host.SITE: urljoin(visit.home, ".")}
    if hub_user():
        hub = os.environ.get("JUPYTERHUB_HOST") or visit.home
        return {Host.HUB: urljoin(hub, os.environ.get("JUPYTERHUB_BASE_URL", "/"))}
    return {Host.BINDER: running.name} if (running := from_binder()) else {}
