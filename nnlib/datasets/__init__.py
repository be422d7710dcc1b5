"""Data: the course's real data sets, and synthetic data whose density is known."""

from nnlib.datasets.bundled import load
from nnlib.datasets.dataset import Dataset
from nnlib.datasets.synthetic import NormalMixture

__all__ = ["Dataset", "NormalMixture", "load"]
