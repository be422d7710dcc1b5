"""Nearest-neighbour and density methods: exact, fast, and written to be read."""

from nnlib import datasets
from nnlib.metrics import pairwise_distances
from nnlib.search import BruteForce, KDTree

__all__ = [
    "BruteForce",
    "KDTree",
    "datasets",
    "pairwise_distances",
]
