"""The tables on a synthetic graph of millions of nodes. Each run takes minutes, so they are made only on request."""

import json
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from bench import PEER_VARIABLES, TARGET, Bench, Jdk
from markdown import Ratio, Table, alternate, figure, median

# Nodes, edges, features and classes: those of ogbn-products, and a tenth of its nodes and edges.
LARGE = (2_449_029, 61_859_140, 100, 47)
TENTH = (244_903, 6_185_914, 100, 47)
EPOCHS = 4
EPOCHS_IN_BATCHES = 3
SMALL_HEAP = "6g"


@dataclass(frozen=True)
class Reading:
    epoch_seconds: float
    seconds: float
    megabytes: float
    estimate: float = 0
    batches: int = 1


def ours(bench: Bench, jdk: Jdk, graph: Path, options: str, *flags: str) -> Reading:
    command, *rest = f"{options} --patience 0 --split 0.1/0.1/0.8 --threads {bench.threads} --json".split()
    finished = bench.run([*jdk.jar(*flags), command, str(graph), *rest])
    result = json.loads(finished.output)
    seconds = result["epochMillis"] / 1e3
    return Reading(seconds, finished.seconds, finished.megabytes, result["estimatedMegabytes"], result["batches"])


def peer(bench: Bench, graph: Path) -> Reading:
    """Tuned PyTorch on MKL: the others are several times slower on every smaller graph."""
    options = ("--hidden", 64, "--epochs", EPOCHS, "--threads", bench.threads)
    finished = bench.run(bench.script("mkl", "peer.py", graph, *options), **PEER_VARIABLES)
    return Reading(json.loads(finished.output)["epochMillis"] / 1e3, finished.seconds, finished.megabytes)


def whole(bench: Bench) -> None:
    table = Table(
        "Whole graphs of millions of nodes",
        f"two-order with 64 hidden units, for {EPOCHS} epochs. MB is the peak resident size over all processes.",
        ["Job", "JDK", "Peer s", "Peer MB", "Peer total s", "s", "Speed-up", "MB", "Estimate", "Total s"],
    )
    options = f"train --model two-order --preset paper --hidden 64 --epochs {EPOCHS}"
    for name, size in (("tenth", TENTH), ("large", LARGE)):
        if not bench.wants(f"two-order-{name}"):
            continue
        graph = bench.synthetic(TARGET / f"{name}.npz", size)
        sides = [partial(peer, bench, graph), *(partial(ours, bench, jdk, graph, options) for jdk in bench.jdks)]
        theirs, *results = alternate(bench.rounds, sides)
        peer_epochs = [reading.epoch_seconds for reading in theirs]
        peer_cells = [median(peer_epochs), median(r.megabytes for r in theirs), median(r.seconds for r in theirs)]
        for jdk, readings in zip(bench.jdks, results, strict=True):
            epochs = [reading.epoch_seconds for reading in readings]
            speed = [median(epochs), Ratio.of(peer_epochs, epochs)]
            memory = [median(r.megabytes for r in readings), figure(readings[0].estimate)]
            table.row(
                [f"two-order-{name}", jdk.name, *peer_cells, *speed, *memory, median(r.seconds for r in readings)]
            )


def batched(bench: Bench) -> None:
    table = Table(
        f"The large graph in a heap of {SMALL_HEAP}",
        f"One run of {EPOCHS_IN_BATCHES} epochs, with exact passes over the whole graph for the scores.",
        ["Job", "Batches", "Epoch s", "Total s", "MB", "Estimate"],
    )
    jobs = {
        "dynamic-deep-large": "train --model dynamic-deep --layers 64",
        "dual-view-large": "embed --model dual-view --hidden 128",
    }
    for name, options in jobs.items():
        if bench.wants(name):
            graph = bench.synthetic(TARGET / "large.npz", LARGE)
            run = ours(bench, bench.jdks[0], graph, f"{options} --epochs {EPOCHS_IN_BATCHES}", f"-Xmx{SMALL_HEAP}")
            table.row([name, run.batches, *map(figure, (run.epoch_seconds, run.seconds, run.megabytes, run.estimate))])
