"""Nearest-neighbour and density methods: exact, fast, and written to be read."""

from nnlib import datasets
from nnlib.classify import BayesClassifier
from nnlib.density import KNNDensity, ParzenDensity
from nnlib.metrics import pairwise_distances
from nnlib.search import BruteForce, KDTree

__all__ = [
    "BayesClassifier",
    "BruteForce",
    "KDTree",
    "KNNDensity",
    "ParzenDensity",
    "datasets",
    "pairwise_distances",
]
