"""The experiments of lesson 01: one vote, and the regions that all the votes make."""

import numpy as np
from matplotlib.collections import LineCollection
from matplotlib.patches import Circle

from nnlib import datasets
from nnlib.arrays import Indices, Labels, Matrix
from nnlib.classify.knn import KNNClassifier
from nnlib.experiments.canvas import new_figure
from nnlib.experiments.controls import slider
from nnlib.experiments.frame import Click, Experiment
from nnlib.plots.classes import Regions, mark_query, scatter_classes
from nnlib.plots.style import BLACK, GREY, RED, class_style
from nnlib.selection import loo_error_by_k

BILL = ("bill length (mm)", "bill depth (mm)")
K_MAX = 120


def neighbour_vote() -> Experiment:
    """Move a query among the penguins, and see its k neighbours and their vote."""
    X, y = _bills()
    classifier = KNNClassifier().fit(X, y)
    figure, (plane, lens) = new_figure(2, 3.3, width_ratios=[2.3, 1])
    plane.set(xlim=(29.2, 61.8), ylim=(9.2, 24.8), aspect="equal")  # room for a star in a corner
    scatter_classes(plane, X, y, BILL, legend=False)
    plane.legend(ncols=3, loc="lower center", handletextpad=0, columnspacing=0.6)
    star = mark_query(plane, (0, 0))
    circle = plane.add_patch(Circle((0, 0), 0, fill=False, color=BLACK, zorder=4))

    # The close-up is in units of the circle's radius, so its limits never change.
    lens.set(xlim=(-1.25, 1.25), ylim=(-1.25, 1.25), aspect="equal", title="close-up of the circle")
    lens.set_axis_off()
    lens.add_patch(Circle((0, 0), 1, fill=False, color=BLACK))
    mark_query(lens, (0, 0))
    spokes = LineCollection([], colors=GREY, linewidths=0.7, zorder=1)
    lens.add_collection(spokes, autolim=False)
    voters = [lens.plot([], [], ls="", ms=8, **class_style(i))[0] for i in range(3)]

    def draw(k: int, length: float, depth: float) -> str:
        query = [[length, depth]]
        (distances,), (rows,) = classifier.set_params(n_neighbors=k).kneighbors(query)
        votes = k * classifier.predict_proba(query)[0]
        star.set_data([length], [depth])
        circle.set(center=(length, depth), radius=distances[-1])
        near = (X[rows] - query) / (distances[-1] or 1)
        spokes.set_segments([[(0, 0), point] for point in near])
        for marks, name in zip(voters, classifier.classes_, strict=True):
            marks.set_data(*near[y[rows] == name].T)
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
        "depth": slider(BILL[1], 10, 24, 17.5, 0.1),
        "k": slider("k", 1, 25, 7),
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
