"""Times one training job in PyTorch on the CPU and prints one JSON line.

An epoch is one training step plus one validation pass (dual-view has no validation pass); the first quarter of the
epochs is warm-up. The split is the file's first, or else a random 10/10/80.
"""

import argparse
import json
import os
import resource
import statistics
import time
import warnings
from collections.abc import Callable
from typing import Any

import networks
import numpy as np
import scipy.sparse as sp
import torch
import torch.nn.functional as F
from styles import Pyg, Tuned
from torch import Tensor

SELF_LOOPS = {"two-order": [3.0, 2.0], "gcn": [1.0]}
PAPER_WIDTHS = {"two-order": 16, "gcn": 16, "dynamic-deep": 64, "residual": 64, "dual-view": 512}


def parse(words: list[str] | None = None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("graph", help="an npz file")
    parser.add_argument("--model", default="two-order", choices=[*PAPER_WIDTHS, "sage", "gat"])
    parser.add_argument("--style", default="tuned", choices=["tuned", "pyg"])
    parser.add_argument("--hidden", type=int)
    parser.add_argument("--layers", type=int, default=64)
    parser.add_argument("--epochs", type=int, default=20)
    parser.add_argument("--threads", type=int, default=torch.get_num_threads())
    return parser.parse_args(words)


def configure(threads: int) -> None:
    warnings.simplefilter("ignore")
    # Before any worker thread starts, so that each inherits it.
    torch.set_flush_denormal(True)
    torch.set_num_threads(threads)


def load(path: str) -> tuple[sp.coo_matrix, Any, Tensor, Tensor, Tensor]:
    """Returns each edge once, the features, the labels, and the training and validation nodes."""
    arrays = np.load(path)

    def matrix(name: str) -> sp.csr_matrix:
        parts = tuple(arrays[f"{name}_{part}"] for part in ("data", "indices", "indptr"))
        return sp.csr_matrix(parts, arrays[f"{name}_shape"])

    if "edges" in arrays:
        features, labels = arrays["node_features"], torch.tensor(arrays["node_labels"])
        adjacency = sp.csr_matrix((np.ones(len(arrays["edges"])), arrays["edges"].T), (len(labels), len(labels)))
        masks = [arrays[name][0] for name in ("train_masks", "val_masks")]
    else:
        features = arrays["attr_matrix"] if "attr_matrix" in arrays else matrix("attr")
        adjacency, labels = matrix("adj"), torch.tensor(arrays["labels"]).long()
        masks = [arrays[name] for name in ("train_mask", "val_mask") if name in arrays]
    if masks:
        train, validation = (torch.tensor(mask).nonzero()[:, 0] for mask in masks)
    else:
        train, validation = torch.randperm(len(labels)).chunk(10)[:2]
    return sp.triu((adjacency + adjacency.T) > 0, 1).tocoo(), features.astype("f"), labels, train, validation


def prepare(job: argparse.Namespace) -> Callable[[], float]:
    """Returns a function that trains one more epoch and gives its training loss."""
    torch.manual_seed(0)
    edges, features, labels, train, validation = load(job.graph)
    g = Tuned(edges, features) if job.style == "tuned" else Pyg(edges, features)
    width, hidden, classes = features.shape[1], job.hidden or PAPER_WIDTHS[job.model], int(labels.max()) + 1
    if job.model == "dual-view":
        parameters, loss = networks.dual_view(g, width, hidden)
        return descent(parameters, loss, g.adam(parameters, 0.001))
    if job.model == "residual":
        parameters, forward = networks.residual(g, width, hidden, classes, job.layers)
    elif job.model == "dynamic-deep":
        parameters, forward = networks.dynamic_deep(g, width, hidden, classes, job.layers)
    else:
        parameters, forward = networks.shallow(g, width, hidden, classes, SELF_LOOPS[job.model])

    def loss_on(nodes: Tensor, training: bool) -> Callable[[], Tensor]:
        targets = labels[nodes]
        return lambda: F.cross_entropy(forward(nodes, training), targets)

    step, validate = descent(parameters, loss_on(train, True), g.adam(parameters, 0.01)), loss_on(validation, False)

    def epoch() -> float:
        training_loss = step()
        with torch.no_grad():
            validate().item()
        return training_loss

    return epoch


def descent(parameters: list[Tensor], loss: Callable[[], Tensor], update: Callable[[], object]) -> Callable[[], float]:
    def step() -> float:
        for parameter in parameters:
            parameter.grad = None
        value = loss()
        value.backward()
        update()
        return float(value.item())

    return step


def main() -> None:
    job = parse()
    configure(job.threads)
    epoch, millis, loss = prepare(job), [], 0.0
    for _ in range(job.epochs):
        start = time.perf_counter()
        loss = epoch()
        millis.append((time.perf_counter() - start) * 1e3)
    result = {
        "epochMillis": round(statistics.median(millis[len(millis) // 4 :]), 3),
        "trainSeconds": round(sum(millis) / 1e3, 3),
        "peakMegabytes": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024,
        "lastLoss": round(loss, 4),
    }
    print(json.dumps(result), flush=True)
    os._exit(0)  # Unloading PyTorch is slow, and would count in the time of the whole process.


if __name__ == "__main__":
    main()
