"""Two ways to write a graph network in PyTorch, behind one interface."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import scipy.sparse as sp
import torch
import torch.nn.functional as F
from torch import Tensor

Linear = Callable[[Tensor], Tensor]
# A layer of `residual`: it takes its input, weight, bias and dropout rate.
Step = Callable[[Tensor, Tensor, Tensor, float], Tensor]
# What `residual` needs for some nodes: the product with the features, the layers, and what picks the nodes' rows.
Reach = tuple[Linear, list[Step], Linear]
WEIGHT_DECAY = 1e-5


def csr(pointers: Tensor, columns: Tensor, values: Tensor, shape: tuple[int, ...]) -> Tensor:
    return torch.sparse_csr_tensor(pointers, columns, values, shape, check_invariants=False)


def both_ways(matrix: sp.csr_matrix) -> list[Tensor]:
    """A matrix and its transpose."""
    ways = matrix.sorted_indices(), matrix.T.tocsr()
    return [csr(torch.tensor(m.indptr), torch.tensor(m.indices), torch.tensor(m.data), m.shape) for m in ways]


def dropout_mask(shape: tuple[int, ...], rate: float) -> Tensor:
    count = math.prod(shape)
    noise = torch.empty(count // 8 + 1, dtype=torch.int64).random_(-(2**63), None).view(torch.uint8)
    return noise[:count].view(shape).float().ge_(round(rate * 256)).mul_(1 / (1 - rate))


def multiply_into(out: Tensor, sparse: Tensor, dense: Tensor) -> Tensor:
    """Unlike `sparse @ dense`, neither clears nor copies the output."""
    return torch.addmm(out, sparse, dense, beta=0, out=out)


def multiply(sparse: Tensor, dense: Tensor) -> Tensor:
    return multiply_into(dense.new_empty(sparse.shape[0], dense.shape[1]), sparse, dense.contiguous())


class SparseProduct(torch.autograd.Function):  # type: ignore[misc]
    """Takes the transposed matrix ready made, where PyTorch would sort one in each backward pass."""

    @staticmethod
    def forward(ctx: Any, matrix: Tensor, transposed: Tensor, dense: Tensor) -> Tensor:
        ctx.transposed = transposed
        return multiply(matrix, dense)

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> tuple[None, None, Tensor]:
        return None, None, multiply(ctx.transposed, grad)


class Gram(torch.autograd.Function):  # type: ignore[misc]
    """z.T @ z for a loss that is symmetric in it: one product in the backward pass, not two."""

    @staticmethod
    def forward(ctx: Any, z: Tensor) -> Tensor:
        ctx.save_for_backward(z)
        return z.T @ z

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> Tensor:
        return ctx.saved_tensors[0] @ (2 * grad)


class ResidualStep(torch.autograd.Function):  # type: ignore[misc]
    """h + dropout(relu([u ‖ mean u] w + b)), with u = layer_norm(h), for as many leading rows as `mean` has.

    Written by hand, both passes add in place, where autograd would copy or fill a matrix for each slice and sum.
    """

    @staticmethod
    def forward(ctx: Any, mean: Tensor, transposed: Tensor, h: Tensor, w: Tensor, b: Tensor, rate: float) -> Tensor:
        rows, width = mean.shape[0], h.shape[1]
        u, centres, scales = torch.native_layer_norm(h, (width,), None, None, 1e-5)
        heard = multiply(mean, u)
        z = torch.addmm(b, u[:rows], w[:width]).addmm_(heard, w[width:]).relu_()
        mask = dropout_mask(z.shape, rate) if rate else None
        ctx.saved = transposed, h, w, u, centres, scales, heard, z, mask
        return h[:rows] + z if mask is None else torch.addcmul(h[:rows], z, mask)

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor | None, ...]:
        transposed, h, w, u, centres, scales, heard, z, mask = ctx.saved
        rows, width = z.shape
        gz = torch.ops.aten.threshold_backward(grad if mask is None else mask.mul_(grad), z, 0)
        gu = multiply(transposed, gz @ w[width:].T)
        gu[:rows].addmm_(gz, w[:width].T)
        wanted = [True, False, False]
        gh = torch.ops.aten.native_layer_norm_backward(gu, h, (width,), centres, scales, None, None, wanted)[0]
        gh[:rows].add_(grad)
        return None, None, gh, torch.cat([u[:rows].T @ gz, heard.T @ gz]), gz.sum(0), None


class Tuned:
    """The fastest PyTorch we could write.

    CSR features, int32 CSR operators built without sorting, dropout from random bytes and fused Adam. The models
    also propagate on the narrower side and fold consecutive linear maps, and `residual` computes only the rows it needs.
    """

    def __init__(self, edges: sp.coo_matrix, features: Any) -> None:
        self.nodes, self.edges = edges.shape[0], edges.nnz
        self.given = edges, features
        # Each entry holds its edge's number, from 1; all self-loops share the number after the last.
        ids = sp.coo_matrix((np.arange(1, self.edges + 1), (edges.row, edges.col)), edges.shape)
        ids = (ids + ids.T + sp.identity(self.nodes, dtype=np.int64) * (self.edges + 1)).tocsr()
        self.edge_of_entry = torch.tensor(ids.data - 1)
        self.pointers, self.columns = torch.tensor(ids.indptr), torch.tensor(ids.indices)
        self.rows = torch.tensor(ids.tocoo().row)
        self.shape = features.shape
        self.sparse = sp.issparse(features) and features.nnz < 0.1 * math.prod(self.shape)
        if self.sparse:
            order = sp.csr_matrix((np.arange(features.nnz), features.indices, features.indptr), self.shape).tocsc()
            self.column_order = torch.tensor(order.data)
            self.by_row = torch.tensor(features.indptr), torch.tensor(features.indices)
            self.by_column = torch.tensor(order.indptr), torch.tensor(order.indices)
        self.x = torch.tensor(features.data) if self.sparse else densified(features)

    def operator(self, loop: float = 1.0, drop: float = 0.0) -> Linear:
        weights = torch.cat([(torch.rand(self.edges) >= drop).float(), torch.tensor([loop])])[self.edge_of_entry]
        scale = torch.zeros(self.nodes).index_add_(0, self.rows, weights).rsqrt()
        pointers, columns, values = self.pointers, self.columns, weights * scale[self.rows] * scale[self.columns]
        if drop:
            kept = weights > 0
            pointers = F.pad(kept.cumsum(0, dtype=torch.int32), (1, 0))[pointers]
            columns, values = columns[kept], values[kept]
        matrix = csr(pointers, columns, values, (self.nodes, self.nodes))
        return lambda h: SparseProduct.apply(matrix, matrix, h)

    def dropout(self, h: Tensor, rate: float, training: bool) -> Tensor:
        return h * dropout_mask(h.shape, rate) if training and rate else h

    def features(self, rate: float, training: bool, mask: Tensor | None = None) -> Linear:
        x = self.dropout(self.x, rate, training)

        def masked(w: Tensor) -> Tensor:
            return w if mask is None else w * mask[:, None]

        if not self.sparse:
            return lambda w: x @ masked(w)
        matrix = csr(*self.by_row, x, self.shape)
        transposed = csr(*self.by_column, x.index_select(0, self.column_order), self.shape[::-1]) if training else None
        return lambda w: SparseProduct.apply(matrix, transposed, masked(w))

    def reach(self, nodes: Tensor, depth: int) -> Reach:
        """Numbers the graph breadth-first from these nodes, so that each layer needs a run of leading rows."""
        edges, features = self.given
        adjacency = (edges + edges.T).tocsr().astype("f")
        mean = sp.diags(1 / np.maximum(1, adjacency.getnnz(1)).astype("f")) @ adjacency
        order = nodes.numpy()
        steps: list[Step] = []
        for _ in range(depth):
            rows = mean[order]
            order = np.concatenate([order, np.setdiff1d(rows.indices, order)])
            steps.insert(0, partial(ResidualStep.apply, *both_ways(rows[:, order])))
        x = features[order]
        project = partial(SparseProduct.apply, *both_ways(x)) if self.sparse else densified(x).matmul
        return project, steps, lambda h: h

    def gram(self, z: Tensor) -> Tensor:
        return Gram.apply(z)

    def adam(self, parameters: list[Tensor], rate: float) -> Callable[[], object]:
        """Calls the kernel of `torch.optim.Adam(fused=True)`, whose wrapper imports all of PyTorch's compiler."""
        means, squares = ([torch.zeros_like(p) for p in parameters] for _ in range(2))
        count = torch.zeros(())
        settings = {"lr": rate, "beta1": 0.9, "beta2": 0.999, "eps": 1e-8, "weight_decay": WEIGHT_DECAY}

        def step() -> None:
            grads, counts = [p.grad for p in parameters], [count.add_(1)] * len(parameters)
            with torch.no_grad():
                torch._fused_adam_(
                    parameters, grads, means, squares, [], counts, amsgrad=False, maximize=False, **settings
                )

        return step


class Pyg:
    """Written as PyTorch Geometric's examples are: dense features, edge lists and GCNConv.

    Its imports are local so that the tuned style does not wait for them.
    """

    def __init__(self, edges: sp.coo_matrix, features: Any) -> None:
        from torch_geometric.nn import GCNConv
        from torch_geometric.utils import to_undirected

        self.nodes, self.conv = edges.shape[0], GCNConv(1, 1)
        self.edges = to_undirected(torch.tensor(np.array([edges.row, edges.col])).long())
        self.x = densified(features)

    def operator(self, loop: float = 1.0, drop: float = 0.0) -> Linear:
        from torch_geometric.nn.conv.gcn_conv import gcn_norm
        from torch_geometric.utils import add_self_loops, dropout_edge

        edges = dropout_edge(self.edges, drop, force_undirected=True)[0]
        edges, weights = add_self_loops(edges, torch.ones(edges.shape[1]), loop, self.nodes)
        edges, weights = gcn_norm(edges, weights, self.nodes, add_self_loops=False)
        return lambda h: self.conv.propagate(edges, x=h, edge_weight=weights)

    def dropout(self, h: Tensor, rate: float, training: bool) -> Tensor:
        return F.dropout(h, rate, training)

    def features(self, rate: float, training: bool, mask: Tensor | None = None) -> Linear:
        x = F.dropout(self.x, rate, training) if mask is None else self.x * mask
        return lambda w: x @ w

    def reach(self, nodes: Tensor, depth: int) -> Reach:
        from torch_geometric.nn import SimpleConv

        mean = SimpleConv("mean")

        def step(h: Tensor, w: Tensor, b: Tensor, rate: float) -> Tensor:
            u = F.layer_norm(h, h.shape[1:])
            return h + F.dropout((torch.cat([u, mean(u, self.edges)], dim=1) @ w + b).relu(), rate)

        return self.x.matmul, [step] * depth, lambda h: h[nodes]

    def gram(self, z: Tensor) -> Tensor:
        return z.T @ z

    def adam(self, parameters: list[Tensor], rate: float) -> Callable[[], object]:
        step: Callable[[], object] = torch.optim.Adam(parameters, rate, weight_decay=WEIGHT_DECAY).step
        return step


def densified(features: Any) -> Tensor:
    return torch.from_numpy(features.toarray() if sp.issparse(features) else features)


Style = Tuned | Pyg
