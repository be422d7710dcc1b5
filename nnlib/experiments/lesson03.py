"""Lesson 03: distances that concentrate, neighbourhoods that spread, and features that mislead."""

import numpy as np
from matplotlib.collections import LineCollection
from matplotlib.patches import Rectangle
from scipy import stats

from nnlib import datasets
from nnlib.arrays import Indices, Matrix
from nnlib.classify import KNNClassifier
from nnlib.dimensionality import edge_length
from nnlib.experiments.canvas import new_figure
from nnlib.experiments.controls import steps, switch
from nnlib.experiments.frame import Experiment
from nnlib.plots.classes import scatter_classes
from nnlib.plots.style import BLACK, BLUE, GREY, ORANGE, PURPLE, RED
from nnlib.selection import forward_selection

_PAIRS, _POINTS = 4000, 1000
_NOISE = (0, 1, 2, 5, 10, 20, 50, 100, 200)


def distance_histogram() -> Experiment:
    """The distances between random points of the unit cube, as the dimension grows."""
    rng, total, distances = np.random.default_rng(0), np.zeros(_PAIRS), {}
    for d in range(1, 1001):
        total += (rng.random(_PAIRS) - rng.random(_PAIRS)) ** 2
        if d in (1, 2, 3, 5, 10, 20, 50, 100, 200, 500, 1000):
            distances[d] = np.sqrt(total)

    figure, (plain, relative) = new_figure(2, height=3.2, width_ratios=(1.5, 1))
    plain.set(xlim=(0, 14.5), ylim=(0, 2.4), xlabel="distance D (cube edges)", ylabel="density")
    relative.set(xlim=(0, 3), ylim=(0, 1.08), xlabel="D / mean of D", yticks=[])
    plain.set_title(f"{_PAIRS} pairs of random points")
    relative.set_title("the same, relative to their mean")
    relative.set_ylabel("pairs (scaled to fit)")
    bars = plain.stairs([0], [0, 1], fill=True, color=BLUE, alpha=0.7, label="simulation")
    (bell,) = plain.plot([], [], color=BLACK, lw=1, label="theory for large d")
    plain.legend(loc="upper right", ncols=2)
    scaled = relative.stairs([0], [0, 1], fill=True, color=BLUE, alpha=0.7)

    def draw(d: int) -> str:
        D = distances[d]
        heights, edges = np.histogram(D, bins=24, density=True)
        bars.set_data(heights, edges)
        scaled.set_data(heights / heights.max(), edges / D.mean())
        centre, spread = np.sqrt(d / 6), np.sqrt(7 / 120)
        x = centre + spread * np.linspace(-4, 4, 81)
        bell.set_data(x, stats.norm.pdf(x, centre, spread))
        low, high = np.quantile(D, [0.025, 0.975]) / D.mean()
        return (
            f"With d = {d}, the mean distance is {D.mean():.2f} and the standard deviation is "
            f"{D.std():.2f}. Of the pairs, 95% lie between {low:.2f} and {high:.2f} times the mean."
        )

    controls = {"d": steps("dimension d", list(distances), 2)}
    return Experiment("distances as the dimension grows", figure, draw, controls)


def neighbourhood_size() -> Experiment:
    """The cube that holds the k nearest of 1000 points, seen in two of its d features."""
    dimensions = (2, 3, 4, 5, 7, 10, 15, 20, 30, 50, 100)
    X = np.random.default_rng(0).random((_POINTS, dimensions[-1]))
    # edges[i, d - 1] is the edge of the smallest centred cube that holds point i, in d features.
    edges = 2 * np.maximum.accumulate(np.abs(X - 0.5), axis=1)

    figure, (square, chart) = new_figure(2, height=3.7, width_ratios=(1, 1.25))
    square.set(xlim=(0, 1), ylim=(0, 1), xlabel="feature 1", ylabel="feature 2", aspect="equal")
    square.set_title("the neighbours of the star")
    square.spines[:].set_visible(True)
    square.plot(X[:, 0], X[:, 1], ".", ms=2.5, color=BLUE, alpha=0.4)
    box = Rectangle((0, 0), 0, 0, fill=False, color=RED, lw=1.5)
    square.add_patch(box)
    (chosen,) = square.plot([], [], "s", ms=5, color=ORANGE, mec=BLACK, mew=0.5)
    square.plot(0.5, 0.5, "*", ms=10, color=BLACK, mec="white", mew=0.5)
    chart.set(xscale="log", xlim=(1.8, 110), ylim=(0, 1.05), xlabel="dimension d")
    chart.set_ylabel("edge (share of a feature's range)")
    chart.set_xticks([2, 5, 10, 20, 50, 100], ["2", "5", "10", "20", "50", "100"])
    chart.set_title("the edge of their cube")
    (theory,) = chart.plot([], [], color=BLACK, lw=1, label="theory")
    (measured,) = chart.plot([], [], "o", ms=4, color=BLUE, label="these points")
    (ring,) = chart.plot([], [], "o", ms=12, mfc="none", color=RED)
    chart.legend(loc="lower right")
    order, ranked = np.argsort(edges, axis=0), np.sort(edges, axis=0)

    def draw(d: int, k: int) -> str:
        edge = ranked[k - 1, d - 1]
        chosen.set_data(X[order[:k, d - 1], :2].T)
        box.set_bounds(0.5 - edge / 2, 0.5 - edge / 2, edge, edge)
        # Drawn only as far as d, so that the chart does not give the prediction away.
        passed = np.array([each for each in dimensions if each <= d])
        theory.set_data(np.arange(2, d + 1), edge_length(k / _POINTS, np.arange(2, d + 1)))
        measured.set_data(passed, ranked[k - 1, passed - 1])
        ring.set_data([d], [edge])
        return (
            f"With d = {d}, the cube that holds {k} of the {_POINTS} points spans {edge:.0%} of "
            "the range of every feature."
            + (d > 2)
            * " A blue point inside the square is too far in a feature that is not drawn."
        )

    controls = {
        "d": steps("dimension d", dimensions, 2),
        "k": steps("neighbours k", (1, 3, 10, 30, 100), 10),
    }
    return Experiment("the size of a neighbourhood", figure, draw, controls)


def noise_features() -> Experiment:
    """1-NN on the penguins as columns of noise are added, with and without forward selection."""
    penguins, rng = datasets.load("penguins"), np.random.default_rng(1)
    train, test = np.split(rng.permutation(len(penguins.X)), [228])
    real, y = penguins.X, np.asarray(penguins.y)
    noise = rng.standard_normal((_NOISE[-1], len(real))).T
    X = np.hstack([(real - real[train].mean(axis=0)) / real[train].std(axis=0), noise])

    def neighbours(columns: list[int]) -> Indices:
        knn = KNNClassifier(1).fit(X[train][:, columns], y[train])
        return train[knn.kneighbors(X[test][:, columns])[1][:, 0]]

    used = {(m, False): list(range(4 + m)) for m in _NOISE}
    for m in _NOISE:
        selected = forward_selection(X[train, : 4 + m], y[train], max_size=3).features[2]
        used[m, True] = list(selected)
    nearest = {setting: neighbours(columns) for setting, columns in used.items()}
    accuracy = {setting: 100 * np.mean(y[rows] == y[test]) for setting, rows in nearest.items()}

    figure, (plane, chart) = new_figure(2, height=3.9, width_ratios=(1.25, 1))
    scatter_classes(plane, real, y, ["bill length (mm)", "bill depth (mm)"], size=4, legend=False)
    plane.set(ylim=(11.2, 22), title="from each test penguin to its nearest neighbour")
    right = LineCollection([], colors=GREY, linewidths=0.7, label="same species")
    wrong = LineCollection([], colors=RED, linewidths=1, linestyles="--", label="other species")
    for lines in (right, wrong):
        plane.add_collection(lines, autolim=False)
    plane.legend(loc="lower center", ncols=3, columnspacing=1, handletextpad=0.4, fontsize=8)
    chart.set_xticks(range(len(_NOISE)), map(str, _NOISE))
    chart.set(ylim=(25, 102), xlabel="noise features", ylabel="test accuracy (%)", title="1-NN")
    chart.plot([accuracy[m, False] for m in _NOISE], "o-", ms=4, color=BLACK, label="all features")
    (rescued,) = chart.plot([accuracy[m, True] for m in _NOISE], "D-", ms=4, color=PURPLE)
    rescued.set_label("three selected")
    chart.axhline(100 * np.mean(y[test] == "Adelie"), color=GREY, ls=":", label="majority baseline")
    (ring,) = chart.plot([], [], "o", ms=12, mfc="none", color=RED)
    chart.legend(loc="center left")
    names = ["bill length", "bill depth", "flipper length", "body mass"]

    def draw(m: int, select: bool) -> str:
        pairs: Matrix = np.stack([real[test, :2], real[nearest[m, select], :2]], axis=1)
        missed = y[nearest[m, select]] != y[test]
        right.set_segments(list(pairs[~missed]))
        wrong.set_segments(list(pairs[missed]))
        rescued.set_visible(select)
        ring.set_data([_NOISE.index(m)], [accuracy[m, select]])
        kept = ", ".join(names[j] if j < 4 else "a noise feature" for j in used[m, select])
        return (
            f"4 real features and {m} of noise. {f'Selection keeps {kept}. ' if select else ''}"
            f"1-NN gets {np.sum(~missed)} of {len(test)} test penguins right "
            f"({accuracy[m, select]:.0f}%)."
        )

    controls = {"m": steps("noise features", _NOISE, 0), "select": switch("forward selection")}
    return Experiment("noise features, with and without selection", figure, draw, controls)
