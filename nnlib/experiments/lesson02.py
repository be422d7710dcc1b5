"""The experiments of lesson 02: the shape of equal distance, and what it does to the regions."""

from collections.abc import Callable
from functools import cache

import numpy as np

from nnlib import datasets
from nnlib.arrays import Indices, Vector
from nnlib.classify.knn import KNNClassifier
from nnlib.experiments.canvas import new_figure
from nnlib.experiments.controls import menu, slider
from nnlib.experiments.frame import Click, Experiment
from nnlib.metrics import MetricLike
from nnlib.plots.classes import Regions, mark_query, scatter_classes
from nnlib.plots.style import BLUE, GREY, RED


def equal_distance() -> Experiment:
    """Contours of Mahalanobis distance as the covariance turns and stretches, and whitened."""
    white = np.random.default_rng(0).standard_normal((250, 2))
    turns = np.linspace(0, 2 * np.pi, 91)
    circle = np.column_stack([np.cos(turns), np.sin(turns)])
    figure, (raw, whitened) = new_figure(2, 4.0)
    raw.set(title="the data", xlabel="feature 1", ylabel="feature 2")
    whitened.set(title="after whitening", xlabel="$z_1$", ylabel="$z_2$")
    for ax in (raw, whitened):
        ax.set(xlim=(-6, 6), ylim=(-6, 6), aspect="equal")
    (cloud,) = raw.plot([], [], ".", color=GREY, ms=3)
    whitened.plot(*white.T, ".", color=GREY, ms=3)
    ellipses = [raw.plot([], [], color=BLUE)[0] for _ in range(3)]
    for radius in (1, 2, 3):
        whitened.plot(*(radius * circle).T, color=BLUE)
    rays = [ax.plot([], [], color=RED)[0] for ax in (raw, whitened)]
    stars = [mark_query(ax, (0, 0)) for ax in (raw, whitened)]

    def draw(angle: int, stretch: float, across: float, up: float) -> str:
        cos, sin = np.cos(np.radians(angle)), np.sin(np.radians(angle))
        directions = np.array([[cos, sin], [-sin, cos]])  # one a row
        spreads = np.array([stretch**0.5, stretch**-0.5])
        colouring = spreads[:, None] * directions  # undoes the whitening
        cloud.set_data(*(white @ colouring).T)
        for radius, ellipse in enumerate(ellipses, 1):
            ellipse.set_data(*(radius * circle @ colouring).T)
        point = np.array([across, up])
        z = directions @ point / spreads
        for ray, star, (a, b) in zip(rays, stars, (point, z), strict=True):
            ray.set_data([0, a], [0, b])
            star.set_data([a], [b])
        (s11, s12), (_, s22) = (colouring.T @ colouring).round(2) + 0.0
        return (
            f"From the centre to the star: Euclidean {np.hypot(*point):.2f}, Mahalanobis "
            f"{np.hypot(*z):.2f}. The blue lines are at Mahalanobis distance 1, 2 and 3. "
            f"The variances are {s11:.2f} and {s22:.2f}, and the covariance is {s12:.2f}."
        )

    controls = {
        "angle": slider("angle (degrees)", 0, 175, 45, 5),
        "stretch": slider("long / short axis", 1, 5, 3, 0.1),
        "across": slider("star, feature 1", -6, 6, 2, 0.1),
        "up": slider("star, feature 2", -6, 6, 2, 0.1),
    }
    clicks = [Click(raw, "across", "up")]
    return Experiment("equal Mahalanobis distance", figure, draw, controls, clicks=clicks)


def metric_regions(metric: Callable[[Vector, Vector], float] | None = None) -> Experiment:
    """1-NN regions by metric and by the unit of body mass. `metric` adds your own to the menu."""
    penguins = datasets.load("penguins")
    assert penguins.y is not None
    X, y = penguins.X[:, [0, 3]], penguins.y
    stored = np.arange(len(X)) % 10 == 0  # few, so that each one's patch can be seen
    figure, ax = new_figure(height=3.8)
    ax.set(xlim=(30, 60), ylim=(2500, 6500))
    regions = Regions(ax, side=160)
    scatter_classes(ax, X[stored], y[stored], ["bill length (mm)", "body mass (g)"], size=7)
    ax.legend(loc="upper left", handletextpad=0.1)

    @cache
    def classify(metric: MetricLike, units: tuple[float, float]) -> tuple[Indices, float]:
        classifier = KNNClassifier(1, metric=metric).fit(X[stored] / units, y[stored])
        step = 1 if isinstance(metric, str) else 2  # a Python function is slow: ask it less
        grid = regions.grid.reshape(regions.side, regions.side, 2)[::step, ::step]
        classes = np.searchsorted(
            classifier.classes_, classifier.predict(grid.reshape(-1, 2) / units)
        )
        cells = classes.reshape(grid.shape[:2]).repeat(step, 0).repeat(step, 1)
        return cells.ravel(), classifier.score(X[~stored] / units, y[~stored])

    def draw(metric: MetricLike, units: tuple[float, float]) -> str:
        classes, accuracy = classify(metric, units)
        regions.paint(classes)
        return (
            f"1-NN on these {stored.sum()} penguins gets {accuracy:.1%} of the other "
            f"{(~stored).sum()} right. The axes stay in mm and g, whatever the distance is told."
        )

    names = ("euclidean", "manhattan", "chebyshev", "cosine", "mahalanobis")
    metrics: dict[str, MetricLike] = {name.capitalize(): name for name in names}
    units = {
        "mm and g": (1, 1),
        "mm and 100 g": (1, 100),
        "mm and kg": (1, 1000),
        "mm and tonnes": (1, 1e6),
        "standard deviations": tuple(X[stored].std(axis=0)),
    }
    own: dict[str, MetricLike] = {} if metric is None else {"your own": metric}
    controls = {"metric": menu("distance", metrics | own), "units": menu("units", units)}
    return Experiment("regions by metric and unit", figure, draw, controls)
