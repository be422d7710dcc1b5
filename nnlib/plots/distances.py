"""The shape of equal distance, and what whitening does to it."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from nnlib.arrays import Matrix
from nnlib.metrics import MetricLike, pairwise_distances
from nnlib.plots.style import BLACK, BLUE, GREY, RED

_LABEL: dict[str, Any] = {
    "size": 8,
    "ha": "center",
    "va": "center",
    "bbox": {"fc": "white", "ec": "none", "pad": 1},
}


def distance_contours(ax: Axes, metric: MetricLike, centre: ArrayLike, levels: ArrayLike) -> None:
    """Draw the lines on which the distance from the centre equals each level."""
    side = np.linspace(-3.3, 3.3, 200)
    grid = np.stack(np.meshgrid(side, side), axis=-1).reshape(-1, 2)
    point = np.asarray(centre, dtype=float)
    distances = pairwise_distances(grid, [point], metric=metric).reshape(len(side), len(side))
    contours = ax.contour(side, side, distances, levels, colors=BLUE)
    for level, lines in zip(contours.levels, contours.allsegs, strict=True):
        for line in lines:
            across, up = line[np.argmin(np.abs(np.hypot(*line.T) - 2.3) - line.sum(axis=1) / 9)]
            ax.text(across, up, f"{level:g}", **_LABEL)
    ax.plot(*point, "ko", ms=4)
    _square(ax, 3.3, ("feature 1", "feature 2"))


def cosine_rays(ax: Axes, point: tuple[float, float], levels: Sequence[float]) -> None:
    """Draw an arrow to the point, and the two rays at each cosine distance from it."""
    for level in levels:
        for side in (-1, 1):
            angle = np.arctan2(point[1], point[0]) + side * np.arccos(1 - level)
            across, up = np.cos(angle), np.sin(angle)
            ax.plot([0, 5 * across], [0, 5 * up], color=BLUE)
            ax.text(2.6 * across, 2.6 * up, f"{level:g}", **_LABEL)
    _arrow(ax, point, BLACK)
    _square(ax, 3.3, ("feature 1", "feature 2"))


def cloud_with_steps(
    ax: Axes, cloud: Matrix, steps: Matrix, title: str, names: Sequence[str]
) -> None:
    """Draw a centred cloud of shape (n, 2), and two steps from its centre as arrows A and B."""
    ax.plot(*cloud.T, ".", color=GREY, ms=2.5, alpha=0.6)
    for step, letter, colour in zip(steps, "AB", (BLUE, RED), strict=True):
        _arrow(ax, tuple(step), colour)
        across, up = step * (1 + 0.45 / np.linalg.norm(step))
        ax.text(across, up, letter, color=colour, **{**_LABEL, "size": 10})
    ax.set_title(title)
    _square(ax, 4.8, names)


def _arrow(ax: Axes, tip: tuple[float, float], colour: str) -> None:
    look = {"arrowstyle": "-|>", "color": colour, "lw": 1.8, "shrinkA": 0, "shrinkB": 0}
    ax.annotate("", tip, (0, 0), arrowprops=look)


def _square(ax: Axes, reach: float, names: Sequence[str]) -> None:
    ticks, limits = [tick for tick in range(-4, 5, 2) if abs(tick) < reach], (-reach, reach)
    ax.set(aspect="equal", xlabel=names[0], ylabel=names[1])
    ax.set(xticks=ticks, yticks=ticks, xlim=limits, ylim=limits)
