"""The tables that time training."""

import json
import math
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from bench import BUILDS, PEER_VARIABLES, Bench, Jdk, Job, Peer, note
from markdown import Ratio, Table, alternate, figure, median
from processes import Failure, Timer

# A cold JVM runs as many epochs as would take this long once compiled. Its first ones are several times slower, so
# the quarter that epochMillis leaves out lasts well over a quarter of this.
COLD_SECONDS = 2.5
LEAST_COLD_EPOCHS = 5
WARM_UP_SECONDS = 0.7
ROUND_SECONDS = 0.5
LEAST_EPOCHS = 3
SMALL_GRAPHS = ("CORA", "CITESEER", "DBLP")
# Their peer is PyG alone, in the predict table.
CONVOLUTIONS = ("sage", "gat")


def epoch_jobs(bench: Bench) -> list[Job]:
    jobs = [job for job in bench.all_jobs if job.model not in CONVOLUTIONS]
    return bench.select(job for job in jobs if job.model != "gcn" or job.dataset not in SMALL_GRAPHS)


def scalar_jobs(bench: Bench) -> list[Job]:
    return bench.select(j for j in bench.all_jobs if j.model in ("two-order", "gcn") and j.dataset in SMALL_GRAPHS)


def probe(bench: Bench, jobs: list[Job]) -> None:
    """Times every style on every build briefly, unless an earlier run has."""
    for build in BUILDS:
        if missing := [job for job in jobs if f"{job.name}: {Peer('pyg', build)}" not in bench.probes.values]:
            with bench.peer_timer(build) as timer:
                for job in missing:
                    tuned, pyg = Peer("tuned", build), Peer("pyg", build)
                    to_beat = timer.millis(ROUND_SECONDS, LEAST_EPOCHS, "epoch", *tuned.arguments(job))
                    # One cold epoch is enough to rule out a peer that is far behind.
                    millis = timer.millis(0, 1, "epoch", *pyg.arguments(job))
                    if millis < max(3 * to_beat, 1e3 * ROUND_SECONDS):
                        millis = timer.millis(ROUND_SECONDS, 2, "epoch", *pyg.arguments(job))
                    bench.probes.put(f"{job.name}: {tuned}", to_beat)
                    bench.probes.put(f"{job.name}: {pyg}", millis)
                    note(f"Probed {job.name} on {build}: tuned {figure(to_beat)} ms, pyg {figure(millis)} ms")


def fastest(bench: Bench, job: Job, styles: tuple[str, ...] = ("tuned", "pyg")) -> Peer:
    peers = [Peer(style, build) for style in styles for build in BUILDS]
    return min(peers, key=lambda peer: bench.probes.values[f"{job.name}: {peer}"])


def warm_peer(timer: Timer, peer: Peer, job: Job) -> Callable[[], float]:
    timer.warm_up(ROUND_SECONDS, "epoch", *peer.arguments(job))
    return partial(timer.millis, ROUND_SECONDS, LEAST_EPOCHS, "epoch", *peer.arguments(job))


def warm_jvm(timer: Timer, job: Job, threads: int, kernels: str) -> Callable[[], float]:
    require_kernels(timer.warm_up(WARM_UP_SECONDS, "epoch", job.constant, threads)["kernels"], kernels)
    return partial(timer.millis, ROUND_SECONDS, LEAST_EPOCHS, "epoch", job.constant, threads)


def require_kernels(found: str, expected: str) -> None:
    if not found.startswith(expected):
        raise Failure(f"gnn4j ran on {found} kernels, but this table is about {expected} ones")


def cold_jvm(bench: Bench, jdk: Jdk, job: Job) -> tuple[float, float]:
    """Returns epoch time and peak memory. The shortest epoch ever seen of a job decides how many to run."""
    if job.name not in bench.paces.values:
        with bench.java_timer(jdk) as timer:
            bench.paces.put(job.name, warm_jvm(timer, job, bench.threads, "vector")())
    pace = bench.paces.values[job.name]
    finished = bench.command_line(jdk, job, max(LEAST_COLD_EPOCHS, math.ceil(1e3 * COLD_SECONDS / pace)))
    result = json.loads(finished.output)
    require_kernels(result["kernels"], "vector")
    bench.paces.put(job.name, min(pace, result["epochMillis"]))
    return result["epochMillis"], finished.megabytes


def per_jdk(bench: Bench, *columns: str) -> list[str]:
    return [f"{jdk.name} {column}" for jdk in bench.jdks for column in columns]


def epochs(bench: Bench) -> None:
    if not (jobs := epoch_jobs(bench)):
        return
    probe(bench, jobs)
    table = Table(
        "Epochs against the fastest peer",
        "gnn4j's command line, in a new JVM each round. MB is the peak resident size, summed over all processes.",
        ["Job", "Fastest peer", "ms", "MB", *per_jdk(bench, "ms", "speed-up", "MB", "share of peer's MB")],
    )
    for job in jobs:
        peer = fastest(bench, job)
        with bench.peer_timer(peer.build) as timer:
            peer_epoch = warm_peer(timer, peer, job)
            ours = [partial(cold_jvm, bench, jdk, job) for jdk in bench.jdks]
            theirs, *results = alternate(bench.rounds, [partial(with_memory, timer, peer_epoch), *ours])
        peer_millis, peer_megabytes = zip(*theirs, strict=True)
        cells: list[object] = [job.name, peer, median(peer_millis), median(peer_megabytes)]
        for result in results:
            millis, megabytes = zip(*result, strict=True)
            share = Ratio.of(megabytes, peer_megabytes).value
            cells += [median(millis), Ratio.of(peer_millis, millis), median(megabytes), f"{share:.0%}"]
        table.row(cells, job.model)
    table.summarise()


def with_memory(timer: Timer, epoch: Callable[[], float]) -> tuple[float, float]:
    return epoch(), timer.peak_megabytes()


def process(bench: Bench) -> None:
    for job in bench.select(job for job in bench.all_jobs if job.name == "two-order-cora"):
        probe(bench, [job])
        peer = fastest(bench, job)
        script = bench.script(peer.build, "peer.py", *peer.arguments(job), "--epochs", 200, "--threads", bench.threads)
        table = Table(
            "Whole process",
            "Start, read Cora and train for 200 epochs.",
            ["Job", "Fastest peer", "s", *per_jdk(bench, "s", "speed-up")],
        )
        sides = [
            partial(bench.run, script, **PEER_VARIABLES),
            *(partial(bench.command_line, jdk, job, 200) for jdk in bench.jdks),
        ]
        theirs, *ours = ([run.seconds for run in runs] for runs in alternate(bench.rounds, sides))
        cells = [cell for seconds in ours for cell in (median(seconds), Ratio.of(theirs, seconds))]
        table.row([job.name, peer, median(theirs), *cells])


def threads(bench: Bench) -> None:
    def sides(stack: ExitStack, jdk: Jdk, job: Job) -> list[Callable[[], float]]:
        timer = stack.enter_context(bench.java_timer(jdk))
        many = warm_jvm(timer, job, bench.threads, "vector")
        return [partial(timer.millis, ROUND_SECONDS, LEAST_EPOCHS, "epoch", job.constant, 1), many]

    against_itself(bench, f"{bench.threads} threads against one", "one thread", f"{bench.threads} threads", sides)


def avx2(bench: Bench) -> None:
    def sides(stack: ExitStack, jdk: Jdk, job: Job) -> list[Callable[[], float]]:
        narrow = warm_jvm(stack.enter_context(bench.java_timer(jdk, "-XX:UseAVX=2")), job, bench.threads, "vector-256")
        return [narrow, warm_jvm(stack.enter_context(bench.java_timer(jdk)), job, bench.threads, "vector-512")]

    if "avx512f" in Path("/proc/cpuinfo").read_text().split():
        against_itself(bench, "AVX-512 against AVX2", "AVX2", "AVX-512", sides)
    else:
        print("\n## AVX-512 against AVX2\n\nSkipped: this CPU has no AVX-512.", flush=True)


def against_itself(
    bench: Bench, title: str, slow: str, fast: str, sides: Callable[[ExitStack, Jdk, Job], list[Callable[[], float]]]
) -> None:
    if not (jobs := epoch_jobs(bench)):
        return
    table = Table(title, "Epochs in a warm JVM, in ms.", ["Job", *per_jdk(bench, slow, fast, "speed-up")])
    for job in jobs:
        cells: list[object] = [job.name]
        for jdk in bench.jdks:
            with ExitStack() as stack:
                before, after = alternate(bench.rounds, sides(stack, jdk, job))
            cells += [median(before), median(after), Ratio.of(before, after)]
        table.row(cells)
    table.summarise()


def scalar(bench: Bench) -> None:
    if not (jobs := scalar_jobs(bench)):
        return
    probe(bench, jobs)
    table = Table(
        "Scalar kernels",
        "Epochs in a warm JVM with `-Dgnn4j.kernels=scalar`, against each style of peer on its faster build.",
        ["Job", "pyg ms", "tuned ms", *per_jdk(bench, "ms", "against pyg", "against tuned")],
    )
    with ExitStack() as stack:
        jvms = [stack.enter_context(bench.java_timer(jdk, "-Dgnn4j.kernels=scalar")) for jdk in bench.jdks]
        timers: dict[Peer, Timer] = {}
        for job in jobs:
            sides = []
            for peer in (fastest(bench, job, ("pyg",)), fastest(bench, job, ("tuned",))):
                if peer not in timers:
                    timers[peer] = stack.enter_context(bench.peer_timer(peer.build))
                sides.append(warm_peer(timers[peer], peer, job))
            sides += [warm_jvm(jvm, job, bench.threads, "scalar") for jvm in jvms]
            pyg, tuned, *ours = alternate(bench.rounds, sides)
            cells = [cell for ms in ours for cell in (median(ms), Ratio.of(pyg, ms), Ratio.of(tuned, ms))]
            table.row([job.name, median(pyg), median(tuned), *cells])
    table.summarise()
