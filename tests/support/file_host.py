"""The plainest of web hosts, on loopback: a sub-path, no compression, and few types."""

import threading
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

SUB_PATH = "/school/my%20class/"


class FileHost:
    """`sent` lists each reply's path and bytes. A path that begins as a key of `instead` gets
    that value as its content, or no answer if that is None."""

    def __init__(self, folder, **types):
        self.types = {"html": "text/html", "js": "text/javascript", "svg": "image/svg+xml", **types}
        self.folder, self.sent, self.instead = folder, [], {}
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Files)
        self._server.host = self
        self.url = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


class _Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        host = self.server.host
        self.directory, self._size = str(host.folder), 0
        inside, self.path = self.path.startswith(SUB_PATH), self.path[len(SUB_PATH) - 1 :]
        name = unquote(self.path[1:].partition("?")[0])
        instead = [value for start, value in host.instead.items() if name.startswith(start)]
        with suppress(ConnectionError):  # the page has left
            if not inside:
                self.send_error(404)
            elif not instead:
                super().do_GET()
            elif instead[0] is not None:
                self.send_response(200)
                self.end_headers()
                self.wfile.write(instead[0])
        host.sent.append((name, self._size))

    def copyfile(self, source, output):
        while part := source.read(65536):
            output.write(part)
            self._size += len(part)

    def guess_type(self, path):
        return self.server.host.types.get(path.rpartition(".")[2], "application/octet-stream")

    def log_message(self, *_):
        pass
