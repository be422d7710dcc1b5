"""Nearest-neighbour and density methods: exact, fast, and written to be read."""

from nnlib import datasets, families
from nnlib.classify import BayesClassifier, KNNClassifier
from nnlib.datasets import read_table
from nnlib.density import KNNDensity, ParametricDensity, ParzenDensity
from nnlib.metrics import pairwise_distances
from nnlib.search import BruteForce, KDTree
from nnlib.selection import forward_selection, loo_error_by_k, rank_feature_subsets

__all__ = [
    "BayesClassifier",
    "BruteForce",
    "KDTree",
    "KNNClassifier",
    "KNNDensity",
    "ParametricDensity",
    "ParzenDensity",
    "datasets",
    "families",
    "forward_selection",
    "loo_error_by_k",
    "pairwise_distances",
    "rank_feature_subsets",
    "read_table",
]
