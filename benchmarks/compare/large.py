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


@dataclass(frozen=True)
class Reading:
    epoch_seconds: float
    seconds: float
    megabytes: float
    estimate: float = 0


def ours(bench: Bench, jdk: Jdk, graph: Path, options: str) -> Reading:
    command, *rest = f"{options} --batches 1 --patience 0 --split 0.1/0.1/0.8 --threads {bench.threads} --json".split()
    finished = bench.run([*jdk.jar(), command, str(graph), *rest])
    result = json.loads(finished.output)
    seconds = result["epochMillis"] / 1e3
    return Reading(seconds, finished.seconds, finished.megabytes, result["estimatedMegabytes"])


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
