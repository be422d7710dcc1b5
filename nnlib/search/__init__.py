"""Exact nearest-neighbour search: brute force, the KD-tree, and the choice between them."""

from nnlib.search.brute import BruteForce
from nnlib.search.choice import build_index
from nnlib.search.index import Index
from nnlib.search.kd_tree import KDTree

__all__ = ["BruteForce", "Index", "KDTree", "build_index"]
