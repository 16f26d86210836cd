"""A browser's requests and cookies, without the browser. It follows no redirection."""

import http.client
import re
from contextlib import closing
from http.cookies import SimpleCookie
from types import SimpleNamespace

from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect


class Client:
    def __init__(self, server):
        self._server, self.cookies = server, {}

    def send(self, method, path, headers=None):
        path = path.removeprefix(self._server.url[:-1])
        with closing(http.client.HTTPConnection("127.0.0.1", self._server.port, timeout=120)) as to:
            to.request(method, path, headers=self._headers() | (headers or {}))
            reply = to.getresponse()
            reply.body = reply.read()
        reply.text = reply.body.decode(errors="replace")
        for line in reply.headers.get_all("Set-Cookie", []):
            self.cookies |= {name: each.coded_value for name, each in SimpleCookie(line).items()}
        return reply

    def begin(self, path):
        """A request whose answer is not waited for."""
        to = http.client.HTTPConnection("127.0.0.1", self._server.port, timeout=120)
        to.request("GET", path, headers=self._headers())
        return closing(to)

    def get(self, path, headers=None):
        return self.send("GET", path, headers)

    def open(self, path):
        page = self.get(path).text
        return SimpleNamespace(page=page, kernel=re.search(r'"kernelId": "(.+?)"', page)[1])

    def end(self, kernel):
        return self.send("POST", f"/voila/api/shutdown/{kernel}")

    def socket(self, kernel, **options):
        address = f"ws://127.0.0.1:{self._server.port}/api/kernels/{kernel}/channels"
        return connect(
            address,
            additional_headers=self._headers(),
            proxy=None,
            max_queue=None,
            max_size=None,
            close_timeout=0,
            **options,
        )

    def attach(self, kernel):
        """The status with which a kernel's socket is opened or refused."""
        try:
            with self.socket(kernel) as opened:
                return opened.response.status_code
        except InvalidStatus as refused:
            return refused.response.status_code

    def _headers(self):
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        return {"Cookie": cookies, "X-XSRFToken": self.cookies.get("_xsrf", "")}
