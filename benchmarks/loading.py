"""Times loading a synthetic edge list into a symmetric CSR matrix: gnn4j against pandas with SciPy.

Each load runs in a fresh process. That is timed whole, and also from within: without the JVM's start or Python's imports.
"""

import argparse
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow  # noqa: F401  # Imported here so that the peer's time from within leaves it out.
from scipy import sparse

HERE = Path(__file__).parent
EDGES_PER_NODE = 10
ID_PREFIXES = {"integer": "", "string": "customer-"}


def write_edges(path: Path, edges: int, prefix: str) -> None:
    """Ends drawn uniformly, in no order: the worst case for a cache."""
    ends = np.random.default_rng(0).integers(edges // EDGES_PER_NODE, size=(edges, 2))
    with path.open("w") as file:
        file.write("source,target\n")
        for chunk in np.array_split(ends, 100):
            file.writelines(f"{prefix}{source},{prefix}{target}\n" for source, target in chunk.tolist())


def load_with_pandas(path: Path, kind: str, engine: str) -> sparse.csr_array:
    if kind == "integer":
        # The peer may take integer ids as row numbers, which gnn4j cannot: it keeps every id as text.
        frame = pd.read_csv(path, engine=engine, dtype=np.int32)
        sources, targets = frame["source"].to_numpy(), frame["target"].to_numpy()
    else:
        frame = pd.read_csv(path, engine=engine)
        codes, _ = pd.factorize(pd.concat([frame["source"], frame["target"]], ignore_index=True))
        sources, targets = np.split(codes.astype(np.int32), 2)
    low, high = np.minimum(sources, targets), np.maximum(sources, targets)
    count = int(high.max()) + 1
    upper = sparse.coo_array((low != high, (low, high)), shape=(count, count)).tocsr()
    both = upper + upper.T
    return sparse.csr_array((np.ones(both.nnz, np.float32), both.indices, both.indptr), shape=both.shape)


def time_peer(path: Path, kind: str, engine: str) -> None:
    start = time.perf_counter()
    matrix = load_with_pandas(path, kind, engine)
    seconds = time.perf_counter() - start
    print(seconds, matrix.nnz, np.square(np.diff(matrix.indptr).astype(np.int64)).sum())


def compare(path: Path, kind: str, java: list[str], engines: list[str], rounds: int) -> str:
    """Gives each side's median seconds. Fails unless all agree on the entries and the squares of the degrees."""
    commands = {"gnn4j": [*java, "Loading", str(path)]}
    commands |= {engine: [sys.executable, __file__, "--peer", str(path), kind, engine] for engine in engines}
    whole: dict[str, list[float]] = {side: [] for side in commands}
    within: dict[str, list[float]] = {side: [] for side in commands}
    shapes = set()
    for _ in range(rounds):
        for side, command in commands.items():
            start = time.perf_counter()
            taken, *shape = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.split()
            whole[side].append(time.perf_counter() - start)
            within[side].append(float(taken))
            shapes.add(tuple(shape))
    if len(shapes) != 1:
        sys.exit(f"the sides built different matrices from {path}: {shapes}")
    return ", ".join(
        f"{side} {statistics.median(whole[side]):.2f} s ({statistics.median(within[side]):.2f} within)"
        for side in commands
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--edges", type=int, nargs="+", default=[10_000_000])
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--engines", nargs="*", default=["c", "pyarrow"], help="of pandas.read_csv")
    parser.add_argument("--classpath", default="target/gnn4j.jar")
    parser.add_argument("--folder", type=Path, default=HERE / "target", help="where the edge lists are kept")
    parser.add_argument("--peer", nargs=3, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.peer:
        time_peer(Path(options.peer[0]), *options.peer[1:])
        return
    options.folder.mkdir(exist_ok=True)
    subprocess.run(["javac", "-cp", options.classpath, "-d", options.folder, HERE / "Loading.java"], check=True)
    # NumPy asks for huge pages too, as gnn4j's command line does for a large file.
    java = ["java", "-XX:+UseTransparentHugePages", "-cp", f"{options.classpath}{os.pathsep}{options.folder}"]
    for edges in options.edges:
        for kind, prefix in ID_PREFIXES.items():
            path = options.folder / f"synthetic-{kind}-{edges}.csv"
            if not path.exists():
                write_edges(path, edges, prefix)
            print(f"{edges} edges, {kind} ids:", compare(path, kind, java, options.engines, options.rounds))


if __name__ == "__main__":
    main()
