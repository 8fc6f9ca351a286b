"""PyTorch Geometric's own layers on a sparse adjacency that is prepared once: predictions, and sage and gat epochs."""

import itertools
from collections.abc import Callable

import numpy as np
import peer
import torch
import torch.nn.functional as F
from styles import densified
from torch import Tensor
from torch_geometric.nn import GATConv, GCNConv, SAGEConv
from torch_geometric.nn.conv.gcn_conv import gcn_norm
from torch_geometric.utils import add_self_loops, k_hop_subgraph, to_torch_csr_tensor, to_undirected

# As in Request.java.
STRIDE = 7919


class Task:
    def __init__(self, words: list[str]) -> None:
        """Takes the arguments of peer.py."""
        job = peer.parse(words)
        pairs, features, self.labels, self.train, self.validation = peer.load(job.graph)
        self.model, self.hidden, self.classes = job.model, job.hidden, int(self.labels.max()) + 1
        self.x = densified(features)
        self.nodes, self.width = self.x.shape
        self.edges = to_undirected(torch.tensor(np.array([pairs.row, pairs.col])).long())

    def sparse(self, edges: Tensor, weights: Tensor | None = None) -> Tensor:
        return to_torch_csr_tensor(edges, weights, self.nodes)

    def prediction(self, one_node: bool) -> Callable[[], Tensor]:
        """Weights are normalised beforehand on the whole graph, so that a subgraph gives the exact result."""
        loops = peer.SELF_LOOPS[self.model]
        looped = [add_self_loops(self.edges, torch.ones(self.edges.shape[1]), loop, self.nodes) for loop in loops]
        edges, weights = looped[0][0], [gcn_norm(*pair, self.nodes, add_self_loops=False)[1] for pair in looped]
        first = GCNConv(self.width, self.hidden, normalize=False, bias=False).requires_grad_(False)
        second = GCNConv(self.hidden, self.classes, normalize=False, bias=False).requires_grad_(False)

        def logits(h: Tensor, operators: list[tuple[Tensor, Tensor | None]]) -> Tensor:
            for conv in (first, second):
                h = conv(h if conv is first else h.relu_(), *operators[0])
                for index, values in operators[1:]:
                    h = conv.propagate(index, x=h, edge_weight=values)
            return h

        whole: list[tuple[Tensor, Tensor | None]] = [(self.sparse(edges, values), None) for values in weights]
        steps = itertools.count(STRIDE, STRIDE)

        def node() -> Tensor:
            subset, index, row, kept = k_hop_subgraph(next(steps) % self.nodes, 2 * len(loops), edges, True, self.nodes)
            return logits(self.x[subset], [(index, values[kept]) for values in weights])[row].softmax(1)

        return node if one_node else lambda: logits(self.x, whole).softmax(1)

    def epoch(self) -> Callable[[], float]:
        """A training step and a validation pass, with the settings of gnn4j's paper presets."""
        if self.model == "sage":
            first, second = SAGEConv(self.width, self.hidden), SAGEConv(self.hidden, self.classes)
            adjacency, rate, activation = self.sparse(self.edges), 0.0, F.relu
        else:
            adjacency, rate, activation = self.sparse(add_self_loops(self.edges, num_nodes=self.nodes)[0]), 0.6, F.elu
            first = GATConv(self.width, self.hidden // 8, heads=8, dropout=rate, add_self_loops=False)
            second = GATConv(self.hidden, self.classes, dropout=rate, add_self_loops=False)
        layers = torch.nn.ModuleList([first, second])

        def loss(nodes: Tensor, training: bool) -> Tensor:
            layers.train(training)
            h = activation(first(F.dropout(self.x, rate, training), adjacency))
            return F.cross_entropy(second(F.dropout(h, rate, training), adjacency)[nodes], self.labels[nodes])

        parameters = list(layers.parameters())
        step = peer.descent(parameters, lambda: loss(self.train, True), torch.optim.Adam(parameters, 0.005).step)

        def run() -> float:
            step()
            with torch.no_grad():
                return float(loss(self.validation, False).item())

        return run
