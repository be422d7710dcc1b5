"""The experiments of lesson 01: one vote, and the regions that all the votes make."""

import numpy as np
from matplotlib.collections import LineCollection
from matplotlib.patches import Circle
from matplotlib.ticker import MaxNLocator

from nnlib import datasets
from nnlib.arrays import Indices, Labels, Matrix
from nnlib.classify.knn import KNNClassifier
from nnlib.experiments.canvas import new_figure
from nnlib.experiments.controls import slider
from nnlib.experiments.frame import Click, Experiment
from nnlib.plots.classes import Regions, mark_query, scatter_classes
from nnlib.plots.style import BLACK, COLOURS, GREY, RED
from nnlib.selection import loo_error_by_k

BILL = ("bill length (mm)", "bill depth (mm)")
K_MAX = 120


def neighbour_vote() -> Experiment:
    """Move a query among the penguins, and see its k neighbours and their vote."""
    X, y = _bills()
    classifier = KNNClassifier().fit(X, y)
    figure, (plane, tally) = new_figure(2, 3.1, width_ratios=[3.1, 1])
    plane.set(xlim=(30, 61), ylim=(10.5, 24), aspect="equal")
    scatter_classes(plane, X, y, BILL, legend=False)
    plane.legend(ncols=3, loc="lower left", handletextpad=0, columnspacing=0.6)
    star = mark_query(plane, (0, 0))
    circle = plane.add_patch(Circle((0, 0), 0, fill=False, color=BLACK, lw=1, zorder=4))
    spokes = LineCollection([], colors=GREY, linewidths=0.7, zorder=1)
    plane.add_collection(spokes, autolim=False)
    bars = tally.bar(classifier.classes_, 0, color=COLOURS[:3])
    tally.set(ylabel="votes")
    tally.tick_params("x", labelrotation=30)
    tally.yaxis.set_major_locator(MaxNLocator(5, integer=True))

    def draw(k: int, length: float, depth: float) -> str:
        query = [[length, depth]]
        (distances,), (rows,) = classifier.set_params(n_neighbors=k).kneighbors(query)
        votes = k * classifier.predict_proba(query)[0]
        star.set_data([length], [depth])
        circle.set(center=(length, depth), radius=distances[-1])
        spokes.set_segments([[query[0], X[row]] for row in rows])
        for bar, height in zip(bars, votes, strict=True):
            bar.set_height(height)
        tally.set_ylim(0, 25 if k > 10 else 10)
        counts = zip(classifier.classes_, votes, strict=True)
        tied = np.isclose(votes, votes.max()).sum() > 1
        return (
            f"The circle has a radius of {distances[-1]:.1f} mm. "
            f"Votes: {', '.join(f'{name} {count:.3g}' for name, count in counts)}. "
            + "The vote is tied, so the nearer neighbour decides. " * int(tied)
            + f"The answer is {classifier.predict(query)[0]}."
        )

    controls = {
        "length": slider(BILL[0], 30, 61, 44.5, 0.1),
        "depth": slider(BILL[1], 10.5, 24, 17.5, 0.1),
        "k": slider("k", 1, 25, 15),
    }
    clicks = [Click(plane, "length", "depth")]
    return Experiment("the neighbours vote", figure, draw, controls, clicks=clicks)


def decision_regions() -> Experiment:
    """The penguins' decision regions as k moves, beside the training and leave-one-out errors."""
    X, y = _bills()
    classifier, ks = KNNClassifier().fit(X, y), range(1, K_MAX + 1)
    figure, (plane, curve) = new_figure(2, 3.4, width_ratios=[1.5, 1])
    plane.set(xlim=(30, 61), ylim=(11.5, 22.5))
    regions = Regions(plane)
    scatter_classes(plane, X, y, BILL, size=4, legend=False)
    plane.legend(ncols=3, loc="lower left", handletextpad=0, columnspacing=0.6)

    def winners(Q: Matrix) -> Indices:
        """Row k - 1 holds each query's class for that k. One search serves them all."""
        batches = classifier.voters_.poll(Q, ks)
        return np.concatenate([won.astype(np.int8) for _, _, won in batches]).T

    painted = winners(regions.grid)
    training = 100 * np.mean(classifier.classes_[winners(X)] != y, axis=1)
    left_out = 100 * loo_error_by_k(X, y, K_MAX)
    curve.plot(ks, left_out, color=RED, label="leave-one-out")
    curve.plot(ks, training, "--", color=GREY, label="training")
    curve.set(xscale="log", xlabel="k (log scale)", ylabel="error (%)")
    curve.set_xticks([1, 3, 10, 30, 100], ["1", "3", "10", "30", "100"])
    curve.legend(loc="upper left")
    (marker,) = curve.plot([], [], "o:", color=BLACK, ms=5)

    def draw(k: int) -> str:
        regions.paint(painted[k - 1])
        marker.set_data([k, k], [training[k - 1], left_out[k - 1]])
        return (
            f"With k = {k} the training error is {training[k - 1]:.1f}% "
            f"and the leave-one-out error is {left_out[k - 1]:.1f}%."
        )

    return Experiment("decision regions", figure, draw, {"k": slider("k", 1, K_MAX, 1)})


def _bills() -> tuple[Matrix, Labels]:
    penguins = datasets.load("penguins")
    assert penguins.y is not None
    return penguins.X[:, :2], penguins.y
