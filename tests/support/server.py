"""A static server on loopback that serves a site under a sub-path, as GitHub Pages does."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

BASE = "/a-course/"
SITE_URL = f"https://school.example{BASE}"


class SiteServer(ThreadingHTTPServer):
    """`intercept(handler)` may answer a request itself, and then returns True."""

    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder = folder
        self.url = f"http://127.0.0.1:{self.server_port}{BASE}"
        self.requests = []
        self.intercept = None

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        pass  # a browser that leaves a page drops its connections


class Handler(SimpleHTTPRequestHandler):
    def __init__(self, request, address, server):
        super().__init__(request, address, server, directory=server.folder)

    def do_GET(self):
        self.server.requests.append(self.path)
        if self.server.intercept and self.server.intercept(self):
            return
        if self.path == f"{BASE}sitemap.xml":  # instant navigation looks for this server's port
            sitemap = (self.server.folder / "sitemap.xml").read_text("utf-8")
            self.reply(sitemap.replace(SITE_URL, self.server.url).encode(), kind="text/xml")
        elif self.path.startswith(BASE):
            super().do_GET()
        else:
            self.send_error(404)

    def do_HEAD(self):
        if not (self.server.intercept and self.server.intercept(self)):
            super().do_HEAD()

    def translate_path(self, path):
        return super().translate_path(path.removeprefix(BASE[:-1]))

    def reply(self, body, status=200, kind="application/octet-stream"):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)
        return True

    def log_message(self, *_):
        pass
