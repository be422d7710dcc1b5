"""Data: the course's real data sets, synthetic data whose density is known, and your own."""

from nnlib.datasets.bundled import load
from nnlib.datasets.dataset import Dataset
from nnlib.datasets.photos import load_photo
from nnlib.datasets.synthetic import NormalMixture
from nnlib.datasets.table import read_table

__all__ = ["Dataset", "NormalMixture", "load", "load_photo", "read_table"]
