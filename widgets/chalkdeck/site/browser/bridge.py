"""What a kernel does, in a browser's worker: runs cells, and carries the widgets' messages."""

import json
import sys
from base64 import b64encode
from collections.abc import Callable, Iterable
from datetime import date
from io import TextIOBase
from types import SimpleNamespace
from typing import Any

import comm
import ipywidgets
from comm.base_comm import BaseComm
from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from ipywidgets.widgets.widget import _instances
from traitlets.config import Config

Output = dict[str, Any]
Post = Callable[[str, list[bytes] | None], object]


class Bridge:
    """There is one in a worker. Its messages have the parts of Jupyter's that widgets read."""

    def __init__(self, post: Post) -> None:
        self._post = post
        self._request: dict[str, Any] = {"header": {"msg_id": "cells"}}
        self._outputs: list[Output] = []
        comm.create_comm = lambda **settings: _Comm(self, **settings)
        self._shell = _Shell.instance(
            config=Config({"HistoryManager": {"enabled": False}}),
            displayhook_class=_Result,
            display_pub_class=_Displayed,
        )
        self._shell.bridge = self
        self._shell.kernel = SimpleNamespace(
            get_parent=lambda: self._request
        )  # for `with Output()`
        sys.stdout = _Printed(self)

    async def run(self, source: str) -> list[Output]:
        """A cell's outputs, as a notebook's file would hold them."""
        self._outputs = []
        python = self._shell.transform_cell(source)
        await self._shell.run_cell_async(source, store_history=True, transformed_cell=python)
        outputs, self._outputs = self._outputs, []
        return list(json.loads(json.dumps(outputs, default=_plain)))

    def receive(self, text: str, buffers: Iterable[Any]) -> None:
        self._request = json.loads(text) | {"buffers": [each.to_memoryview() for each in buffers]}
        self._outputs = []
        if found := comm.get_comm_manager().comms.get(self._request["content"].get("comm_id")):
            found.handle_msg(self._request)
        self.send("status", {"execution_state": "idle"})

    def send(
        self, kind: str, content: object, metadata: object = None, buffers: Any = None
    ) -> None:
        message = {
            "content": content,
            "metadata": metadata,
            "parent_header": self._request["header"],
        }
        text = json.dumps({"msg_type": kind, **message}, default=_plain)
        self._post(text, list(map(bytes, buffers)) if buffers else None)

    def show(self, output: Output) -> None:
        capturing = _capturing()
        *earlier, last = (capturing.outputs if capturing else self._outputs) or [None]
        if last and last["output_type"] == output["output_type"] == "stream":
            outputs = [*earlier, last | {"text": last["text"] + output["text"]}]
        else:
            outputs = [*filter(None, [*earlier, last]), output]
        if capturing:
            capturing.outputs = tuple(outputs)
        else:
            self._outputs = outputs


class _Comm(BaseComm):
    def __init__(self, bridge: Bridge, **settings: Any) -> None:
        self._bridge = bridge
        super().__init__(**settings)

    def publish_msg(
        self, msg_type: str, data: Any = None, metadata: Any = None, buffers: Any = None, **_: Any
    ) -> None:
        self._bridge.send(msg_type, {"comm_id": self.comm_id, "data": data}, metadata, buffers)


class _Shell(InteractiveShell):
    bridge: Bridge
    kernel: object

    def _showtraceback(self, etype: type, evalue: object, stb: list[str]) -> None:
        error = {"ename": etype.__name__, "evalue": str(evalue), "traceback": stb}
        self.bridge.show({"output_type": "error", **error})


class _Result(DisplayHook):
    shell: Any

    def write_output_prompt(self) -> None:
        pass

    def write_format_data(self, format_dict: Any, md_dict: Any = None) -> None:
        self.shell.display_pub.publish(format_dict, md_dict)

    def finish_displayhook(self) -> None:
        pass


class _Displayed(DisplayPublisher):
    def publish(self, data: Any, metadata: Any = None, *_: Any, **__: Any) -> None:
        output = {"output_type": "display_data", "data": data, "metadata": metadata or {}}
        self.shell.bridge.show(output)

    def clear_output(self, wait: bool = False) -> None:
        if capturing := _capturing():
            capturing.outputs = ()


class _Printed(TextIOBase):
    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge

    def write(self, text: str) -> int:
        self._bridge.show({"output_type": "stream", "name": "stdout", "text": text})
        return len(text)


def _capturing() -> Any:
    """The Output widget whose `with` block is running, if any."""
    outputs = (each for each in _instances.values() if isinstance(each, ipywidgets.Output))
    return next((each for each in outputs if each.msg_id), None)


def _plain(value: Any) -> object:
    """As Jupyter writes what JSON lacks."""
    if isinstance(value, bytes):
        return b64encode(value).decode()
    if isinstance(value, date):
        return value.isoformat()
    return value.tolist() if hasattr(value, "tolist") else list(value)
