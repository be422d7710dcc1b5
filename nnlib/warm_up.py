"""Compile every kernel and keep it on disk. `nnlib lab` runs this while JupyterLab opens."""

import numpy as np

import nnlib


def warm_up() -> None:
    """Make one small call down each fast path, in the order in which the lessons need them."""
    X = np.random.default_rng(0).random((300, 2))
    y = np.arange(len(X)) % 2
    nnlib.KNNClassifier().fit(X, y).predict(np.vstack([X, X]))
    nnlib.KNNClassifier().fit(np.eye(20), y[:20]).predict(np.eye(20))  # one wide tie
    wide = np.random.default_rng(0).random((5000, 20))
    nnlib.KDTree(X).query(X, 1)
    nnlib.BruteForce(wide).query(wide[:200], 1)  # the float32 shortlist
    nnlib.BruteForce(X).query(X, 1)
    nnlib.pairwise_distances(X)
    for window in ("gaussian", "hypercube", "epanechnikov"):
        nnlib.ParzenDensity(window=window).fit(X).score(X)
    nnlib.KDTree(wide).query(wide[:1], 1)  # large enough to sort its queries
    nnlib.KDTree(X).query_radius(X, 0.1)
    nnlib.BruteForce(wide.round(), metric="hamming").query(wide[:1].round(), 1)  # packed bits
    nnlib.BruteForce(wide[:, :2].round()).query(X, 1)  # many copies
    nnlib.BruteForce(wide * 1e30).query(wide[:200], 1)  # the float64 shortlist


if __name__ == "__main__":
    warm_up()
