"""The lessons' experiments. Each function returns a widget built on `frame.Experiment`."""

from nnlib.experiments.lesson04 import tree_building, tree_search
from nnlib.experiments.lesson04_cost import tree_cost

__all__ = [
    "tree_building",
    "tree_cost",
    "tree_search",
]
