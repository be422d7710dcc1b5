"""The lessons' experiments. Each function returns a widget built on `frame.Experiment`."""

from nnlib.experiments.lesson00 import nearest_point
from nnlib.experiments.lesson01 import decision_regions, neighbour_vote
from nnlib.experiments.lesson02 import equal_distance, metric_regions
from nnlib.experiments.lesson03 import distance_histogram, neighbourhood_size, noise_features
from nnlib.experiments.lesson04 import tree_building, tree_search
from nnlib.experiments.lesson04_cost import tree_cost
from nnlib.experiments.lesson05 import bandwidth_score, window_sum
from nnlib.experiments.lesson06 import posterior_estimate, volume_or_count
from nnlib.experiments.lesson07 import fading_prior, same_statistic
from nnlib.experiments.lesson08 import two_modes
from nnlib.experiments.lesson08_families import family_fit
from nnlib.experiments.lesson09 import best_of_many

__all__ = [
    "bandwidth_score",
    "best_of_many",
    "decision_regions",
    "distance_histogram",
    "equal_distance",
    "fading_prior",
    "family_fit",
    "metric_regions",
    "nearest_point",
    "neighbour_vote",
    "neighbourhood_size",
    "noise_features",
    "posterior_estimate",
    "same_statistic",
    "tree_building",
    "tree_cost",
    "tree_search",
    "two_modes",
    "volume_or_count",
    "window_sum",
]
