"""The shape of equal distance."""

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from nnlib.metrics import MetricLike, pairwise_distances
from nnlib.plots.style import BLUE


def distance_contours(ax: Axes, metric: MetricLike, centre: ArrayLike, levels: ArrayLike) -> None:
    """Draw the lines on which the distance from the centre equals each level."""
    side = np.linspace(-3.3, 3.3, 200)  # an even count misses the origin, where cosine fails
    grid = np.stack(np.meshgrid(side, side), axis=-1).reshape(-1, 2)
    point = np.asarray(centre, dtype=float)
    distances = pairwise_distances(grid, [point], metric=metric).reshape(len(side), len(side))
    contours = ax.contour(side, side, distances, levels, colors=BLUE)
    ground = {"fc": "white", "ec": "none", "pad": 1}
    for level, lines in zip(contours.levels, contours.allsegs, strict=True):
        for line in lines:
            across, up = line[np.argmin(np.abs(np.hypot(*line.T) - 2.3) - line.sum(axis=1) / 9)]
            ax.text(across, up, f"{level:g}", size=8, ha="center", va="center", bbox=ground)
    ax.plot(*point, "ko", ms=4)
    ax.set(aspect="equal", xlabel="feature 1", xticks=[-2, 0, 2], yticks=[-2, 0, 2])
    ax.set_ylabel("feature 2")
