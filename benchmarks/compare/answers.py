"""The time to an answer on large graphs: whole processes that read, train until they level off, and label the nodes."""

import json
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from bench import PEER_VARIABLES, TARGET, Bench
from large import LARGE, TENTH
from markdown import Ratio, Table, alternate, median
from processes import Finished

SIZES = {"tenth": TENTH, "large": LARGE}
BUILD_OF_PEER = {"precomputed": "mkl", "sampled": "sampler"}


@dataclass(frozen=True)
class Group:
    """Our commands that take turns with one peer, or with none, on one graph."""

    size: str
    peer: str | None
    commands: dict[str, str]
    flags: tuple[str, ...] = ()


def training(*models: str) -> dict[str, str]:
    return {model: "train" if model == "auto" else f"train --model {model}" for model in models}


GROUPS = [
    Group("tenth", "precomputed", training("sign", "auto")),
    Group("large", "precomputed", training("sign", "auto")),
    Group("tenth", "sampled", training("sage", "two-order", "dynamic-deep")),
    Group("large", None, training("two-order", "dynamic-deep") | {"embed": "embed --hidden 128"}, ("-Xmx6g",)),
]


def ours(bench: Bench, graph: Path, command: str, flags: tuple[str, ...]) -> Finished:
    name, *options = f"{command} --threads {bench.threads} --json".split()
    return bench.run([*bench.jdks[0].jar(*flags), name, str(graph), *options])


def peer(bench: Bench, graph: Path, way: str) -> Finished:
    command = bench.script(BUILD_OF_PEER[way], "whole_job.py", graph, way, "--threads", bench.threads)
    return bench.run(command, **PEER_VARIABLES)


def cells(runs: list[Finished]) -> list[str]:
    accuracy = 100 * json.loads(runs[0].output)["testAccuracy"]
    return [median(run.seconds for run in runs), median(run.megabytes for run in runs), f"{accuracy:.1f}"]


def answers(bench: Bench) -> None:
    table = Table(
        "The time to an answer",
        "Whole processes. MB is the peak resident size, and accuracy is on the test nodes; it cannot pass about 80.4.",
        ["Job", "s", "MB", "Accuracy", "Peer", "s", "MB", "Accuracy", "Speed-up"],
    )
    for group in GROUPS:
        names = [name for name in group.commands if bench.wants(f"{name}-{group.size}")]
        if not names:
            continue
        graph = bench.synthetic(TARGET / f"{group.size}-noisy.npz", SIZES[group.size], "--noisy")
        sides = [partial(ours, bench, graph, group.commands[name], group.flags) for name in names]
        results = alternate(bench.rounds, sides + ([partial(peer, bench, graph, group.peer)] if group.peer else []))
        for name, runs in zip(names, results, strict=False):
            ratio = Ratio.of([run.seconds for run in results[-1]], [run.seconds for run in runs])
            beside = [group.peer, *cells(results[-1]), ratio] if group.peer else [""] * 5
            table.row([f"{name}-{group.size}", *cells(runs), *beside])
