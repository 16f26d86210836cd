"""A device that makes a page's requests and sends its messages, but draws nothing.

Thirty browsers on one computer would measure the browsers.
"""

import asyncio
import gzip
import json
import re
from uuid import uuid4

from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)
from websockets.asyncio.client import connect

CONNECTIONS = 6
"""As many as a browser opens to one server."""


class Device:
    def __init__(self, port):
        self._port, self._cookies, self._session = port, {}, uuid4().hex
        self._news = asyncio.Condition()
        self.widgets, self.moment = {}, None

    async def open(self, path, scripts=()):
        """Until every widget's state has arrived."""
        (page,) = await self._fetch([path], read=True)
        await asyncio.gather(*(self._fetch(scripts[n::CONNECTIONS]) for n in range(CONNECTIONS)))
        if not (found := re.search(rb'"kernelId": "(.+?)"', page)):
            return await self.open(path)  # its kernel lost a race for a port, so a child reloads
        kernel = f"/api/kernels/{found[1].decode()}"
        await self._fetch([kernel])
        self._socket = await connect(
            f"ws://127.0.0.1:{self._port}{kernel}/channels?session_id={self._session}",
            subprotocols=["v1.kernel.websocket.jupyter.org"],
            additional_headers={"Cookie": self._cookie()},
            proxy=None,
            max_size=None,
            open_timeout=None,
            ping_interval=None,
        )
        self._listening = asyncio.create_task(self._listen())
        control = {"comm_id": uuid4().hex, "target_name": "jupyter.widget.control", "data": {}}
        await self._send("kernel_info_request", {})
        await self._send("comm_open", control, {"version": "1.0.0"})
        await self._send("comm_msg", control | {"data": {"method": "request_states"}})
        return await self.until(lambda: self.widgets)

    async def close(self):
        await self._socket.close()

    def having(self, trait, value=""):
        """The id of a widget that has this trait, with this text in it."""
        found = (k for k, state in self.widgets.items() if trait in state)
        return next((each for each in found if value in str(self.widgets[each][trait])), None)

    async def tell(self, widget, **content):
        data = {"method": "custom", "content": content}
        await self._send("comm_msg", {"comm_id": widget, "data": data})

    async def until(self, condition):
        async with asyncio.timeout(90), self._news:
            return await self._news.wait_for(condition)

    async def _send(self, kind, content, metadata=None):
        header = {"msg_id": uuid4().hex, "msg_type": kind, "session": self._session}
        parts = (header | {"version": "5.2", "username": ""}, {}, metadata or {}, content)
        packed = [json.dumps(each).encode() for each in parts]
        await self._socket.send(serialize_msg_to_ws_v1(packed, "shell"))

    async def _listen(self):
        async for frame in self._socket:
            content = json.loads(deserialize_msg_from_ws_v1(frame)[1][3])
            if "comm_id" in content:
                self._hear(content["comm_id"], content["data"])
                async with self._news:
                    self._news.notify_all()

    def _hear(self, widget, data):
        if data.get("method") == "update_states":
            changes = {key: each["state"] for key, each in data["states"].items()}
        elif data.get("content", {}).get("do") == "show":
            self.moment, changes = data["content"]["moment"], data["content"]["states"]
        else:
            changes = {widget: data["state"]} if "state" in data else {}
        for key, state in changes.items():
            self.widgets.setdefault(key, {}).update(state)

    def _cookie(self):
        return "; ".join(f"{name}={value}" for name, value in self._cookies.items())

    async def _fetch(self, paths, read=False):
        if not paths:
            return []
        reader, writer = await asyncio.open_connection("127.0.0.1", self._port)
        bodies = []
        for path in paths:
            writer.write(
                f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{self._port}\r\n"
                f"Accept-Encoding: gzip\r\nCookie: {self._cookie()}\r\n\r\n".encode()
            )
            head = (await reader.readuntil(b"\r\n\r\n")).decode()
            assert head.startswith("HTTP/1.1 200"), (path, head)
            self._cookies |= dict(re.findall(r"Set-Cookie: (.+?)=(.*?);", head))
            body = await _body(reader, head)
            if read:
                bodies.append(gzip.decompress(body) if "Encoding: gzip" in head else body)
        writer.close()
        return bodies


async def _body(reader, head):
    if length := re.search(r"Content-Length: (\d+)", head):
        return await reader.readexactly(int(length[1]))
    chunks = []
    while not chunks or chunks[-1]:
        size = int(await reader.readline(), 16)
        chunks.append((await reader.readexactly(size + 2))[:-2])
    return b"".join(chunks)
