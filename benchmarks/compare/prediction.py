"""The table against PyTorch Geometric's own layers."""

from contextlib import ExitStack
from functools import partial

from bench import Bench, Job, label
from markdown import Ratio, Table, alternate, median
from training import CONVOLUTIONS, per_jdk, require_kernels

SECONDS = 0.3
LEAST_CALLS = 2


def predict(bench: Bench) -> None:
    jobs = {job.constant: job for job in bench.all_jobs}
    # Each row's name and job, the peer's kind of task, and gnn4j's task.
    rows: list[tuple[str, Job, str, tuple[object, ...]]] = [
        (label(request["constant"]), jobs[request["job"]], request["scope"], ("predict", request["constant"]))
        for request in bench.catalogue["requests"]
    ]
    rows += [
        (f"{job.name}-epoch", job, "layers", ("epoch", job.constant, bench.threads))
        for job in bench.all_jobs
        if job.model in CONVOLUTIONS
    ]
    if not (rows := [row for row in rows if bench.wants(row[0])]):
        return
    table = Table(
        "Prediction, and sage and gat epochs",
        "Medians in a warm JVM, against PyG on MKL: `k_hop_subgraph` for a node, and otherwise a sparse adjacency.",
        ["Job", "PyG ms", *per_jdk(bench, "ms", "speed-up")],
    )
    with ExitStack() as stack:
        peer = stack.enter_context(bench.peer_timer("mkl"))
        jvms = [stack.enter_context(bench.java_timer(jdk)) for jdk in bench.jdks]
        for name, job, kind, task in rows:
            peer_task = (kind, *job.arguments(), "--model", job.model)
            peer.warm_up(SECONDS, *peer_task)
            for jvm in jvms:
                require_kernels(jvm.warm_up(SECONDS, *task)["kernels"], "vector")
            sides = [partial(peer.millis, SECONDS, LEAST_CALLS, *peer_task)]
            sides += [partial(jvm.millis, SECONDS, LEAST_CALLS, *task) for jvm in jvms]
            theirs, *ours = alternate(bench.rounds, sides)
            table.row([name, median(theirs), *(cell for ms in ours for cell in (median(ms), Ratio.of(theirs, ms)))])
