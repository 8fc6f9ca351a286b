"""Writes the synthetic sample graph and the readers' fixtures. Needs NumPy.

Run from anywhere: python testdata/generate.py
"""

import csv
import struct
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
HERE = Path(__file__).parent

PRODUCTS = {
    "camping": ["tent", "lantern", "stove", "hammock", "compass", "flask"],
    "cycling": ["helmet", "pump", "saddle", "pannier", "chain", "bell"],
    "garden": ["trowel", "hose", "planter", "rake", "shears", "trellis"],
    "kitchen": ["kettle", "whisk", "skillet", "grater", "teapot", "ladle"],
    "office": ["stapler", "binder", "notebook", "lamp", "marker", "easel"],
}
DEPARTMENT_SIZES = [90, 70, 80, 100, 60]
BRANDS = ["Alder", "Birch & Co", "Cèdre", "Damson", "Elm, Oak", "Fir"]
QUALITIES = ["light", "heavy", "soft", "rigid", "matt", "glossy", "plain", "ribbed", "thin", "thick", "dark", "pale"]
MATERIALS = ["steel", "wood", "cork", "glass", "nylon", "clay", "felt", "brass", "paper", "rubber"]
WORDS = len(QUALITIES) * len(MATERIALS)


def csr_parts(dense: Array) -> dict[str, Array]:
    rows, columns = dense.nonzero()
    return {
        "data": dense[rows, columns].astype("<f4"),
        "indices": columns.astype("<i4"),
        "indptr": np.searchsorted(rows, np.arange(len(dense) + 1)).astype("<i4"),
        "shape": np.array(dense.shape, "<i8"),
    }


def csr(prefix: str, dense: Array) -> dict[str, Array]:
    return {f"{prefix}_{key}": part for key, part in csr_parts(dense).items()}


def save(path: Path, arrays: dict[str, Any]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    np.savez_compressed(path, **arrays)


def write_table(name: str, columns: dict[str, list[str]]) -> None:
    (HERE / "sample").mkdir(exist_ok=True)
    with (HERE / "sample" / name).open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, lineterminator="\n").writerows([list(columns), *zip(*columns.values(), strict=True)])


def product_columns(labels: Array, words: Array) -> dict[str, list[str]]:
    """A column of each kind, with some empty cells. Price and brand lean a little towards the department."""
    random = np.random.default_rng(2)
    count = len(labels)
    prices = random.lognormal(2.5 + 0.2 * labels, 0.8)
    brands = np.where(random.random(count) < 0.25, labels, random.integers(len(BRANDS), size=count))
    days = np.datetime64("2021-01-01") + random.integers(1400, size=count)
    vocabulary = np.array([f"{quality}-{material}" for quality in QUALITIES for material in MATERIALS])
    return {
        "price": [f"{price:.2f}" if random.random() > 0.05 else "" for price in prices],
        "brand": [BRANDS[brand] for brand in brands],
        "in_stock": ["yes" if draw < 0.8 else "no" for draw in random.random(count)],
        "listed": [str(day) for day in days],
        "tags": [";".join(vocabulary[row]) for row in words],
    }


def write_sample() -> None:
    """Products, their tags, and which were bought together: as two tables, and as an npz file."""
    random = np.random.default_rng(1)
    names = list(PRODUCTS)
    labels = random.permutation(np.repeat(np.arange(len(names)), DEPARTMENT_SIZES))
    count = len(labels)
    ids = [f"{random.choice(PRODUCTS[names[c]])}-{100 + i}" for i, c in enumerate(labels)]

    # A department favours its own words and its own products, but only so much that both are needed.
    word_department = np.arange(WORDS) % len(names)
    word_odds = np.where(word_department == labels[:, None], 0.15, 0.055)
    words = random.random((count, WORDS)) < word_odds
    popularity = random.lognormal(0, 0.5, count)
    edge_odds = np.where(labels == labels[:, None], 0.038, 0.0055) * np.outer(popularity, popularity)
    bought_together = np.triu(random.random((count, count)) < edge_odds, 1)

    order = random.permutation(count)
    parts = {"train": order[:100], "val": order[100:180], "test": order[180:380]}
    columns = product_columns(labels, words)
    labels[order[380:]] = -1
    roles = {node: role.replace("val", "validation") for role, nodes in parts.items() for node in nodes.tolist()}
    write_table(
        "synthetic-products.csv",
        {"id": ids, "label": [names[c] if c >= 0 else "" for c in labels]}
        | {"split": [roles.get(node, "") for node in range(count)]}
        | columns,
    )
    first, second = bought_together.nonzero()
    orders = np.random.default_rng(3).geometric(0.4, len(first)).tolist()
    write_table(
        "synthetic-bought-together.csv",
        {"source": [ids[i] for i in first], "target": [ids[i] for i in second], "orders": orders},
    )
    save(
        HERE / "npz" / "products.npz",
        csr("adj", bought_together)
        | csr("attr", words)
        | {"labels": labels, "node_names": np.array(ids), "class_names": np.array(names)}
        | {f"{role}_mask": np.isin(np.arange(count), nodes) for role, nodes in parts.items()},
    )


# Python 3 cannot write the byte strings of Python 2's pickles, so these functions emit the opcodes.
def pickled_int(value: int) -> bytes:
    return b"J" + struct.pack("<i", value)


def pickled_bytes(value: bytes) -> bytes:
    return b"T" + struct.pack("<i", len(value)) + value


def pickled_tuple(*items: bytes) -> bytes:
    return b"(" + b"".join(items) + b"t"


def pickled_array(array: Array) -> bytes:
    zero, one, minus_one = pickled_int(0), pickled_int(1), pickled_int(-1)
    dtype = b"cnumpy\ndtype\n" + pickled_tuple(pickled_bytes(array.dtype.str[1:].encode()), zero, one) + b"R"
    dtype += pickled_tuple(pickled_int(3), pickled_bytes(b"<"), b"NNN", minus_one, minus_one, zero) + b"b"
    empty = pickled_tuple(b"cnumpy\nndarray\n", pickled_tuple(zero), pickled_bytes(b"b"))
    shape = pickled_tuple(*map(pickled_int, array.shape))
    state = pickled_tuple(one, shape, dtype, b"\x89", pickled_bytes(array.tobytes()))
    return b"cnumpy.core.multiarray\n_reconstruct\n" + empty + b"R" + state + b"b"


def pickled_csr(dense: Array) -> bytes:
    parts = csr_parts(dense)
    fields = pickled_bytes(b"_shape") + pickled_tuple(*map(pickled_int, parts.pop("shape")))
    fields += b"".join(pickled_bytes(key.encode()) + pickled_array(part) for key, part in parts.items())
    return b"cscipy.sparse.csr\ncsr_matrix\n)\x81}(" + fields + b"ub"


def pickled_lists(lists: dict[int, list[int]]) -> bytes:
    items = b"".join(pickled_int(key) + b"](" + b"".join(map(pickled_int, ends)) + b"e" for key, ends in lists.items())
    return b"ccollections\ndefaultdict\nc__builtin__\nlist\n\x85R(" + items + b"u"


def write_planetoid(name: str, features: Array, labels: Array, neighbours: dict[int, list[int]]) -> None:
    """Nodes 0 and 1 train, 2 validates, 5 and 3 test; any other has only edges."""
    folder = HERE / "planetoid"
    folder.mkdir(exist_ok=True)
    one_hot = np.eye(labels.max() + 1, dtype="<i4")[labels]
    parts = {"graph": pickled_lists(neighbours)}
    for part, nodes in {"": [0, 1], "all": [0, 1, 2], "t": [5, 3]}.items():
        parts[part + "x"] = pickled_csr(features[nodes])
        parts[part + "y"] = pickled_array(one_hot[nodes])
    for part, opcodes in parts.items():
        (folder / f"ind.{name}.{part}").write_bytes(b"\x80\x02" + opcodes + b".")
    (folder / f"ind.{name}.test.index").write_bytes(b"5\n3\n")


def write_fixtures() -> None:
    """One graph of six nodes in each format. Node 4 has no features and no label."""
    features = np.array([[1, 0, 0], [0, 2, 0], [0, 0, 3], [4, 0, 0.5], [0, 0, 0], [0, 6, 0]])
    labels = np.array([0, 1, 0, 1, -1, 2])
    edges = np.array([[0, 1], [1, 0], [1, 2], [2, 2], [3, 4], [5, 0]])
    adjacency = np.zeros((6, 6))
    adjacency[edges[:, 0], edges[:, 1]] = 1
    roles = np.array(["train", "train", "val", "test", "", "test"])
    masks = {role: roles == role for role in ("train", "val", "test")}

    neighbours = {node: edges[edges[:, 0] == node, 1].tolist() for node in range(6)}
    write_planetoid("tiny", features, labels, neighbours)
    write_planetoid("relations", features, labels, neighbours | {node: [0] for node in range(6, 11)})
    save(
        HERE / "npz" / "adjacency.npz",
        csr("adj", adjacency)
        | csr("attr", features)
        | {f"{role}_mask": mask for role, mask in masks.items()}
        | {"labels": labels.astype("i1"), "class_names": np.array(["tea", "café", "\U0001f375"])}
        | {"node_names": np.array(["007", "7", "NA", "d", "e", "12345678901234567890"])},
    )
    save(
        HERE / "npz" / "edge-list.npz",
        {"edges": edges.astype(">u2"), "node_features": np.asfortranarray(features.astype(">f8"))}
        | {"node_labels": np.where(labels < 0, np.nan, labels), "class_names": np.array(["a", "b", "c"], object)}
        | {f"{role}_masks": np.asfortranarray([mask, mask[::-1]]) for role, mask in masks.items()},
    )


if __name__ == "__main__":
    write_sample()
    write_fixtures()
