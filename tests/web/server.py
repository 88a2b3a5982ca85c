"""Serves the site on this computer: plainly, or as a mock of a school's server."""

import dataclasses
import http.server
import mimetypes
import os
import pathlib
import threading

SITE = pathlib.Path(os.environ["SITE"])
PROBE = pathlib.Path(__file__).with_name("probe.js").read_text()


@dataclasses.dataclass
class Reply:
    body: bytes = b""
    type: str = "text/html"
    status: int = 200
    headers: dict = dataclasses.field(default_factory=dict)


class Handler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        name = self.path.split("?")[0][1:]
        reply = self.server.habit(name, self.server.plain_reply(name))
        self.send_response(reply.status)
        for header in {"Content-Type": reply.type, "Content-Length": len(reply.body), **reply.headers}.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(reply.body)

    def do_POST(self):
        self.server.errors.append(self.rfile.read(int(self.headers["Content-Length"])).decode())
        self.send_response(204)
        self.end_headers()

    def handle(self):
        try:
            super().handle()
        except ConnectionError:
            pass  # The browser has left the page.

    def log_message(self, *_):
        pass


class Server(http.server.ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.asked = []
        self.errors = []
        # JavaScript that runs before the page's own.
        self.first_script = ""
        # Given a file's name and the plain reply, it returns the reply to send.
        self.habit = lambda name, reply: reply
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def plain_reply(self, name):
        file = SITE / (name or "index.html")
        if not file.is_file():
            return Reply(b"Not found", status=404)
        body = file.read_bytes()
        if file.name == "index.html":
            body = body.replace(b"</head>", f"<script>{PROBE}{self.first_script}</script></head>".encode())
        return Reply(body, mimetypes.guess_type(file)[0] or "application/octet-stream")
