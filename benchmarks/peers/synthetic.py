"""Writes a seeded synthetic graph with skewed degrees and learnable classes, for timing and memory only."""

import argparse
from typing import Any

import numpy as np
import scipy.sparse as sp


def write(out: str, nodes: int, edges: int, width: int, classes: int, noisy: bool) -> None:
    rng = np.random.default_rng(0)
    source = rng.integers(nodes, size=edges, dtype=np.int32)
    anywhere = (nodes * rng.random(edges, dtype=np.float32) ** 2).astype(np.int32)
    same_class = rng.random(edges, dtype=np.float32) < 0.7
    target = np.where(same_class, anywhere - anywhere % classes + source % classes, anywhere).clip(0, nodes - 1)
    shuffle = rng.permutation(nodes).astype(np.int32)
    labels = np.empty(nodes, np.int32)
    labels[shuffle] = np.arange(nodes) % classes
    adjacency = sp.csr_matrix((np.ones(edges, np.float32), (shuffle[source], shuffle[target])), (nodes, nodes))
    features = rng.standard_normal((nodes, width), dtype=np.float32)
    features += 0.1 * rng.standard_normal((classes, width), dtype=np.float32)[labels]
    masks: dict[str, Any] = {}
    if noisy:
        labels = np.where(rng.random(nodes) < 0.2, rng.integers(classes, size=nodes, dtype=np.int32), labels)
        draw = rng.random(nodes)
        masks = {"train_mask": draw < 0.1, "val_mask": (draw >= 0.1) & (draw < 0.12), "test_mask": draw >= 0.12}
    np.savez(
        out,
        adj_data=np.ones(adjacency.nnz, np.float32),
        adj_indices=adjacency.indices,
        adj_indptr=adjacency.indptr,
        adj_shape=adjacency.shape,
        attr_matrix=features,
        labels=labels,
        **masks,
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out")
    for count in ("nodes", "edges", "width", "classes"):
        parser.add_argument(count, type=int)
    parser.add_argument("--noisy", action="store_true", help="a random label for a fifth, and a 10/2/88 split")
    write(**vars(parser.parse_args()))
