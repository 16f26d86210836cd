"""The GitHub repository that Binder builds. It is found or told, and never guessed."""

import os
import re
import shutil
import subprocess
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import quote, unquote

from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import excerpt

_GITHUB = (
    r"(?:(?:https?|ssh|git)://)?(?:[^/@\s]+@)?(?:www\.|ssh\.)?github\.com(?::[0-9]+(?=/))?[:/]"
)
_NAME = r"[a-z0-9][a-z0-9-]{0,38}/(?!\.+(?:/|$))[a-z0-9_.-]{1,100}?"


@dataclass(frozen=True)
class Repository:
    name: str
    """OWNER/NAME"""
    ref: str = "HEAD"
    binder: str = "https://mybinder.org/"

    def at(self, ref: str) -> "Repository":
        if not re.fullmatch(r"\w[\w./+-]{0,200}", ref.strip()) or ".." in ref:
            raise Refused("bad_ref", text=excerpt(ref))
        return replace(self, ref=ref.strip())

    def link(self, address: str) -> str:
        """The link that starts a Binder and opens `address` there."""
        ref, urlpath = quote(self.ref, safe=""), quote(address, safe="")
        return f"{self.binder}v2/gh/{self.name}/{ref}?urlpath={urlpath}"

    def path_of(self, file: Path) -> str | None:
        """Where this repository has a file, as far as the clone around that file knows."""
        folder = file.parent
        if self == from_binder():
            trees = ["HEAD"]
        else:
            same = [key for key, it in _remotes(folder) if it.name.lower() == self.name.lower()]
            trees = [tree for remote in same for tree in self._pushed(folder, remote)]
        if any(_git(folder, "ls-tree", tree, "--", file.name) for tree in trees):
            return _git(folder, "rev-parse", "--show-prefix") + file.name
        return None

    def _pushed(self, folder: Path, remote: str) -> list[str]:
        if self.ref != "HEAD":
            commit = re.findall(r"^[0-9a-f]{7,40}$", self.ref)
            return [f"{remote}/{self.ref}", f"refs/tags/{self.ref}", *commit]
        if _git(folder, "rev-parse", "--verify", f"{remote}/HEAD"):
            return [f"{remote}/HEAD"]
        return [f"{remote}/main", f"{remote}/master"]


def read_repository(text: str) -> Repository:
    """Takes OWNER/NAME, or any address of it that GitHub shows. A password in it is dropped."""
    plain = unicodedata.normalize("NFKC", text[:500]).strip()
    for form in (rf"{_GITHUB}({_NAME})(?:\.git)?(?:[/?#].*)?", rf"({_NAME})(?:\.git)?/?"):
        if found := re.fullmatch(form, plain, re.IGNORECASE | re.ASCII):
            return Repository(found[1])
    raise Refused("bad_repository", text=excerpt(re.sub(r"[^/]*@", "", plain)))


def find_repository(folders: Iterable[Path]) -> Repository | None:
    """That of a clone of the kit."""
    clones = (folder for folder in folders if _is_in_a_clone(folder))
    remotes = (repository for folder in clones for _, repository in _remotes(folder))
    return next(remotes, None)


def from_binder() -> Repository | None:
    host = os.environ.get("BINDER_LAUNCH_HOST", Repository.binder).rstrip("/") + "/"
    if asked := re.fullmatch(r"v2/gh/([^/]+/[^/]+)/(.+)", os.environ.get("BINDER_REQUEST", "")):
        return Repository(asked[1], unquote(asked[2]), host)
    with suppress(Refused):
        return replace(read_repository(os.environ.get("BINDER_REPO_URL", "")), binder=host)
    return None


def _is_in_a_clone(folder: Path) -> bool:
    """Of Chalkdeck, that is: Binder could not open a lesson from any other repository."""
    top = _git(folder, "rev-parse", "--show-toplevel")
    return bool(top) and all(Path(top, name).is_dir() for name in ("binder", "lessons"))


def _remotes(folder: Path) -> list[tuple[str, Repository]]:
    """Those on GitHub, with "origin" first."""
    listed = _git(folder, "config", "--get-regexp", r"^remote\..*\.url$")
    found = []
    for remote, url in re.findall(rf"(?im)^remote\.(\S+)\.url ({_GITHUB}.*)$", listed):
        with suppress(Refused):
            found.append((remote, read_repository(url)))
    return sorted(found, key=lambda pair: pair[0] != "origin")


def _git(folder: Path, *arguments: str) -> str:
    """What git prints. Many teachers have no git, which counts as having no repository."""
    if _git_is_a_stand_in():
        return ""
    command = ["git", "--literal-pathspecs", "-C", str(folder), *arguments]
    try:
        done = subprocess.run(command, capture_output=True, check=True, timeout=5)
    except (OSError, subprocess.SubprocessError):
        return ""
    return done.stdout.decode(errors="replace").rstrip("\r\n")


def _git_is_a_stand_in() -> bool:
    """A Mac without Apple's developer tools has a git that only opens a window to offer them."""
    git, tools = shutil.which("git"), shutil.which("xcode-select")
    if not (git and tools and Path(git).parent == Path(tools).parent):
        return False
    return subprocess.run([tools, "--print-path"], capture_output=True).returncode != 0
