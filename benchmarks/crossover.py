"""Up to which dimension the KD-tree beats brute force: the figures behind `algorithm="auto"`."""

from functools import partial

import numpy as np

from benchmarks.measure import best_time
from nnlib import BruteForce, KDTree
from nnlib.search.choice import tree_pays

DIMENSIONS = range(1, 41)


def seconds(index, metric, X, Q):
    return best_time(lambda: index(X, metric=metric).query(Q, 5), budget=0.05)


def last_win(metric, n):
    """The d before the tree first loses twice running, on normal data, building included."""
    rng, last = np.random.default_rng(0), 0
    for d in DIMENSIONS:
        X, Q = rng.normal(size=(n, d)), rng.normal(size=(min(max(n, 1000), 2000), d))
        timed = partial(seconds, metric=metric, X=X, Q=Q)
        if timed(KDTree) < timed(BruteForce):
            last = d
        elif d >= last + 2:
            break
    return last


def rows(only):
    metrics = ("euclidean", "manhattan", "chebyshev", "cosine", "mahalanobis")
    for metric in (name for name in metrics if only in name):
        for n in (100, 300, 1000, 10_000, 100_000):
            chosen = max((d for d in DIMENSIONS if tree_pays(n, d, metric)), default=0)
            yield metric, f"{n:,}", last_win(metric, n), chosen
