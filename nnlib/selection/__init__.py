"""Choosing k and choosing features, by the error of the nearest-neighbour rule."""

from nnlib.selection.features import forward_selection, rank_feature_subsets
from nnlib.selection.k import loo_error_by_k

__all__ = ["forward_selection", "loo_error_by_k", "rank_feature_subsets"]
