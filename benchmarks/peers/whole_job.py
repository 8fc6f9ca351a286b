"""The whole job on a large graph: read it, train until validation stops improving, and label every node."""

import argparse
import json
import warnings
from collections.abc import Callable, Iterable

import numpy as np
import scipy.sparse as sp
import torch
from torch import Tensor, nn

HIDDEN = 64
BATCH = 1024
LEAST_GAIN = 0.002
Batches = Callable[[Tensor], Iterable[tuple[Tensor, Tensor]]]


class Graph:
    def __init__(self, path: str) -> None:
        file = np.load(path)
        listed = sp.csr_matrix((file["adj_data"], file["adj_indices"], file["adj_indptr"]), file["adj_shape"])
        both = listed + listed.T
        degrees = np.diff(both.indptr)
        shares = np.repeat(1 / np.maximum(degrees, 1).astype(np.float32), degrees)
        self.mean = torch.sparse_csr_tensor(*map(torch.from_numpy, (both.indptr, both.indices, shares)), both.shape)
        self.x = torch.from_numpy(file["attr_matrix"])
        self.y = torch.from_numpy(file["labels"]).long()
        self.classes = int(self.y.max()) + 1
        self.train, self.validation, self.test = (
            torch.from_numpy(np.flatnonzero(file[f"{name}_mask"])) for name in ("train", "val", "test")
        )


def fit(graph: Graph, model: nn.Module, batches: Batches) -> None:
    adam, best = torch.optim.Adam(model.parameters(), 0.003, fused=True), 0.0
    while True:
        for logits, labels in batches(graph.train[torch.randperm(len(graph.train))]):
            adam.zero_grad()
            nn.functional.cross_entropy(logits, labels).backward()
            adam.step()
        with torch.no_grad():
            right = sum(int((logits.argmax(1) == labels).sum()) for logits, labels in batches(graph.validation))
        if right / len(graph.validation) < best + LEAST_GAIN:
            return
        best = right / len(graph.validation)


def precomputed(graph: Graph) -> Tensor:
    """Two hops of the features, computed once, and then a perceptron in batches."""
    hops = [graph.x, graph.mean @ graph.x]
    hops.append(graph.mean @ hops[1])
    scales = [1 / hop[:10_000].std() for hop in hops]
    mlp = nn.Sequential(nn.Linear(3 * graph.x.shape[1], HIDDEN), nn.ReLU(), nn.Linear(HIDDEN, graph.classes))

    def logits(rows: Tensor | slice) -> Tensor:
        return mlp(torch.cat([hop[rows] * scale for hop, scale in zip(hops, scales, strict=True)], 1))

    fit(graph, mlp, lambda nodes: ((logits(part), graph.y[part]) for part in nodes.split(BATCH)))
    with torch.no_grad():
        return torch.cat([logits(slice(at, at + BATCH)).argmax(1) for at in range(0, len(graph.y), BATCH)])


def sampled(graph: Graph) -> Tensor:
    """GraphSAGE on PyG's NeighborLoader, as in its example for ogbn-products."""
    # Importing these takes seconds, which the other way must not pay.
    from torch_geometric.data import Data
    from torch_geometric.loader import NeighborLoader
    from torch_geometric.nn import GraphSAGE
    from torch_sparse import SparseTensor

    starts, columns = graph.mean.crow_indices().long(), graph.mean.col_indices().long()
    adjacency = SparseTensor(rowptr=starts, col=columns, sparse_sizes=graph.mean.shape, is_sorted=True, trust_data=True)
    data, sage = Data(x=graph.x, y=graph.y, adj_t=adjacency), GraphSAGE(graph.x.shape[1], HIDDEN, 2, graph.classes)

    def batches(nodes: Tensor) -> Iterable[tuple[Tensor, Tensor]]:
        loader = NeighborLoader(data, [15, 10], input_nodes=nodes, batch_size=BATCH)
        return ((sage(each.x, each.adj_t)[: each.batch_size], each.y[: each.batch_size]) for each in loader)

    fit(graph, sage, batches)
    with torch.no_grad():
        h = graph.x
        for layer, conv in enumerate(sage.convs):
            h = h.relu() if layer else h
            h = graph.mean @ conv.lin_l(h) + conv.lin_r(h)
        return h.argmax(1)


def main() -> None:
    ways = {"precomputed": precomputed, "sampled": sampled}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("graph")
    parser.add_argument("way", choices=ways)
    parser.add_argument("--threads", type=int, default=2)
    options = parser.parse_args()
    warnings.simplefilter("ignore")
    torch.manual_seed(0)
    torch.set_num_threads(options.threads)
    graph = Graph(options.graph)
    predicted = ways[options.way](graph)
    print(json.dumps({"testAccuracy": float((predicted[graph.test] == graph.y[graph.test]).float().mean())}))


if __name__ == "__main__":
    main()
