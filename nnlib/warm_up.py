"""Compile every kernel and keep it on disk. `nnlib lab` runs this while JupyterLab opens."""

import numpy as np

import nnlib


def warm_up() -> None:
    """Make one small call down each fast path, in the order in which the lessons need them."""
    X = np.random.default_rng(0).random((300, 2))
    y = np.arange(len(X)) % 2
    nnlib.KNNClassifier().fit(X, y).predict(np.vstack([X, X]))
    nnlib.KNNClassifier().fit(np.eye(20), y[:20]).predict(np.eye(20))  # one wide tie
    for window in ("gaussian", "hypercube", "epanechnikov"):
        nnlib.ParzenDensity(window=window).fit(X).score(X)


if __name__ == "__main__":
    warm_up()
