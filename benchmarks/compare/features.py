"""Every feature once, through the command line and from Java, on two synthetic graphs of sizes used nowhere else."""

import json
import shlex
import tempfile
from pathlib import Path

from bench import TARGET, Bench
from markdown import Table, figure

# Nodes, edges, features and classes.
GRAPHS = {"little": (3_000, 12_000, 32, 5), "big": (300_000, 2_000_000, 64, 10)}
TRAIN = "train {data} --model two-order --epochs 5 --json"
EMBED = "embed {data} --model dual-view --epochs 5 --hidden 128 --no-probe"
# Features.java does the same under the same names.
COMMANDS = {
    "read": "inspect {data}",
    "train": TRAIN + " --out {out}/model",
    "train-deep": TRAIN.replace("two-order", "dynamic-deep"),
    "batches": TRAIN + " --batches 8",
    "checkpoint": TRAIN + " --checkpoint {out}/checkpoint",
    "report": TRAIN + " --report {out}/report.html",
    "predict": "predict {out}/model {data} --out {out}/labels.csv",
    "predict-one": "predict {out}/model {data} --ids 7",
    "evaluate": "evaluate {out}/model {data}",
    "explain": "explain {out}/model {data} 7",
    "embed": EMBED + " --out {out}/vectors.npy --save {out}/encoder",
    "similar": "similar {data} 7 --from {out}/encoder",
    "tune": "tune {data} --budget 5s",
}


def command_line(bench: Bench, graph: Path) -> dict[str, float]:
    seconds = {}
    with tempfile.TemporaryDirectory() as folder:
        for name, command in COMMANDS.items():
            words = shlex.split(command.format(data=shlex.quote(str(graph)), out=shlex.quote(folder)))
            threads = [] if name == "read" else ["--threads", str(bench.threads)]
            seconds[name] = bench.run([*bench.jdks[0].jar(), *words, *threads]).seconds
    return seconds


def features(bench: Bench) -> None:
    little, big = (bench.synthetic(TARGET / f"{name}.npz", size) for name, size in GRAPHS.items())
    with tempfile.TemporaryDirectory() as folder:
        # The first pass warms the JVM.
        arguments = map(str, (folder, bench.threads, little, little, big))
        output = bench.run([*bench.java(bench.jdks[0], "Features"), *arguments]).output
    _, api_little, api_big = map(json.loads, output.splitlines())
    columns = [command_line(bench, little), api_little, command_line(bench, big), api_big]
    table = Table(
        "Every feature",
        "Seconds, once. A command includes starting and reading; a call is in a warm JVM with the graph at hand.",
        ["Feature", "Little: command", "Call", "Big: command", "Call"],
    )
    for name in COMMANDS:
        table.row([name, *(figure(column[name]) for column in columns)])
