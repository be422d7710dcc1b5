"""The KD-tree's interface. For now it searches as `BruteForce` does."""

from typing import Any

from numpy.typing import ArrayLike

from nnlib.search.brute import BruteForce


class KDTree(BruteForce):
    """Exact search for every metric but Hamming and functions."""

    def __init__(self, X: ArrayLike, *, leaf_size: int = 96, **options: Any) -> None:
        super().__init__(X, **options)
        if self.metric.name in ("hamming", "function"):
            raise ValueError("A KD-tree cannot search by this metric. Use brute force.")
