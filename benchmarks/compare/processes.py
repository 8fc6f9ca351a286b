"""Child processes: short ones timed from start to end, and long-lived ones that answer requests. Linux only."""

import json
import os
import shlex
import subprocess
import tempfile
import threading
import time
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

MOST_WARM_UPS = 20
QUIET_JIT_SHARE = 0.15


class Failure(Exception):
    """Ends the comparison with a message."""


class Child:
    """A process whose standard error is shown only if it fails."""

    def __init__(self, command: list[str], environment: Mapping[str, str]) -> None:
        self.command = command
        self.errors = tempfile.TemporaryFile("w+")  # noqa: SIM115 (closed on exit)
        self.process = subprocess.Popen(
            command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self.errors, text=True
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.process.kill()
        self.process.wait()
        self.errors.close()

    def failure(self) -> Failure:
        code = self.process.wait()
        self.errors.seek(0)
        return Failure(f"{shlex.join(self.command)} ended with code {code}:\n{self.errors.read().strip()}")


class Timer(Child):
    """Timer.java or peers/timer.py."""

    def ask(self, *words: object) -> dict[str, Any]:
        assert self.process.stdin and self.process.stdout
        try:
            print(*words, sep="\t", file=self.process.stdin, flush=True)
            answer: dict[str, Any] = json.loads(self.process.stdout.readline() or "null")
        except BrokenPipeError:
            raise self.failure() from None
        if answer is None:
            raise self.failure()
        return answer

    def millis(self, seconds: float, calls: int, *task: object) -> float:
        """The median time of a call, over at least this many seconds and calls."""
        return float(self.ask(seconds, calls, *task)["millis"])

    def warm_up(self, seconds: float, *task: object) -> dict[str, Any]:
        """Repeats a task for this long, and again while a JVM's compiler is busy. Returns the last answer."""
        for _ in range(MOST_WARM_UPS):
            answer = self.ask(seconds, 1, *task)
            if answer.get("jitShare", 0) < QUIET_JIT_SHARE:
                break
        return answer

    def peak_megabytes(self) -> float:
        return peak_kilobytes(self.process.pid) / 1024


@dataclass(frozen=True)
class Finished:
    output: str
    seconds: float
    megabytes: float


def run(command: list[str], environment: Mapping[str, str]) -> Finished:
    """Runs a command to its end. Its memory is the sum of the peak resident sizes of it and its children."""
    peaks: dict[int, int] = {}
    ended = threading.Event()
    start = time.perf_counter()
    with Child(command, environment) as child:

        def watch() -> None:
            while not ended.wait(0.2):
                for pid in (child.process.pid, *children(child.process.pid)):
                    peaks[pid] = max(peaks.get(pid, 0), peak_kilobytes(pid))

        watcher = threading.Thread(target=watch, daemon=True)
        watcher.start()
        assert child.process.stdout
        output = child.process.stdout.read()
        _, status, usage = os.wait4(child.process.pid, 0)
        seconds = time.perf_counter() - start
        child.process.returncode = os.waitstatus_to_exitcode(status)
        ended.set()
        watcher.join()
        if child.process.returncode:
            raise child.failure()
    # Polling can miss a late peak. The system knows that of the largest process exactly.
    return Finished(output, seconds, (sum(sorted(peaks.values())[:-1]) + usage.ru_maxrss) / 1024)


def children(parent: int) -> list[int]:
    return [int(name) for name in os.listdir("/proc") if name.isdigit() and status(int(name), "PPid") == parent]


def peak_kilobytes(pid: int) -> int:
    return status(pid, "VmHWM")


def status(pid: int, field: str) -> int:
    """A number from a process's status, or 0 once it has ended."""
    try:
        _, found, rest = Path(f"/proc/{pid}/status").read_text().partition(f"\n{field}:")
    except (FileNotFoundError, ProcessLookupError):
        return 0
    return int(rest.split()[0]) if found else 0
