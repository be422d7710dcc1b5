"""The distances, whitening, and the volume of a ball. Their formulas: `textbook/distances.py`."""

from nnlib.metrics.covariance import sample_whitening, whiten, whitening
from nnlib.metrics.fitted import METRICS, Metric, MetricLike, fit_metric
from nnlib.metrics.pairwise import pairwise_distances
from nnlib.metrics.volume import log_ball_volume

__all__ = [
    "METRICS",
    "Metric",
    "MetricLike",
    "fit_metric",
    "log_ball_volume",
    "pairwise_distances",
    "sample_whitening",
    "whiten",
    "whitening",
]
