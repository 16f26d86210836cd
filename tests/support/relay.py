"""A cable between the browser and the server that a test can pull out."""

import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, port):
        self._target = ("127.0.0.1", port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets = []
        self._flowing = threading.Event()
        self._refusing = False
        self.port = self._listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}/"
        self.mend()
        threading.Thread(target=self._accept, daemon=True).start()

    def stall(self):
        """Hold everything back without a word, as bad Wi-Fi does."""
        self._flowing.clear()

    def cut(self):
        self._refusing = True
        for each in self._sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)

    def mend(self):
        self._refusing = False
        self._flowing.set()

    def close(self):
        self._sockets.append(self._listener)
        self.cut()
        self._flowing.set()
        for each in self._sockets:
            each.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                if self._refusing:
                    near.close()
                    continue
                far = socket.create_connection(self._target)
                self._sockets += [near, far]
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._pump, args=ends, daemon=True).start()

    def _pump(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                self._flowing.wait()
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)
