"""The tables that time matrix products, each side in one process for the whole table."""

import math
import statistics
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial

from bench import BUILDS, TARGET, Bench, label
from markdown import Ratio, Table, alternate, figure, median
from processes import Failure, Timer
from training import per_jdk, require_kernels

JIT_SECONDS = 1.5
WARM_UP_SECONDS = 0.08
ROUND_SECONDS = 0.04
LEAST_CALLS = 3
PRODUCTS = {"FORWARD": "X·W", "INPUT_GRADIENT": "Y·Wᵀ", "WEIGHT_GRADIENT": "Xᵀ·Y"}
LEGEND = "Times are in ms. EJML runs on the first JDK, in one round."

Task = tuple[object, ...]


@dataclass(frozen=True)
class Timings:
    peers: list[list[float]]
    ejml: float
    ours: list[list[float]]


@dataclass(frozen=True)
class Sides:
    bench: Bench
    peers: list[Timer]
    ejml: Timer
    ours: list[Timer]

    def peak(self, task: str) -> float:
        """The best rate seen, in 10⁹ operations or bytes a second."""
        answers = [self.ours[-1].ask(0.2, LEAST_CALLS, task) for _ in range(5)]
        return float(max(answer["work"] / answer["millis"] / 1e6 for answer in answers))

    def rehearse(self, tasks: list[Task]) -> None:
        """Shows the JIT every kind of shape first, so that none makes it compile again while it is timed."""
        for timer in self.ours:
            for task in tasks * 2:
                require_kernels(timer.warm_up(JIT_SECONDS / len(tasks) / 2, *task)["kernels"], "vector")

    def time(self, task: Task, peer_task: Task) -> Timings:
        requests = [(timer, peer_task) for timer in self.peers] + [(timer, task) for timer in self.ours]
        answers = [timer.warm_up(WARM_UP_SECONDS, *words) for timer, words in requests]
        ejml = self.ejml.warm_up(WARM_UP_SECONDS + ROUND_SECONDS, f"ejml-{task[0]}", *task[1:])
        norms = [answer["norm"] for answer in (*answers, ejml)]
        if not all(math.isclose(norm, norms[0], rel_tol=1e-3) for norm in norms):
            raise Failure(f"the sides disagree on {task}: the norms of their results are {norms}")
        sides = [partial(timer.millis, ROUND_SECONDS, LEAST_CALLS, *words) for timer, words in requests]
        results = alternate(self.bench.rounds, sides)
        return Timings(results[: len(self.peers)], ejml["millis"], results[len(self.peers) :])


@contextmanager
def start(bench: Bench, builds: tuple[str, ...]) -> Iterator[Sides]:
    with ExitStack() as stack:
        # Products follow each other within microseconds, so a shorter spin only shortens the wait between sides.
        peers = [stack.enter_context(bench.peer_timer(build, KMP_BLOCKTIME="10")) for build in builds]
        ejml, *ours = (stack.enter_context(bench.java_timer(jdk)) for jdk in (bench.jdks[0], *bench.jdks))
        for timer in peers:
            timer.ask(0, 1, "dense", "FORWARD", 1, 1, 1)  # Waits for its imports, which would disturb the others.
        yield Sides(bench, peers, ejml, ours)


def rate(work: float, millis: list[float], peak: float) -> str:
    billions = work / statistics.median(millis) / 1e6
    return f"{figure(billions)} ({billions / peak:.0%})"


def sparse(bench: Bench) -> None:
    widths, graphs = bench.catalogue["widths"], bench.catalogue["adjacencies"]
    shapes = [(graph, width) for graph in graphs for width in widths if bench.wants(f"{label(graph)}-{width}")]
    if not shapes:
        return
    with start(bench, ("mkl",)) as sides:
        flops, bandwidth = sides.peak("arithmetic"), sides.peak("memory")
        sides.rehearse([("sparse", graphs[0], width) for width in widths])
        table = Table(
            "Sparse × dense",
            f"{LEGEND} Shares are of the measured peaks, {figure(flops)} GFLOP/s and {figure(bandwidth)} GB/s from "
            "memory. Bytes count each matrix once, and pass 100% where a cache holds them. Skewed graphs are synthetic.",
            ["Graph and width", "MKL", "EJML", *per_jdk(bench, "ms", "against MKL", "against EJML", "GFLOP/s", "GB/s")],
        )
        for graph, width in shapes:
            file = TARGET / f"{label(graph)}.csr"
            size = sides.ejml.ask("export", graph, file)
            operations = 2 * size["nonZeros"] * width
            traffic = 8 * size["nonZeros"] + 4 * size["rows"] * (1 + 2 * width)
            timings = sides.time(("sparse", graph, width), ("sparse", file, width))
            cells: list[object] = [f"{label(graph)}-{width}", median(timings.peers[0]), figure(timings.ejml)]
            for millis in timings.ours:
                cells += [
                    *speed_ups(timings, millis),
                    rate(operations, millis, flops),
                    rate(traffic, millis, bandwidth),
                ]
            table.row(cells)
    table.summarise()


def dense(bench: Bench) -> None:
    layers, orientations = bench.catalogue["layers"], bench.catalogue["orientations"]
    if not (selected := [layer for layer in layers if bench.wants(label(layer["constant"]))]):
        return
    with start(bench, BUILDS) as sides:
        flops = sides.peak("arithmetic")
        small = [layer["constant"] for layer in layers if math.prod(layer["sizes"]) < 1e9]
        sides.rehearse([("dense", layer, orientation) for layer in small for orientation in orientations])
        against = (f"against {name}" for name in ("MKL", "OpenBLAS", "EJML"))
        table = Table(
            "Dense products",
            f"{LEGEND} Shares are of the measured peak, {figure(flops)} GFLOP/s. "
            "A shape is rows × inputs × outputs of the layer Y = X·W.",
            ["Layer", "Shape", "Product", "MKL", "OpenBLAS", "EJML", *per_jdk(bench, "ms", *against, "GFLOP/s")],
        )
        for layer in selected:
            constant, sizes = layer["constant"], layer["sizes"]
            for orientation in orientations:
                timings = sides.time(("dense", constant, orientation), ("dense", orientation, *sizes))
                cells: list[object] = [label(constant), "×".join(map(str, sizes)), PRODUCTS[orientation]]
                cells += [*map(median, timings.peers), figure(timings.ejml)]
                for millis in timings.ours:
                    cells += [*speed_ups(timings, millis), rate(2 * math.prod(sizes), millis, flops)]
                table.row(cells)
    table.summarise()


def speed_ups(timings: Timings, millis: list[float]) -> list[object]:
    against_peers = (Ratio.of(theirs, millis) for theirs in timings.peers)
    return [median(millis), *against_peers, Ratio(timings.ejml / statistics.median(millis))]
