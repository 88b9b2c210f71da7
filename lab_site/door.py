"""Calls `lab_py.page` at build time, on the same Pyodide that readers get."""

import atexit
import json
import subprocess
import sys
import tempfile
import threading
import time
from dataclasses import dataclass
from typing import IO, Any

from lab_site.runtime import cache

TIME_LIMIT = 60.0  # seconds


class DoorError(Exception):
    """Python crashed, raised outside a cell, or ran out of time."""


@dataclass(frozen=True)
class Answer:
    """The reply to a request, and the events that came before it."""

    reply: Any
    events: list[dict[str, Any]]


class Door:
    """A Python process that starts on first use, and again after a failure."""

    def __init__(self, command: list[str]) -> None:
        self.command = command
        self._process: subprocess.Popen[str] | None = None
        self._lock = threading.Lock()
        atexit.register(self.close)

    def remembered(self, request: dict[str, Any]) -> Answer:
        """`call`, but a request that this runtime has answered before is not run again."""
        runtime = cache.product("answers", cache.digest(*self.command), lambda _: None)
        file = runtime / f"{cache.digest(json.dumps(request))}.json"
        try:
            return Answer(**json.loads(file.read_bytes()))
        except (OSError, ValueError):
            answer = self.call(request)
        file.write_text(json.dumps(vars(answer)), encoding="utf-8")
        return answer

    def call(self, request: dict[str, Any], time_limit: float = TIME_LIMIT) -> Answer:
        """Carry out one request."""
        with self._lock:
            process = self._process = self._process or self._start()
            assert process.stdin and process.stdout
            watchdog = threading.Timer(time_limit, process.kill)
            deadline = time.monotonic() + time_limit
            watchdog.start()
            try:
                print(json.dumps(request), file=process.stdin, flush=True)
                answer = _read_answer(process.stdout)
            finally:
                watchdog.cancel()
            if answer is None:
                self._errors.seek(0)
                complaint = self._errors.read().decode(errors="replace").strip()
                self.close()
                if time.monotonic() >= deadline:
                    complaint = f"It ran for more than {time_limit:g} seconds."
                raise DoorError(complaint or "Python ended abruptly.")
            if isinstance(answer.reply, dict) and answer.reply.get("spoiled"):
                self.close()
            return answer

    def close(self) -> None:
        """End the process."""
        if process := self._process:
            self._process = None
            process.kill()
            process.communicate()
            self._errors.close()

    def _start(self) -> subprocess.Popen[str]:
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115
        pipe = subprocess.PIPE
        return subprocess.Popen(
            self.command, stdin=pipe, stdout=pipe, stderr=self._errors, encoding="utf-8"
        )


def _read_answer(lines: IO[str]) -> Answer | None:
    events: list[dict[str, Any]] = []
    for line in lines:
        if line.startswith('{"reply":'):
            return Answer(json.loads(line)["reply"], events)
        if line.startswith('{"event":'):
            events.append(json.loads(line)["event"])
    return None


def _serve_locally() -> None:
    """The same protocol on this machine's Python, for plots when the browser has no matplotlib."""
    from lab_py.page import handle

    out = sys.stdout
    for line in sys.stdin:
        reply = handle(
            json.loads(line), lambda event: print(json.dumps({"event": event}), file=out)
        )
        print(json.dumps({"reply": reply}), file=out, flush=True)


if __name__ == "__main__":
    sys.path += sys.argv[1:]
    _serve_locally()
