"""Writes fixtures/: each model's output, loss and gradients on a synthetic graph, from its equations. Needs PyTorch.

The equations are dense, literal and in double precision, so they share no algebra with the library.
To add a model, write its function and list it in MODELS; ModelFixturesTest checks every file that it finds.

Run from anywhere: python testdata/generate_fixtures.py
"""

import math
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor

FOLDER = Path(__file__).parent / "fixtures"
NODES, ISOLATED, FEATURES, HIDDEN, CLASSES = 14, 2, 6, 8, 3
TRAINING_NODES = [13, 0, 5, 2]
# A path with a few chords: long enough that the training nodes do not reach all of it.
PAIRS = [(node, node + 1) for node in range(NODES - ISOLATED - 1)] + [(0, 2), (0, 3), (1, 4)]
# For the variant "typed", in which each edge also runs as it is listed.
NODE_TYPES = [0, 0, 1, 1, 1, 0, 1, 0, 0, 1, 1, 0, 1, 0]
EDGE_TYPES = [0, 0, 1, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0]
LAYERS, RATE, ORDER, ALPHA, TEMPERATURE = 3, 0.3, 3, 0.2, 0.4

# Declares a learned matrix by the name, rows and columns that the Java model uses.
Weight = Callable[[str, int, int], Tensor]
Model = Callable[[Tensor, Tensor, Weight], Tensor]
Losses = Callable[[Tensor, Tensor, Weight], dict[str, Tensor]]


class Fixture(NamedTuple):
    """A model's equations, and the changes to its paper preset that they stand for."""

    output: Model
    settings: str
    training_logits: Model | None = None  # Where they differ from the output.
    losses: Losses | None = None  # In place of the cross-entropy.


def key(seed: int, counter: int) -> int:
    """The output function of SplitMix64, as in Noise.key."""
    bits = (seed + (counter + 1) * 0x9E3779B97F4A7C15) % 2**64
    for shift, factor in (30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB):
        bits = (bits ^ bits >> shift) * factor % 2**64
    return bits ^ bits >> 31


def drop(matrix: Tensor, stream: int, counter: Callable[[int, int], int]) -> Tensor:
    """Zeroes the entries that a tape would in a pass with seed 0. It numbers its random steps, or streams, in order."""
    rows, columns = matrix.shape
    kept = [[key(key(0, stream), counter(i, j)) / 2**64 >= RATE for j in range(columns)] for i in range(rows)]
    dropped = matrix * torch.tensor(kept)
    assert 0 < dropped.count_nonzero() < matrix.count_nonzero()
    return dropped


def drop_edges(a: Tensor, stream: int) -> Tensor:
    return drop(a, stream, lambda i, j: min(i, j) << 32 | max(i, j))


def mask_columns(x: Tensor, stream: int) -> Tensor:
    return drop(x, stream, lambda _, column: column)


def norm(m: Tensor) -> Tensor:
    d = torch.diag(m.sum(1) ** -0.5).nan_to_num(posinf=0)  # Without loops, an isolated node's row sums to 0.
    return d @ m @ d


def two_order(a: Tensor, x: Tensor, weight: Weight) -> Tensor:
    i = torch.eye(NODES)
    p = norm(2 * a + 4 * i) @ norm(a + 3 * i)
    return p @ torch.relu(p @ x @ weight("theta0", FEATURES, HIDDEN)) @ weight("theta1", HIDDEN, CLASSES)


def adjacency(a: Tensor, thinned: bool) -> Tensor:
    return norm((drop_edges(a, 0) if thinned else a) + torch.eye(NODES))


def gcn(a: Tensor, x: Tensor, weight: Weight, residual: bool = False, thinned: bool = False) -> Tensor:
    q = adjacency(a, thinned)
    h = torch.relu(q @ x @ weight("w0", FEATURES, HIDDEN))
    h = torch.relu(q @ h @ weight("w1", HIDDEN, HIDDEN)) + (h if residual else 0)
    return q @ h @ weight("w2", HIDDEN, CLASSES)


def chebnet(a: Tensor, x: Tensor, weight: Weight) -> Tensor:
    laplacian = -norm(a)
    t = [torch.eye(NODES), laplacian]
    while len(t) <= ORDER:
        t.append(2 * laplacian @ t[-1] - t[-2])

    def cheb(h: Tensor, layer: int, width: int) -> Tensor:
        return torch.stack([tk @ h @ weight(f"w{layer}t{k}", h.shape[1], width) for k, tk in enumerate(t)]).sum(0)

    return cheb(torch.relu(cheb(x, 0, HIDDEN)), 1, CLASSES)


def appnp(a: Tensor, x: Tensor, weight: Weight, thinned: bool = False) -> Tensor:
    z0 = z = torch.relu(x @ weight("w0", FEATURES, HIDDEN)) @ weight("w1", HIDDEN, CLASSES)
    for _ in range(LAYERS):
        z = (1 - ALPHA) * adjacency(a, thinned) @ z + ALPHA * z0
    return z


def gcnii(a: Tensor, x: Tensor, weight: Weight, thinned: bool = False) -> Tensor:
    h0 = h = torch.relu(x @ weight("w0", FEATURES, HIDDEN) + weight("b0", 1, HIDDEN))
    for layer in range(1, LAYERS + 1):
        beta = math.log(0.5 / layer + 1)
        mapping = (1 - beta) * torch.eye(HIDDEN) + beta * weight(f"w{layer}", HIDDEN, HIDDEN)
        h = torch.relu(((1 - ALPHA) * adjacency(a, thinned) @ h + ALPHA * h0) @ mapping)
    return h @ weight("wz", HIDDEN, CLASSES) + weight("bz", 1, CLASSES)


def jknet(a: Tensor, x: Tensor, weight: Weight, thinned: bool = False) -> Tensor:
    h, layers = [x], range(1, LAYERS + 1)
    for layer in layers:
        h.append(torch.relu(adjacency(a, thinned) @ h[-1] @ weight(f"w{layer}", h[-1].shape[1], HIDDEN)))
    wz = torch.cat([weight(f"wz{layer}", HIDDEN, CLASSES) for layer in layers])
    return torch.cat(h[1:], dim=1) @ wz + weight("bz", 1, CLASSES)


def dynamic_deep(a: Tensor, x: Tensor, weight: Weight, off: str = "", thinned: bool = False) -> Tensor:
    whole, q = adjacency(a, False), adjacency(a, thinned)
    ends = torch.eye(NODES) if off == "smoothEnds" else q
    x0 = xl = h = torch.relu(ends @ x @ weight("w0", FEATURES, HIDDEN) + weight("b0", 1, HIDDEN))
    for layer in range(1, LAYERS + 1):
        beta = 1 if off == "identityMapping" else weight(f"beta{layer}", 1, 1)
        xl = torch.relu(q @ xl @ ((1 - beta) * torch.eye(HIDDEN) + beta * weight(f"w{layer}", HIDDEN, HIDDEN)))
        if off != "memory":
            h = weight("alpha", 1, 1) * h + xl
    z = ends @ (xl if off == "memory" else x0 + h) @ weight("wz", HIDDEN, CLASSES) + weight("bz", 1, CLASSES)
    if off == "globalBranch":
        return z
    if off == "smoothEnds":
        return z + whole @ x @ weight("wgx", FEATURES, CLASSES)
    wg = torch.cat([weight("wgx", FEATURES, CLASSES), weight("wgz", CLASSES, CLASSES)])
    return z + whole @ torch.cat([x, z], dim=1) @ wg


def mean(a: Tensor) -> Tensor:
    return (a / a.sum(1, keepdim=True)).nan_to_num()


def layer_norm(h: Tensor) -> Tensor:
    return (h - h.mean(1, keepdim=True)) / (h.var(1, correction=0, keepdim=True) + 1e-5).sqrt()


def relations(a: Tensor) -> dict[str, Tensor]:
    """The edges of each relation of the typed graph, by its name in Java. A row's node hears a column's."""
    parts: dict[str, Tensor] = defaultdict(lambda: torch.zeros(NODES, NODES))
    for (i, j), edge_type in zip(PAIRS, EDGE_TYPES, strict=True):
        source, edge, target = f"n{NODE_TYPES[i]}", f"e{edge_type}", f"n{NODE_TYPES[j]}"
        parts[f"{source} -{edge}-> {target}"][i, j] = a[i, j]
        parts[f"{target} <-{edge}- {source}"][j, i] = a[j, i]
    return parts


def residual(a: Tensor, x: Tensor, weight: Weight, typed: bool = False) -> Tensor:
    parts = relations(a) if typed else {"--": a}
    h = torch.relu(x @ weight("w0", FEATURES, HIDDEN) + weight("b0", 1, HIDDEN))
    for layer in range(1, LAYERS + 1):
        u = layer_norm(h)
        blocks = torch.cat([u, *(mean(part) @ u for part in parts.values())], dim=1)
        w = torch.cat([weight(f"w{layer} {name}".strip(), HIDDEN, HIDDEN) for name in ("", *parts)])
        h = h + torch.relu(blocks @ w + weight(f"b{layer}", 1, HIDDEN))
    return layer_norm(h) @ weight("wy", HIDDEN, CLASSES) + weight("by", 1, CLASSES)


def sign(a: Tensor, x: Tensor, weight: Weight) -> Tensor:
    powers = range(LAYERS + 1)
    blocks = torch.cat([weight(f"s{k}", 1, 1) * mean(a).matrix_power(k) @ x for k in powers], dim=1)
    w = torch.cat([weight(f"w{k}", FEATURES, HIDDEN) for k in powers])
    return torch.relu(blocks @ w + weight("b", 1, HIDDEN)) @ weight("wy", HIDDEN, CLASSES) + weight("by", 1, CLASSES)


def encoder(a: Tensor, x: Tensor, weight: Weight) -> Tensor:
    q = norm(a + torch.eye(NODES))
    h = torch.relu(q @ x @ weight("w1", FEATURES, HIDDEN) + weight("b1", 1, HIDDEN))
    return q @ h @ weight("w2", HIDDEN, HIDDEN) + weight("b2", 1, HIDDEN)


def dual_view(a: Tensor, x: Tensor, weight: Weight, standardise: bool = True) -> dict[str, Tensor]:
    views, variance, decorrelation = [], torch.zeros(()), torch.zeros(())
    # A view takes four streams: its edges, its mask and its two propagations.
    for stream in 0, 4:
        y = encoder(drop_edges(a, stream), mask_columns(x, stream + 1), weight)
        r = torch.relu(y @ weight("zeta1", HIDDEN, HIDDEN) + weight("c1", 1, HIDDEN))
        z = r @ weight("zeta2", HIDDEN, HIDDEN) + torch.arange(HIDDEN)  # The library leaves this bias out.
        deviation = (z.var(0) + 1e-4).sqrt()
        s = (z - z.mean(0)) / deviation if standardise else z
        views.append(s)
        variance = variance + torch.relu(1 - deviation).square().mean()
        decorrelation = decorrelation + (s.T.cov() * (1 - torch.eye(HIDDEN))).square().sum() / HIDDEN
    distance = (views[0] - views[1]).square().mean()
    loss = 3 * distance + 2 * variance + 0.5 * decorrelation
    return {"loss": loss, "distance": distance, "variance": variance, "decorrelation": decorrelation}


def grace_encoder(a: Tensor, x: Tensor, weight: Weight) -> Tensor:
    q = norm(a + torch.eye(NODES))
    h = torch.relu(q @ x @ weight("w1", FEATURES, 2 * HIDDEN) + weight("b1", 1, 2 * HIDDEN))
    return torch.relu(q @ h @ weight("w2", 2 * HIDDEN, HIDDEN) + weight("b2", 1, HIDDEN))


def grace(a: Tensor, x: Tensor, weight: Weight) -> dict[str, Tensor]:
    views = []
    # The first view only drops edges, which takes three streams, and the second only masks features.
    for y in grace_encoder(drop_edges(a, 0), x, weight), grace_encoder(a, mask_columns(x, 3), weight):
        r = torch.nn.functional.elu(y @ weight("zeta1", HIDDEN, HIDDEN) + weight("c1", 1, HIDDEN))
        z = r @ weight("zeta2", HIDDEN, HIDDEN) + weight("c2", 1, HIDDEN)
        views.append(z / z.norm(dim=1, keepdim=True))
    losses = []
    for u, v in views, views[::-1]:
        logits = torch.cat([u @ v.T, (u @ u.T).fill_diagonal_(-math.inf)], dim=1) / TEMPERATURE
        losses.append(torch.nn.functional.cross_entropy(logits, torch.arange(NODES)))
    return {"loss": torch.stack(losses).mean()}


DEEP = f"hidden={HIDDEN} layers={LAYERS} dropout=0"
DUAL = f"hidden={HIDDEN} maskFeatures={RATE} dropEdge={RATE} distanceWeight=3 varianceWeight=2 decorrelationWeight=0.5"
THINNED = f"{DEEP} dropEdge={RATE}"
APPNP = f"hidden={HIDDEN} steps={LAYERS} alpha={ALPHA} dropout=0 dropEdge={RATE}"
GRACE = f"hidden={HIDDEN} maskFeatures=0 dropEdge={RATE} secondMaskFeatures={RATE} secondDropEdge=0"

# By the model's name, and after a dot the name of a variant.
MODELS = {
    "two-order": Fixture(two_order, f"hidden={HIDDEN} dropout=0"),
    "gcn": Fixture(gcn, DEEP),
    "gcn.residual": Fixture(
        partial(gcn, residual=True), f"{THINNED} residual=true", partial(gcn, residual=True, thinned=True)
    ),
    "chebnet": Fixture(chebnet, f"hidden={HIDDEN} order={ORDER} dropout=0"),
    "appnp": Fixture(appnp, APPNP, partial(appnp, thinned=True)),
    "gcnii": Fixture(gcnii, f"{THINNED} alpha={ALPHA}", partial(gcnii, thinned=True)),
    "jknet": Fixture(jknet, THINNED, partial(jknet, thinned=True)),
    "dynamic-deep": Fixture(dynamic_deep, THINNED, partial(dynamic_deep, thinned=True)),
    **{
        f"dynamic-deep.no-{part}": Fixture(partial(dynamic_deep, off=part), f"{DEEP} dropEdge=0 {part}=false")
        for part in ("identityMapping", "memory", "globalBranch", "smoothEnds")
    },
    "residual": Fixture(residual, DEEP),
    "residual.typed": Fixture(partial(residual, typed=True), DEEP),
    "sign": Fixture(sign, f"hidden={HIDDEN} steps={LAYERS} dropout=0"),
    "dual-view": Fixture(encoder, DUAL, losses=dual_view),
    "dual-view.as-printed": Fixture(encoder, f"{DUAL} standardise=false", losses=partial(dual_view, standardise=False)),
    "grace": Fixture(grace_encoder, f"{GRACE} temperature={TEMPERATURE}", losses=grace),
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


def results(fixture: Fixture, a: Tensor, x: Tensor, labels: Tensor) -> dict[str, Tensor]:
    weights: dict[str, Tensor] = {}

    def weight(name: str, rows: int, columns: int) -> Tensor:
        return weights.setdefault(name, uniform(rows, columns).requires_grad_())

    output = fixture.output(a, x, weight)
    if fixture.losses:
        losses = fixture.losses(a, x, weight)
    else:
        logits = fixture.training_logits(a, x, weight) if fixture.training_logits else output
        losses = {"loss": torch.nn.functional.cross_entropy(logits[TRAINING_NODES], labels[TRAINING_NODES])}
    gradients = dict(zip(weights, torch.autograd.grad(losses["loss"], list(weights.values())), strict=True))
    # Not every relation reaches a training node in the last layer.
    telling = [value for name, value in gradients.items() if not name.startswith(f"w{LAYERS} n")]
    assert all(value.any() for value in (*losses.values(), *telling)), "a zero would match a missing term"
    return (
        {f"weight {name}": value for name, value in weights.items()}
        | {"output": output}
        | {name: value.reshape(1, 1) for name, value in losses.items()}
        | {f"gradient {name}": value for name, value in gradients.items()}
    )


def main() -> None:
    torch.set_default_dtype(torch.float64)
    torch.manual_seed(1)
    edges = torch.cat([torch.tensor(PAIRS), 2 + 1.5 * uniform(len(PAIRS), 1)], dim=1)
    a = torch.zeros(NODES, NODES)
    for (source, target), strength in zip(PAIRS, edges[:, 2] / edges[:, 2].mean(), strict=True):
        a[source, target] = a[target, source] = strength
    x = uniform(NODES, FEATURES) * (torch.rand(NODES, FEATURES) < 0.6)
    labels = torch.arange(NODES) % CLASSES
    training = torch.tensor([TRAINING_NODES])
    write(FOLDER / "graph.txt", {"edges": edges, "features": x, "training": training, "labels": labels[training]})
    write(FOLDER / "types.txt", {"node types": torch.tensor([NODE_TYPES]), "edge types": torch.tensor([EDGE_TYPES])})
    for name, fixture in MODELS.items():
        torch.manual_seed(2)
        write(FOLDER / "models" / f"{name}.txt", results(fixture, a, x, labels), *fixture.settings.split())


if __name__ == "__main__":
    main()
