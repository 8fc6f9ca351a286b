"""The table of what the defaults score on public graphs, beside the perceptron and boosted trees."""

import json
import statistics
import tempfile
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from bench import TARGET, Bench, Memo
from markdown import Table, figure
from processes import Finished

LEAST_RUNS = 3


@dataclass(frozen=True)
class Case:
    path: str
    split: str
    label: str | None = None


CASES = {
    "cora": Case("npz/planetoid-cora.npz", "public"),
    "citeseer": Case("npz/planetoid-citeseer.npz", "public"),
    "photo": Case("npz/amazon_electronics_photo.npz", "0.1/0.1/0.8"),
    "cs": Case("npz/ms_academic_cs.npz", "0.1/0.1/0.8"),
    "blogcatalog": Case("npz/blogcatalog.npz", "0.1/0.1/0.8"),
    "actor": Case("npz/actor.npz", "public"),
    "tolokers": Case("npz/tolokers.npz", "public"),
    "minesweeper": Case("npz/minesweeper.npz", "public"),
    "dblp-typed": Case("tables/dblp-typed", "public", "area"),
    "email-eu-core": Case("tables/email-eu-core", "0.6/0.2/0.2"),
}
EMBEDDED = "dblp-typed"

LEGEND = """\
Test scores in percent: the mean ± standard deviation of {runs} runs, with seeds from 0. All sides have the same splits.
Seconds are the median and the longest of a run's whole process. The calibration error is the default's mean.
The trees are scikit-learn's histogram gradient boosting on features, degree and two hops of neighbour means, stopped on
the validation nodes. More than 64 features are first reduced to 64, by a truncated SVD of rows of length 1. In a graph
without features, the trees take the rows of the adjacency matrix, and `mlp` the features that gnn4j makes of the edges.
The score of `embed` is the share of a labelled node's ten nearest labelled nodes, by cosine, that have its label."""


def export(bench: Bench, case: Case, runs: int, folder: Path) -> list[Path]:
    """Returns a file for each run, with the graph and that run's split."""
    arguments = [bench.data / case.path, case.split, runs, folder, *([case.label] if case.label else [])]
    bench.run([*bench.java(bench.jdks[0], "Export"), *map(str, arguments)])
    return [folder / f"run-{seed}.npz" for seed in range(runs)]


def ours(bench: Bench, command: str, case: Case, seed: int, *options: object) -> Finished:
    label = ["--label", case.label] if case.label else []
    words = [command, bench.data / case.path, *label, "--seed", seed, "--threads", bench.threads, "--json", *options]
    return bench.run([*bench.jdks[0].jar(), *map(str, words)])


def peer_score(bench: Bench, *arguments: object) -> float:
    """On one thread, since the trees follow the rounding of the SVD, which differs with the threads."""
    return float(bench.run(bench.script("mkl", "scores.py", *arguments), OMP_NUM_THREADS="1").output)


def spread(shares: Iterable[float]) -> str:
    values = [100 * share for share in shares]
    return f"{statistics.mean(values):.1f} ± {statistics.stdev(values):.1f}"


def default_cells(runs: list[Finished], scores: Iterable[float]) -> list[str]:
    """The score, the models that gave it, and the seconds."""
    models = Counter(json.loads(run.output)["model"] for run in runs)
    seconds = [run.seconds for run in runs]
    winners = ", ".join(f"{model} ×{count}" for model, count in models.most_common())
    return [spread(scores), winners, figure(statistics.median(seconds)), figure(max(seconds))]


def train_row(bench: Bench, name: str, files: list[Path]) -> list[str]:
    case, trees = CASES[name], Memo(TARGET / "trees.json")
    runs = [ours(bench, "train", case, seed, "--split", file) for seed, file in enumerate(files)]
    results = [json.loads(run.output) for run in runs]
    title, key = ("ROC-AUC", "testRocAuc") if "positiveClass" in results[0] else ("accuracy", "testAccuracy")
    mlp = [ours(bench, "train", case, seed, "--split", file, "--model", "mlp") for seed, file in enumerate(files)]
    keys = [f"{name}, {case.split}: {file.stem}" for file in files]
    for seed, run_key in enumerate(keys):
        if run_key not in trees.values:
            trees.put(run_key, peer_score(bench, files[seed], "--seed", seed))
    return [
        *(name, case.split, title),
        *default_cells(runs, (result[key] for result in results)),
        f"{statistics.mean(result['testCalibrationError'] for result in results):.3f}",
        spread(json.loads(run.output)[key] for run in mlp),
        spread(trees.values[run_key] for run_key in keys),
    ]


def embed_row(bench: Bench, name: str, files: list[Path]) -> list[str]:
    vectors = [file.with_suffix(".npy") for file in files]
    runs = [ours(bench, "embed", CASES[name], seed, "--no-probe", "--out", out) for seed, out in enumerate(vectors)]
    scores = [peer_score(bench, file, out) for file, out in zip(files, vectors, strict=True)]
    return [f"embed-{name}", "", "ten nearest", *default_cells(runs, scores), "", "", ""]


def quality(bench: Bench) -> None:
    rows = [(train_row, name) for name in CASES if bench.wants(name)]
    if bench.wants(f"embed-{EMBEDDED}"):
        rows.append((embed_row, EMBEDDED))
    if not rows:
        return
    runs = max(LEAST_RUNS, bench.rounds)
    table = Table(
        "What the defaults score",
        LEGEND.format(runs=runs),
        ["Graph", "Split", "Score", "Default", "Winners", "s", "Longest s", "Calibration error", "mlp", "Trees"],
    )
    for row, name in rows:
        with tempfile.TemporaryDirectory() as folder:
            table.row(row(bench, name, export(bench, CASES[name], runs, Path(folder))))
