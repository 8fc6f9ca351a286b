"""Writes fixtures/: each model's logits and gradients on a synthetic graph, from its equations. Needs PyTorch.

The equations are dense, literal and in double precision, so they share no algebra with the library.
To add a model, write its function and list it in MODELS; ModelFixturesTest checks every file that it finds.

Run from anywhere: python testdata/generate_fixtures.py
"""

from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor

FOLDER = Path(__file__).parent / "fixtures"
NODES, ISOLATED, FEATURES, HIDDEN, CLASSES = 14, 2, 6, 8, 3
TRAINING_NODES = [13, 0, 5, 2]

# Declares a learned matrix by the name, rows and columns that the Java model uses.
Weight = Callable[[str, int, int], Tensor]
Model = Callable[[Tensor, Tensor, Weight], Tensor]


def norm(m: Tensor) -> Tensor:
    d = torch.diag(m.sum(1) ** -0.5)
    return d @ m @ d


def two_order(a: Tensor, x: Tensor, weight: Weight) -> Tensor:
    i = torch.eye(NODES)
    p = norm(2 * a + 4 * i) @ norm(a + 3 * i)
    return p @ torch.relu(p @ x @ weight("theta0", FEATURES, HIDDEN)) @ weight("theta1", HIDDEN, CLASSES)


def gcn(a: Tensor, x: Tensor, weight: Weight) -> Tensor:
    q = norm(a + torch.eye(NODES))
    h = torch.relu(q @ x @ weight("w0", FEATURES, HIDDEN))
    h = torch.relu(q @ h @ weight("w1", HIDDEN, HIDDEN))
    return q @ h @ weight("w2", HIDDEN, CLASSES)


# Each model's equations, and the changes to its paper preset that they stand for.
MODELS: dict[str, tuple[Model, str]] = {
    "two-order": (two_order, f"hidden={HIDDEN} dropout=0"),
    "gcn": (gcn, f"hidden={HIDDEN} layers=3 dropout=0"),
}


def uniform(rows: int, columns: int) -> Tensor:
    """Multiples of 1/64 from -1 to 1, which floats and the text both hold exactly."""
    return torch.randint(-64, 65, (rows, columns)) / 64


def write(path: Path, matrices: dict[str, Tensor], *header: str) -> None:
    """Writes blocks between blank lines: a header, then each matrix under its name."""
    blocks = ["\n".join(["# Synthetic; written by generate_fixtures.py.", *header])]
    for name, matrix in matrices.items():
        blocks.append("\n".join([name, *(" ".join(f"{value:.8g}" for value in row) for row in matrix.tolist())]))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n\n".join(blocks) + "\n")


def results(model: Model, a: Tensor, x: Tensor, labels: Tensor) -> dict[str, Tensor]:
    weights: dict[str, Tensor] = {}
    logits = model(a, x, lambda name, rows, columns: weights.setdefault(name, uniform(rows, columns).requires_grad_()))
    loss = torch.nn.functional.cross_entropy(logits[TRAINING_NODES], labels[TRAINING_NODES])
    gradients = torch.autograd.grad(loss, list(weights.values()))
    return (
        {f"weight {name}": value for name, value in weights.items()}
        | {"logits": logits, "loss": loss.reshape(1, 1)}
        | {f"gradient {name}": value for name, value in zip(weights, gradients, strict=True)}
    )


def main() -> None:
    torch.set_default_dtype(torch.float64)
    torch.manual_seed(1)
    # A path with a few chords: long enough that the training nodes do not reach all of it.
    pairs = [(node, node + 1) for node in range(NODES - ISOLATED - 1)] + [(0, 2), (0, 3), (1, 4)]
    edges = torch.cat([torch.tensor(pairs), 2 + 1.5 * uniform(len(pairs), 1)], dim=1)
    a = torch.zeros(NODES, NODES)
    for (source, target), strength in zip(pairs, edges[:, 2] / edges[:, 2].mean(), strict=True):
        a[source, target] = a[target, source] = strength
    x = uniform(NODES, FEATURES) * (torch.rand(NODES, FEATURES) < 0.6)
    labels = torch.arange(NODES) % CLASSES
    training = torch.tensor([TRAINING_NODES])
    write(FOLDER / "graph.txt", {"edges": edges, "features": x, "training": training, "labels": labels[training]})
    for name, (model, settings) in MODELS.items():
        torch.manual_seed(2)
        write(FOLDER / "models" / f"{name}.txt", results(model, a, x, labels), *settings.split())


if __name__ == "__main__":
    main()
