"""A second process for search, so that it does not take the interpreter's lock from the tables.

It starts with the first search, and ends when its input does, so even a `kill -9` leaves nothing behind.
`ProcessPoolExecutor` would leave its worker. The pickles pass only between the two processes.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Self, TypeVar

T = TypeVar("T")

LONGEST_WORK = 300  # seconds; enough to compile the kernels on a busy machine


class Study:
    """For one caller at a time. Another thread may close it."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False
        self._changing = threading.Lock()

    def run(self, work: Callable[..., T], /, *arguments: Any) -> T:
        """If the work raises or hangs, the process ends, and the next call starts another."""
        question, process = pickle.dumps((work, arguments)), self._started()
        assert process.stdin and process.stdout
        watchdog = threading.Timer(LONGEST_WORK, process.kill)
        watchdog.start()
        try:
            process.stdin.write(question)
            process.stdin.flush()
            answer: T = pickle.load(process.stdout)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            self._stop()
            raise ChildProcessError("The search process has ended.") from None
        finally:
            watchdog.cancel()
        return answer

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._closed = True
        self._stop()

    def _started(self) -> subprocess.Popen[bytes]:
        if (last := self._process) and last.poll() is not None:
            self._stop()
        with self._changing:
            if self._closed:
                raise ChildProcessError("Brloh is stopping.")
            self._process = self._process or subprocess.Popen(
                [sys.executable, "-P", "-m", __name__], stdin=subprocess.PIPE, stdout=subprocess.PIPE
            )
            return self._process

    def _stop(self) -> None:
        with self._changing:
            process, self._process = self._process, None
        if process:
            with suppress(BrokenPipeError), process:
                process.kill()


def _answer_until_closed() -> None:
    for number in (signal.SIGINT, signal.SIGTERM):  # A terminal or systemd sends these to both processes.
        signal.signal(number, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)  # With one core, taps still come first.
    sys.modules.setdefault("scipy", None)  # type: ignore[arg-type]  # Numba would load it for nothing.
    answers, sys.stdout = open(sys.stdout.fileno(), "wb", buffering=0, closefd=False), sys.stderr  # noqa: SIM115
    with suppress(EOFError, BrokenPipeError):
        while True:
            work, arguments = pickle.load(sys.stdin.buffer)
            answers.write(pickle.dumps(work(*arguments)))


if __name__ == "__main__":
    _answer_until_closed()
