"""A failed set-up names its cause. The `full` tests let the real pip fail, on loopback."""

import errno
import os
import shutil
import socket
import ssl
import subprocess
import sys
import threading
import tomllib
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from string import Formatter
from zipfile import ZipFile

import pytest

from bootstrap import causes, wording
from chalkdeck.text.languages import LANGUAGES

SENTENCES = tomllib.loads(wording.SENTENCES.read_text("utf-8"))
RETRIED = "WARNING: Retrying (Retry(total=4)) after connection broken by 'ReadTimeoutError()'\n"
NOT_FOUND = "ERROR: No matching distribution found for pyyaml==6.0.5\n"
FAILED = "ERROR: Could not install packages due to an OSError: "


@pytest.mark.parametrize(
    ("output", "index", "cause"),
    [
        (FAILED + "[WinError 112] 磁碟的空間不足。", None, "disk_full"),
        (RETRIED + FAILED + "[WinError 5] アクセスが拒否されました。", None, "no_permission"),
        (FAILED + "[WinError 32] 程序無法存取檔案", None, "in_use"),
        (FAILED + "[Errno 2]\nHINT: … not have Windows Long Path support", None, "long_path"),
        ("Error: [Errno 30] Read-only file system: '/Volumes/USB/.venv'", None, "no_permission"),
        ("not created successfully because ensurepip is not\navailable.", None, "no_venv"),
        ("ReadTimeoutError: HTTPSConnectionPool(port=443): Read timed out.", None, "no_network"),
        ("error: incomplete-download", None, "no_network"),
        ("ERROR: HTTP error 403 while getting a.whl", None, "blocked"),
        (RETRIED + NOT_FOUND, None, "no_wheel"),
        (RETRIED + NOT_FOUND, RETRIED, "no_network"),
        (NOT_FOUND, "after connection broken by 'ProxyError('Cannot connect", "proxy"),
        (NOT_FOUND, "connection broken by 'SSLError(SSLCertVerificationError(1", "certificate"),
        (NOT_FOUND, "ERROR: No matching distribution found for pip", "blocked"),
        (RETRIED + "Segmentation fault", None, "unknown"),
    ],
)
def test_the_cause_is_read_from_the_output(output, index, cause):
    assert causes.cause_of(output, lambda: index) == cause


def test_every_cause_is_worded_in_every_language_with_the_same_facts():
    assert {*causes.ON_THIS_COMPUTER, *causes.ON_THE_NETWORK} < SENTENCES.keys()
    for versions in SENTENCES.values():
        assert versions.keys() == LANGUAGES.keys()
        facts = {frozenset(x[1] for x in Formatter().parse(each)) for each in versions.values()}
        assert len(facts) == 1


@pytest.mark.parametrize(
    ("arguments", "variable", "system", "languages"),
    [
        ([], "zh_TW.UTF-8", "C", ["zh-Hant"]),
        ([], "", "Chinese (Traditional)_Taiwan.950", ["zh-Hant"]),
        ([], "", "Japanese_Japan.932", ["ja"]),
        (["serve", "--lang", "ja"], "en_GB.UTF-8", "C", ["ja"]),
        ([], "fr_FR.UTF-8", "C", ["en", "zh-Hant", "ja"]),
    ],
)
def test_it_speaks_the_users_language_or_all(monkeypatch, arguments, variable, system, languages):
    monkeypatch.setattr(os, "environ", {"LANG": variable})
    monkeypatch.setattr(sys, "argv", ["start.py", *arguments])
    monkeypatch.setattr(wording.locale, "setlocale", lambda _: system)
    said = wording.say("disk_full").splitlines()
    assert said == [SENTENCES["disk_full"][each] for each in languages]


def test_a_python_without_venv_is_named(download):
    patch = download.write("patch/venv.py", "raise ModuleNotFoundError('No module named venv')")
    assert "sudo apt install python3." in download.advice("--lang=ja", PYTHONPATH=str(patch.parent))


def test_a_folder_whose_name_python_refuses_is_named(download):
    download.folder = download.folder.rename(download.folder.with_name(f"9{os.pathsep}1"))
    assert download.advice(LANG="zh_TW.UTF-8").startswith("資料夾名稱裡有")


class Index(BaseHTTPRequestHandler):
    """The first part of a path says how it behaves."""

    def do_GET(self):
        _, manner, name, *_ = self.path.split("/")
        tag = "cp27-cp27m-win32" if (manner, name) == ("old", "pinned") else "py3-none-any"
        body = f'<!doctype html><a href="/{manner}/file/{name}-1-{tag}.whl">1</a>'.encode()
        body = b"<!doctype html>Sign in" if manner == "portal" else body
        body = a_wheel() if name == "file" else body
        self.send_response(403 if manner == "filter" else 200)
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def do_CONNECT(self):
        self.send_error(407)


def a_wheel():
    with ZipFile(data := BytesIO(), "w") as wheel:
        wheel.writestr("pinned.py", "")
        info = "pinned-1.dist-info"
        wheel.writestr(f"{info}/METADATA", "Metadata-Version: 2.1\nName: pinned\nVersion: 1\n")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{info}/RECORD", "")
    return data.getvalue()


@contextmanager
def serving(certificate=None):
    with ThreadingHTTPServer(("127.0.0.1", 0), Index) as server:
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(certificate)
            server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture(scope="module")
def places(tmp_path_factory):
    folder = tmp_path_factory.mktemp("places")
    subprocess.run([sys.executable, "-m", "venv", folder / "venv"], check=True)
    signing = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=filter"]
    (folder / "own.pem").write_bytes(subprocess.check_output([*signing, "-keyout", "-"]))
    with serving() as plain, serving(folder / "own.pem") as signed, socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        nobody = f"127.0.0.1:{deaf.getsockname()[1]}"
        yield {"venv": folder / "venv", "plain": plain, "signed": signed, "nobody": nobody}


REFUSING_DISK = """
import os, sys
def refuse(event, arguments):
    if event == "open" and str(arguments[0]).endswith("pinned.py"):
        raise OSError({0}, os.strerror({0}))
sys.addaudithook(refuse)
"""


@pytest.mark.full
@pytest.mark.parametrize(
    ("index", "proxy", "disk", "words"),
    [
        ("http://{nobody}/a", "", 0, "could not reach the internet"),
        ("https://{signed}/a", "http://{nobody}", 0, "proxy did not let"),
        ("https://{signed}/a", "http://{plain}", 0, "proxy did not let"),
        ("https://{signed}/a", "", 0, "certificate was not accepted"),
        ("http://{plain}/filter", "", 0, "does not let the downloads through"),
        ("http://{plain}/portal", "", 0, "does not let the downloads through"),
        ("http://{plain}/old", "", 0, "pinned has no ready-made version (wheel) for Python 3."),
        ("http://{plain}/a", "", errno.ENOSPC, "The disk is full"),
        ("http://{plain}/a", "", errno.EACCES, "no permission"),
    ],
)
def test_a_real_failure_of_pip_is_named(download, places, index, proxy, disk, words):
    shutil.copytree(places["venv"], download.folder / ".venv", symlinks=True)
    patch = download.write("patch/sitecustomize.py", REFUSING_DISK.format(disk) if disk else "")
    advice = download.advice(
        PIP_INDEX_URL=index.format_map(places),
        HTTPS_PROXY=proxy.format_map(places),
        PIP_RETRIES="1",
        PIP_NO_CACHE_DIR="1",
        PYTHONPATH=str(patch.parent),
    )
    assert words in advice
    assert (download.folder / ".venv").exists() is ("wheel" not in words)
