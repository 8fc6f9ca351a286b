"""Times gnn4j and its peers alternately, and prints Markdown tables of median ratios."""

import argparse
import re
import sys
import time
from pathlib import Path

import answers
import features
import kernels
import large
import prediction
import quality
import training
from bench import Bench, note
from processes import Failure

TABLES = {
    "epochs": training.epochs,
    "process": training.process,
    "predict": prediction.predict,
    "sparse": kernels.sparse,
    "dense": kernels.dense,
    "threads": training.threads,
    "scalar": training.scalar,
    "avx2": training.avx2,
}
ON_REQUEST = {
    "large": large.whole,
    "answers": answers.answers,
    "features": features.features,
    "quality": quality.quality,
}


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text} is too small; expected 1 or more")
    return int(text)


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python3 benchmarks/compare", description=__doc__)
    add = parser.add_argument
    add("--peers", type=Path, required=True, metavar="DIR", help="the folder that peers/setup.sh filled")
    add("--data", type=Path, required=True, metavar="DIR", help="the folder that holds npz/")
    add("--jdk", type=Path, required=True, nargs="+", action="extend", metavar="HOME", help="the JDKs to run gnn4j on")
    add("--tables", nargs="+", choices=TABLES | ON_REQUEST, default=list(TABLES), help="default: the quick ones")
    add("--jobs", nargs="+", default=["*"], metavar="NAME", help="rows, by the first column; * and ? are wildcards")
    add("--rounds", type=positive, default=3, metavar="N", help="default: 3")
    add("--threads", type=positive, default=2, metavar="N", help="for every side (default: 2)")
    return parser.parse_args()


def main() -> None:
    options = parse()
    bench = Bench(options)
    cpu = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    print(f"CPU: {cpu[1] if cpu else 'unknown'}. Threads: {bench.threads}. Rounds: {bench.rounds}.")
    for name in options.tables:
        start = time.perf_counter()
        (TABLES | ON_REQUEST)[name](bench)
        note(f"{name}: {time.perf_counter() - start:.0f} s")
    if unused := [pattern for pattern in bench.patterns if pattern not in bench.matched and pattern != "*"]:
        raise Failure(f"no row of these tables is named {' or '.join(unused)}; benchmarks/README.md lists the names")


if __name__ == "__main__":
    try:
        main()
    except Failure as failure:
        sys.exit(f"error: {failure}")
    except KeyboardInterrupt:
        sys.exit(130)
