"""Density estimates. Each has `fit(X)`, `score_samples(Q)` for the log density, and `score(Q)`."""

from nnlib.density.knn import KNNDensity
from nnlib.density.parametric import ParametricDensity
from nnlib.density.parzen import ParzenDensity

__all__ = [
    "KNNDensity",
    "ParametricDensity",
    "ParzenDensity",
]
