"""The lessons' experiments. Each function returns a widget built on `frame.Experiment`."""

from nnlib.experiments.lesson00 import nearest_point
from nnlib.experiments.lesson01 import decision_regions, neighbour_vote
from nnlib.experiments.lesson02 import equal_distance, metric_regions
from nnlib.experiments.lesson03 import distance_histogram, neighbourhood_size, noise_features
from nnlib.experiments.lesson04 import tree_building, tree_search
from nnlib.experiments.lesson04_cost import tree_cost

__all__ = [
    "decision_regions",
    "distance_histogram",
    "equal_distance",
    "metric_regions",
    "nearest_point",
    "neighbour_vote",
    "neighbourhood_size",
    "noise_features",
    "tree_building",
    "tree_cost",
    "tree_search",
]
