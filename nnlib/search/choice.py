"""The choice between brute force and the KD-tree. It changes the time, and never a result."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from nnlib.metrics import MetricLike
from nnlib.search.brute import BruteForce
from nnlib.search.index import Index
from nnlib.search.kd_tree import KDTree, suits_tree


def build_index(
    X: ArrayLike,
    *,
    metric: MetricLike = "euclidean",
    covariance: ArrayLike | None = None,
    algorithm: str = "auto",
    columns: Sequence[Any] | None = None,
) -> Index:
    """Store X for searching."""
    if algorithm not in ("auto", "brute", "kd_tree"):
        raise ValueError(f"Unknown algorithm {algorithm!r}. Use 'auto', 'brute' or 'kd_tree'.")
    if algorithm == "auto":
        shape = np.shape(X)
        pays = len(shape) == 2 and tree_pays(*shape, metric)
        algorithm = "kd_tree" if pays else "brute"
    search = KDTree if algorithm == "kd_tree" else BruteForce
    return search(X, metric=metric, covariance=covariance, columns=columns)


def tree_pays(n: int, d: int, metric: MetricLike) -> bool:
    """Whether a tree is likely to beat brute force on n points in d dimensions."""
    return suits_tree(metric) and n >= 500 and n >= 2 ** (d + 5)
