"""Compile every loop and keep it on disk. `nnlib lab` runs this while JupyterLab opens."""

import numpy as np

import nnlib


def warm_up() -> None:
    """Make one small call down each fast path, in the order in which the lessons need them."""
    rng = np.random.default_rng(0)
    X, wide, one_hot = rng.random((300, 2)), rng.random((5000, 20)), np.eye(100)
    y = np.arange(len(X)) % 2
    nnlib.KNNClassifier().fit(X, y).predict(X)
    nnlib.pairwise_distances(X, metric="cosine")
    nnlib.BruteForce(X).query(X, 1)
    nnlib.BruteForce(wide).query(wide[:200], 1)  # the float32 shortlist
    for window in ("gaussian", "hypercube", "epanechnikov"):
        nnlib.ParzenDensity(window=window).fit(X).score(X)
    nnlib.KDTree(wide).query(wide[:100], 1)  # large enough to sort its queries
    nnlib.BruteForce(one_hot).query(one_hot, 1)  # packed bits
    nnlib.BruteForce(2 * one_hot).query(one_hot, 1)  # sparse columns
    nnlib.BruteForce(wide[:, :2].round()).query(X, 1)  # many copies
    nnlib.BruteForce(wide * 1e30).query(wide[:200], 1)  # the float64 shortlist


if __name__ == "__main__":
    warm_up()
