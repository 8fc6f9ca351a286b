"""What is compared, and how each side is started."""

import argparse
import json
import os
import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from processes import Failure, Finished, Timer, run

BENCHMARKS = Path(__file__).resolve().parent.parent
TARGET = BENCHMARKS / "target"
LIBRARY_JAR = BENCHMARKS.parent / "target" / "gnn4j.jar"
BENCHMARKS_JAR = TARGET / "benchmarks.jar"
BUILDS = ("mkl", "openblas")
# Nodes, edges, features and classes: those of ogbn-arxiv.
MEDIUM = (169_343, 1_166_243, 128, 40)
# PyTorch maps each large tensor afresh, and huge pages spare it most of the page faults.
PEER_VARIABLES = {"GLIBC_TUNABLES": "glibc.malloc.hugetlb=1"}


def label(constant: str) -> str:
    return constant.lower().replace("_", "-")


def note(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


@dataclass(frozen=True)
class Job:
    """A constant of Job.java."""

    constant: str
    model: str
    dataset: str
    file: str
    split: str
    settings: dict[str, int]

    @property
    def name(self) -> str:
        return label(self.constant)

    def arguments(self) -> list[str]:
        """What both command lines take."""
        return [self.file, *(word for name, value in self.settings.items() for word in (f"--{name}", str(value)))]


@dataclass(frozen=True)
class Jdk:
    home: Path

    @property
    def java(self) -> str:
        return str(self.home / "bin" / "java")

    def jar(self, *flags: str) -> list[str]:
        """Starts gnn4j's command line."""
        return [self.java, *flags, "-jar", str(LIBRARY_JAR)]

    @property
    def name(self) -> str:
        version = re.search(r'^JAVA_VERSION="(\d+)', (self.home / "release").read_text(), re.MULTILINE)
        return f"JDK {version[1]}" if version else self.home.name


@dataclass(frozen=True)
class Peer:
    style: str
    build: str

    def __str__(self) -> str:
        return f"{self.style}, {self.build}"

    def arguments(self, job: Job) -> list[str]:
        return [*job.arguments(), "--model", job.model, "--style", self.style]


class Memo:
    """Numbers that outlive a run, in a JSON file. Delete it to have them measured again."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self.values: dict[str, float] = json.loads(file.read_text()) if file.exists() else {}

    def put(self, key: str, value: float) -> None:
        self.values[key] = value
        self.file.write_text(json.dumps(self.values, indent=1))


class Bench:
    def __init__(self, options: argparse.Namespace) -> None:
        self.jdks = [Jdk(home) for home in options.jdk]
        self.peers: Path = options.peers
        self.data: Path = options.data
        self.rounds: int = options.rounds
        self.threads: int = options.threads
        self.patterns: list[str] = options.jobs
        self.matched: set[str] = set()
        for jar in (LIBRARY_JAR, BENCHMARKS_JAR):
            require(jar, "build both jars as benchmarks/README.md shows")
        for jdk in self.jdks:
            require(Path(jdk.java), "--jdk takes a JDK's home folder")
        for build in BUILDS:
            require(self.python(build), "--peers takes the folder given to benchmarks/peers/setup.sh")
        require(options.data / "npz", "--data takes the folder that holds npz/")
        # These two would override OpenBLAS's own, better, choice of kernels.
        self.environment = {k: v for k, v in os.environ.items() if k not in ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")}
        self.environment["GNN4J_DATA"] = str(options.data)
        self.catalogue = json.loads(self.run(self.java(self.jdks[0], "Catalogue")).output)
        self.all_jobs = [Job(**job) for job in self.catalogue["jobs"]]
        self.probes = Memo(TARGET / f"peers-{self.threads}-threads.json")
        self.paces = Memo(TARGET / f"gnn4j-{self.threads}-threads.json")

    def wants(self, name: str) -> bool:
        matching = {pattern for pattern in self.patterns if fnmatchcase(name, pattern)}
        self.matched |= matching
        return bool(matching)

    def select(self, jobs: Iterable[Job]) -> list[Job]:
        """The jobs that were asked for, with their graphs in place."""
        selected = [job for job in jobs if self.wants(job.name)]
        for job in selected:
            if job.dataset == "MEDIUM":
                self.synthetic(Path(job.file), MEDIUM)
        return selected

    def synthetic(self, file: Path, size: tuple[int, int, int, int], *options: str) -> Path:
        """Writes a graph, unless an earlier run has."""
        if not file.exists():
            note(f"Writing the synthetic graph {file.name}")
            unfinished = TARGET / "unfinished.npz"
            self.run(self.script("mkl", "synthetic.py", unfinished, *size, *options))
            unfinished.rename(file)
        return file

    def run(self, command: list[str], **variables: str) -> Finished:
        return run(command, self.environment | variables)

    def python(self, build: str) -> Path:
        return self.peers / build / "bin" / "python"

    def script(self, build: str, name: str, *arguments: object) -> list[str]:
        return [str(word) for word in (self.python(build), BENCHMARKS / "peers" / name, *arguments)]

    def java(self, jdk: Jdk, main: str, *flags: str) -> list[str]:
        # The library's own jar comes first, so that it wins over the copy inside the other.
        classes = ["-cp", f"{LIBRARY_JAR}:{BENCHMARKS_JAR}", f"org.gnn4j.benchmarks.{main}"]
        return [jdk.java, "--add-modules=jdk.incubator.vector", f"-Dgnn4j.generated={TARGET}", *flags, *classes]

    def java_timer(self, jdk: Jdk, *flags: str) -> Timer:
        return Timer([*self.java(jdk, "Timer", *flags), str(self.threads)], self.environment)

    def peer_timer(self, build: str, **variables: str) -> Timer:
        return Timer(self.script(build, "timer.py", self.threads), self.environment | PEER_VARIABLES | variables)

    def command_line(self, jdk: Jdk, job: Job, epochs: int) -> Finished:
        command = "embed" if job.model == "dual-view" else "train"
        options = f"--preset paper --batches 1 --patience 0 --epochs {epochs} --model {job.model} --json"
        # The peer has no linear probe, and without one there is nothing to split.
        # Nor does it rank the validation nodes, as ROC-AUC would.
        scoring = "--no-probe" if command == "embed" else f"--split {job.split} --set metric=accuracy"
        options += f" --threads {self.threads} {scoring}"
        return self.run([*jdk.jar(), command, *job.arguments(), *options.split()])


def require(path: Path, advice: str) -> None:
    if not path.exists():
        raise Failure(f"{path} does not exist; {advice}")
