"""Prints a test score on a graph that Export.java wrote: that of boosted trees or, given vectors, of their neighbours."""

import argparse
from typing import Any

import numpy as np
import scipy.sparse as sp
from sklearn.decomposition import TruncatedSVD
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.metrics import roc_auc_score
from sklearn.neighbors import NearestNeighbors
from sklearn.preprocessing import normalize

MOST_COLUMNS = 64
NEAREST = 10


def matrix(arrays: Any, name: str) -> sp.csr_matrix:
    if f"{name}_matrix" in arrays:
        return sp.csr_matrix(arrays[f"{name}_matrix"])
    parts = tuple(arrays[f"{name}_{part}"] for part in ("data", "indices", "indptr"))
    return sp.csr_matrix(parts, arrays[f"{name}_shape"])


def columns(arrays: Any, seed: int) -> Any:
    """Features, degree and two hops of neighbour means. Without features, a node's edges stand in for them."""
    adjacency = matrix(arrays, "adj")
    features = matrix(arrays, "attr") if any(name.startswith("attr") for name in arrays) else adjacency
    if features.shape[1] > MOST_COLUMNS:
        x = TruncatedSVD(MOST_COLUMNS, random_state=seed).fit_transform(normalize(features))
    else:
        x = features.toarray()
    mean = normalize(adjacency, "l1")
    near = mean @ x
    return np.column_stack([x, adjacency.getnnz(1), near, mean @ near])


def trees(arrays: Any, seed: int) -> float:
    """The validation nodes decide when to stop. The score is ROC-AUC for two classes, and else accuracy."""
    x, y = columns(arrays, seed), arrays["labels"]
    train, validation, test = (arrays[f"{part}_mask"] for part in ("train", "val", "test"))
    # The default of 20 nodes a leaf is a whole class of Cora's. A share of the columns is faster, and overfits less.
    model = HistGradientBoostingClassifier(
        max_iter=500, min_samples_leaf=5, l2_regularization=1, max_features=0.2, early_stopping=True, random_state=seed
    ).fit(x[train], y[train], X_val=x[validation], y_val=y[validation])
    if len(model.classes_) == 2:
        return float(roc_auc_score(y[test], model.predict_proba(x[test])[:, 1]))
    return float(model.score(x[test], y[test]))


def neighbours(labels: Any, vectors: Any) -> float:
    """Of each labelled node's nearest labelled nodes by cosine, the share that have its label."""
    y = labels[labels >= 0]
    search = NearestNeighbors(n_neighbors=NEAREST, metric="cosine").fit(vectors[labels >= 0].astype(float))
    return float((y[search.kneighbors(return_distance=False)] == y[:, None]).mean())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("graph", help="an npz file with one split")
    parser.add_argument("vectors", nargs="?", help="an npy file with a row for each node")
    parser.add_argument("--seed", type=int, default=0, help="of the trees")
    options = parser.parse_args()
    arrays = np.load(options.graph)
    print(neighbours(arrays["labels"], np.load(options.vectors)) if options.vectors else trees(arrays, options.seed))


if __name__ == "__main__":
    main()
