"""The models, with their papers' dropout rates. Each function returns the parameters and what to compute."""

import functools
import math
from collections.abc import Callable

import torch
import torch.nn.functional as F
from styles import Style, Tuned
from torch import Tensor

# Takes some nodes and whether it is training, and returns their logits.
Forward = Callable[[Tensor, bool], Tensor]


def glorot(rows: int, columns: int) -> Tensor:
    return torch.nn.init.xavier_uniform_(torch.empty(rows, columns)).requires_grad_()


def shallow(g: Style, width: int, hidden: int, classes: int, loops: list[float]) -> tuple[list[Tensor], Forward]:
    """Two layers, each of which propagates once for every self-loop weight in `loops`."""
    operators = [g.operator(loop) for loop in loops]
    w0, w1 = glorot(width, hidden), glorot(hidden, classes)

    def propagate(h: Tensor) -> Tensor:
        for operator in operators:
            h = operator(h)
        return h

    settled = propagate(g.x) if isinstance(g, Tuned) and not g.sparse else None

    def first_layer(training: bool) -> Tensor:
        if settled is not None and not training:
            return settled @ w0
        if settled is not None and width <= hidden:
            return propagate(g.dropout(g.x, 0.5, training)) @ w0
        return propagate(g.features(0.5, training)(w0))

    def forward(nodes: Tensor, training: bool) -> Tensor:
        return propagate(g.dropout(first_layer(training).relu_(), 0.5, training) @ w1).index_select(0, nodes)

    return [w0, w1], forward


def dynamic_deep(g: Style, width: int, hidden: int, classes: int, depth: int) -> tuple[list[Tensor], Forward]:
    whole = g.operator()
    w0, wz, wx, wf = glorot(width, hidden), glorot(hidden, classes), glorot(width, classes), glorot(classes, classes)
    layers = [glorot(hidden, hidden) for _ in range(depth)]
    alpha = torch.tensor(0.5, requires_grad=True)
    betas = torch.tensor([math.log(0.5 / layer + 1) for layer in range(1, depth + 1)], requires_grad=True)
    identity = torch.eye(hidden)

    def forward(nodes: Tensor, training: bool) -> Tensor:
        thinned, project = g.operator(drop=0.3) if training else whole, g.features(0.5, training)
        first = x = memory = thinned(project(w0)).relu()
        for w, beta in zip(layers, betas.unbind(), strict=True):
            x = (thinned(x) @ torch.lerp(identity, w, beta)).relu_()
            memory = torch.addcmul(x, alpha, memory)
        local = thinned(g.dropout(first + memory, 0.5, training) @ wz)
        return (local + whole(project(wx) + local @ wf)).index_select(0, nodes)

    return [w0, wz, wx, wf, alpha, betas, *layers], forward


def residual(g: Style, width: int, hidden: int, classes: int, depth: int) -> tuple[list[Tensor], Forward]:
    w0, b0, out = glorot(width, hidden), torch.zeros(hidden, requires_grad=True), torch.nn.Linear(hidden, classes)
    layers = [(glorot(2 * hidden, hidden), torch.zeros(hidden, requires_grad=True)) for _ in range(depth)]
    reach = functools.cache(g.reach)

    def forward(nodes: Tensor, training: bool) -> Tensor:
        project, steps, pick = reach(nodes, depth)
        h = project(w0).add_(b0).relu_()
        for step, (w, b) in zip(steps, layers, strict=True):
            h = step(h, w, b, 0.2 if training else 0)
        return out(F.layer_norm(pick(h), (hidden,)))

    return [w0, b0, *(each for layer in layers for each in layer), *out.parameters()], forward


def dual_view(g: Style, width: int, hidden: int) -> tuple[list[Tensor], Callable[[], Tensor]]:
    """Returns the loss in place of logits."""
    w1, w2 = glorot(width, hidden), glorot(hidden, hidden)
    inner, outer = torch.nn.Linear(hidden, hidden), torch.nn.Linear(hidden, hidden)

    def view() -> Tensor:
        thinned, project = g.operator(drop=0.2), g.features(0, True, mask=(torch.rand(width) >= 0.2).float())
        h = thinned(project(w1)).relu_()
        if isinstance(g, Tuned):
            return outer(torch.addmm(inner.bias, thinned(h), w2 @ inner.weight.T).relu_())
        return outer(inner(thinned(h @ w2)).relu())

    def spread(z: Tensor) -> tuple[Tensor, Tensor]:
        """Returns z standardised, and its collapse and decorrelation losses."""
        z = z - z.mean(0)
        covariance = g.gram(z) / (len(z) - 1)
        deviation = (covariance.diag() + 1e-4).sqrt()
        correlation = covariance / deviation / deviation[:, None]
        off_diagonal = correlation.square().sum() - correlation.diag().square().sum()
        return z / deviation, 10 * (1 - deviation).relu().square().mean() + 0.01 * off_diagonal / hidden

    def loss() -> Tensor:
        (s1, penalty1), (s2, penalty2) = spread(view()), spread(view())
        return 10 * F.mse_loss(s1, s2) + penalty1 + penalty2

    return [w1, w2, *inner.parameters(), *outer.parameters()], loss
