"""The PyTorch counterpart of Timer.java: `timer.py THREADS` answers each line of its input with a line of JSON.

A line is SECONDS, CALLS and one of these, with tabs between the words:

    epoch|node|graph|layers ARGUMENTS_OF_PEER_PY...
    sparse FILE WIDTH
    dense ORIENTATION ROWS INPUTS OUTPUTS
"""

import functools
import json
import statistics
import sys
import time
from collections.abc import Callable

import numpy as np
import peer
import torch
from styles import csr, multiply_into
from torch import Tensor


def operand(rows: int, columns: int) -> Tensor:
    """The values of Product.valueAt, in memory that PyTorch has aligned."""
    period = (torch.arange(251) * 97 % 251 - 125) / 128
    return period.repeat(rows * columns // 251 + 1)[: rows * columns].view(rows, columns)


def sparse(path: str, width: int) -> Callable[[], Tensor]:
    words = np.fromfile(path, "<i4")
    nodes = int(words[0])
    pointers, entries = words[1 : nodes + 2], words[nodes + 2 :].reshape(2, -1)
    matrix = csr(torch.tensor(pointers), torch.tensor(entries[0]), torch.tensor(entries[1].view("<f4")), (nodes, nodes))
    return functools.partial(multiply_into, torch.empty(nodes, width), matrix, operand(nodes, width))


def dense(orientation: str, rows: int, inputs: int, outputs: int) -> Callable[[], Tensor]:
    x, w, y = operand(rows, inputs), operand(inputs, outputs), operand(rows, outputs)
    a, b, out = {"FORWARD": (x, w, y), "INPUT_GRADIENT": (y, w.T, x), "WEIGHT_GRADIENT": (x.T, y, w)}[orientation]
    return functools.partial(torch.mm, a, b, out=out)


@functools.lru_cache(maxsize=1)
def prepare(kind: str, *words: str) -> tuple[Callable[[], object], float | None]:
    """Returns what to time and, for a product, the norm of its result."""
    if kind == "epoch":
        return peer.prepare(peer.parse(list(words))), None
    if kind in ("node", "graph", "layers"):
        from serving import Task  # Here, so that PyG adds nothing to the other tasks' memory.

        task = Task(list(words))
        return task.epoch() if kind == "layers" else task.prediction(kind == "node"), None
    call = sparse(words[0], int(words[1])) if kind == "sparse" else dense(words[0], *map(int, words[1:]))
    return call, float(call().norm(dim=1).double().norm())


def steady_millis(call: Callable[[], object], seconds: float, calls: int) -> float:
    millis: list[float] = []
    deadline = time.perf_counter() + seconds
    while (start := time.perf_counter()) < deadline or len(millis) < calls:
        call()
        millis.append((time.perf_counter() - start) * 1e3)
    return statistics.median(millis[(len(millis) + 2) // 4 :])


def wait_until_idle() -> None:
    """Worker threads spin for a while after their last task, on the cores that the next side needs."""
    for _ in range(100):
        before = time.process_time()
        time.sleep(0.01)
        if time.process_time() - before < 0.002:
            return


def main() -> None:
    peer.configure(int(sys.argv[1]))
    for line in sys.stdin:
        seconds, calls, *words = line.rstrip("\n").split("\t")
        call, norm = prepare(*words)
        millis = steady_millis(call, float(seconds), int(calls))
        wait_until_idle()
        print(json.dumps({"millis": millis, "norm": norm}), flush=True)


if __name__ == "__main__":
    main()
