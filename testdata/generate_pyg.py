"""Writes fixtures/pyg/: models of PyTorch Geometric with random weights, and their logits on a synthetic graph.

Run from anywhere: python testdata/generate_pyg.py (it needs PyTorch Geometric and safetensors)
"""

from pathlib import Path

import torch
from safetensors.torch import save_file
from torch import Tensor
from torch.nn import Module
from torch_geometric.nn import GAT, GCN, GraphSAGE

FOLDER = Path(__file__).parent / "fixtures" / "pyg"
NODES, ISOLATED, EDGES = 14, 2, 18


def imported() -> dict[str, Module]:
    """The arguments are features, hidden width, layers and classes. Where they are equal, the weights are square."""
    return {
        "gcn-1": GCN(6, 6, 1, 6),
        "gcn-2": GCN(6, 8, 2, 3),
        "gcn-3": GCN(6, 6, 3, 6),
        "gcn-no-bias": GCN(6, 6, 2, 3, bias=False),
        "sage-1": GraphSAGE(6, 6, 1, 6),
        "sage-2": GraphSAGE(6, 8, 2, 3),
        "sage-3": GraphSAGE(6, 6, 3, 6),
        "sage-elu": GraphSAGE(6, 6, 2, 3, act="elu"),
        "sage-no-root": GraphSAGE(6, 6, 2, 3, root_weight=False, bias=False),
        "gat-1": GAT(6, 6, 1, 3, heads=2),
        "gat-2": GAT(6, 20, 2, 3, heads=4),
        "gat-3": GAT(6, 6, 3, 2, heads=3),
        "gat-one-head": GAT(6, 6, 2, 6),
        "gat-elu": GAT(6, 6, 2, 3, heads=2, act="elu", negative_slope=0.05),
    }


def refused() -> dict[str, Module]:
    return {
        "norm": GCN(2, 2, 2, 2, norm="layer_norm"),
        "batch-norm": GCN(2, 2, 2, 2, norm="batch_norm"),
        "jk": GCN(2, 2, 2, 2, jk="cat"),
        "prelu": GCN(2, 2, 2, 2, act="prelu"),
        "one-logit": GCN(2, 2, 2, 1),
        "project": GraphSAGE(2, 2, 2, 2, project=True),
        "v2": GAT(2, 2, 2, 2, v2=True),
        "residual": GAT(2, 2, 2, 2, residual=True),
        "edge-features": GAT(2, 2, 2, 2, edge_dim=1),
        "no-concat": GAT(2, 2, 2, 2, heads=2, concat=False),
    }


def save(model: Module, name: str) -> None:
    """Draws every parameter anew, since biases that start at zero would test nothing."""
    for parameter in model.parameters():
        torch.nn.init.uniform_(parameter, -0.8, 0.8)
    save_file(model.state_dict(), FOLDER / f"{name}.safetensors")


def main() -> None:
    torch.manual_seed(0)
    FOLDER.mkdir(exist_ok=True)
    pairs = torch.combinations(torch.arange(NODES - ISOLATED))
    edges = pairs[torch.randperm(len(pairs))[:EDGES]]
    both_ways = torch.cat([edges, edges.flip(1)]).T
    x, weights = torch.randn(NODES, 6), torch.rand(EDGES) * 4 + 0.5
    expected: dict[str, Tensor] = {"x": x, "edges": edges.float(), "weights": weights}
    for name, model in imported().items():
        save(model, name)
        expected[name] = model.eval()(x, both_ways).detach()
        expected[f"{name} weighted"] = model(x, both_ways, weights.repeat(2)).detach()
    for name, model in refused().items():
        save(model, f"refused-{name}")
    save_file(expected, FOLDER / "expected.safetensors", metadata={"source": "synthetic"})


if __name__ == "__main__":
    main()
