"""Builds the site, and serves a folder on loopback as GitHub Pages would, at a chosen speed."""

import functools
import gzip
import mimetypes
import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from lab_site.runtime import cache, tools

ROOT = Path(__file__).parents[1]
SITE_URL = "https://school.example/"
ALREADY_COMPRESSED = {".zip", ".whl", ".zst", ".png", ".woff", ".woff2"}


class Link(NamedTuple):
    """The network between browser and server. All connections share its bandwidth."""

    bits_per_second: float
    seconds_per_request: float


DIRECT = Link(float("inf"), 0)
HOME_BROADBAND = Link(20e6, 0.040)


@functools.cache
def our_site() -> Path:
    """This project, built afresh."""
    folder = cache.root() / "benchmark-site"
    os.environ["SITE_URL"] = SITE_URL
    tools.run(sys.executable, "-m", "mkdocs", "build", "--site-dir", folder, cwd=ROOT)
    return folder


@functools.cache
def bodies(folder: Path) -> dict[str, bytes]:
    """Every file as it goes over the wire, so that no timed request waits for gzip."""
    return {
        f"/{name}": path.read_bytes()
        if path.suffix in ALREADY_COMPRESSED
        else gzip.compress(path.read_bytes(), 6)
        for name, path in cache.list_files(folder).items()
        if path.suffix != ".map"
    }


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder: Path, link: Link) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.bodies, self.link = bodies(folder), link
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.bytes_sent = 0
        self._free_at = 0.0
        self._lock = threading.Lock()

    def wait_for_turn(self, size: int) -> None:
        """Returns when `size` more bytes would have crossed the link."""
        with self._lock:
            start = max(self._free_at, time.monotonic() - 0.005)  # makes up for oversleeping
            due = self._free_at = start + 8 * size / self.link.bits_per_second
            self.bytes_sent += size
        time.sleep(max(0, due - time.monotonic()))

    def handle_error(self, request: object, client_address: object) -> None:
        pass  # a browser that closes drops its connections


class Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        time.sleep(self.server.link.seconds_per_request)
        path = unquote(urlsplit(self.path).path)
        path += "index.html" * path.endswith("/")
        if path not in self.server.bodies:
            return self.send_error(404)
        body = self.server.bodies[path]
        if path == "/sitemap.xml":  # instant navigation looks for this server's port
            sitemap = gzip.decompress(body).decode().replace(SITE_URL, self.server.url)
            body = gzip.compress(sitemap.encode())
        self.send_response(200)
        self.send_header(
            "Content-Type", mimetypes.guess_type(path)[0] or "application/octet-stream"
        )
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        if Path(path).suffix not in ALREADY_COMPRESSED:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        step = 2**20 if self.server.link == DIRECT else 2**14
        for start in range(0, len(body), step):
            part = body[start : start + step]
            self.server.wait_for_turn(len(part))
            self.wfile.write(part)

    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def serving(folder: Path, link: Link = DIRECT) -> Iterator[Server]:
    with Server(folder, link) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
