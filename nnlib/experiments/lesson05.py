"""The experiments of lesson 05: windows and their sum, and a density beside its score."""

from functools import cache

import numpy as np
from matplotlib.collections import LineCollection

from nnlib import datasets
from nnlib.density import ParzenDensity
from nnlib.density.windows import WindowFunction
from nnlib.experiments.canvas import new_figure
from nnlib.experiments.controls import menu, steps
from nnlib.experiments.frame import Experiment
from nnlib.plots.densities import DensityMap, rug
from nnlib.plots.style import BLUE, GREY, ORANGE, RED

SHAPES = {"Gaussian": "gaussian", "hypercube": "hypercube", "Epanechnikov": "epanechnikov"}


def window_sum(window: WindowFunction | None = None) -> Experiment:
    """One window on each of the first n eruptions of Old Faithful, and their sum.

    Parameters
    ----------
    window : a function of your own, from u (m, 1) to φ(u) (m,). It joins the menu.
    """
    eruptions = datasets.load("old_faithful").X[:, :1]
    shapes: dict[str, str | WindowFunction] = {} if window is None else {"your own": window}
    shapes.update(SHAPES)
    # The steps are no simple fractions, so that no point falls on the jump of a box.
    grid = np.linspace(0, 7, 1400)[:, np.newaxis]
    u = np.linspace(-30, 30, 60_000)[:, np.newaxis]

    figure, ax = new_figure(height=3.3)
    ax.set(xlim=(0, 7), ylim=(0, 0.5))
    ax.set(xlabel="length of eruption (min)", ylabel="density (per min)")
    parts = LineCollection([], colors=ORANGE, linewidths=1, label="one sample's window")
    ax.add_collection(parts)
    (total,) = ax.plot([], [], color=BLUE, lw=2, label="their sum: the estimate")
    ticks = rug(ax, [])
    ax.legend(loc="upper right")

    @cache
    def area(shape: str) -> float:
        heights = np.exp(ParzenDensity(1, window=shapes[shape]).fit([[0]]).score_samples(u))
        return float(np.trapezoid(heights, u[:, 0]))

    def draw(shape: str, h: float, n: int) -> str:
        X, estimate = eruptions[:n], ParzenDensity(h, window=shapes[shape])
        density = np.exp(estimate.fit(X).score_samples(grid))
        total.set_data(grid[:, 0], density)
        # Every window is the same curve, moved to its sample. Drawing more than 30 shows nothing.
        offsets = h * np.linspace(-4, 4, 320)
        one = np.exp(estimate.fit([[0]]).score_samples(offsets[:, np.newaxis])) / n
        parts.set_segments([np.column_stack([x + offsets, one]) for x in X[:30, 0]])
        ticks.set_data(X[:, 0], np.full(n, 0.025))
        top = 2.0 ** np.ceil(np.log2(max(1.05 * density.max(), 1)))
        if top != ax.get_ylim()[1]:  # new ticks cost a redraw of the backdrop
            ax.set_yticks([0, top / 2, top], ["0", f"{top / 2:g}", f"{top:g}"])
            ax.set_ylim(-0.06 * top, top)
        return (
            f"n = {n}, h = {h:g} min. Each window has area {area(shape):.2f}/{n}, so the estimate "
            f"has area {area(shape):.2f}. Its highest value is {density.max():.2f} per minute."
            + " The first 30 windows are drawn." * (n > 30)
            + " A density needs area 1: rescale your window." * (abs(area(shape) - 1) > 0.03)
        )

    controls = {
        "h": steps("width h (min)", [0.02, 0.03, 0.05, 0.1, 0.15, 0.2, 0.3, 0.5, 0.7, 1, 2], 0.3),
        "n": steps("samples n", [1, 2, 3, 5, 8, 15, 30, 60, 120, 272], 8),
        "shape": menu("window", list(shapes)),
    }
    return Experiment("windows and their sum", figure, draw, controls)


def bandwidth_score() -> Experiment:
    """Old Faithful's density in the plane, beside the log-likelihood of each bandwidth."""
    X = datasets.load("old_faithful").X
    multiples = [0.05, 0.07, 0.1, 0.14, 0.2, 0.28, 0.4, 0.56, 0.8, 1, 1.4, 2, 2.8, 4]

    figure, (plane, curves) = new_figure(2, width_ratios=[1.15, 1])
    plane.set(xlim=(1, 5.8), ylim=(35, 102))
    plane.set(xlabel="length of eruption (min)", ylabel="wait until the next (min)")
    shading = DensityMap(plane, side=160)
    plane.plot(*X.T, ".", color="black", ms=2)
    curves.set(xscale="log", xlim=(0.045, 4.5), ylim=(-1700, -700))
    curves.set(xlabel="h, as a multiple of Scott's rule", ylabel="log-likelihood")
    curves.set_xticks([0.05, 0.1, 0.2, 0.5, 1, 2, 4], ["0.05", "0.1", "0.2", "0.5", "1", "2", "4"])
    curves.minorticks_off()
    (seen,) = curves.plot([], [], "--", color=GREY, label="nothing left out")
    (unseen,) = curves.plot([], [], "o-", color=BLUE, ms=3, label="leave-one-out")
    here = curves.axvline(1, color=RED, lw=1)
    curves.legend(loc="upper right")

    @cache
    def scored(window: str) -> tuple[list[ParzenDensity], list[float], list[float]]:
        scott = ParzenDensity("scott", window=window).fit(X).bandwidth_
        fits = [ParzenDensity(m * scott, window=window).fit(X) for m in multiples]
        return fits, [fit.score(X) for fit in fits], [fit.loo_log_likelihood() for fit in fits]

    def draw(multiple: float, window: str) -> str:
        fits, training, loo = scored(window)
        i = multiples.index(multiple)
        shading.shade(np.exp(fits[i].score_samples(shading.grid)), darkest=0.04)
        seen.set_data(multiples, training)
        unseen.set_data(multiples, loo)
        here.set_xdata([multiple, multiple])
        score = "−∞: some sample lies in no other's window" if np.isinf(loo[i]) else f"{loo[i]:.0f}"
        across, up = fits[i].bandwidth_
        return (
            f"h = {across:.2f} min across and {up:.1f} min up. The leave-one-out score is {score}. "
            f"The best for this window is {max(loo):.0f}, at {multiples[np.argmax(loo)]:g} times "
            "Scott's rule."
        )

    controls = {
        "multiple": steps("multiple of Scott", multiples, 1),
        "window": menu("window", SHAPES),
    }
    return Experiment("a density in the plane, and its score", figure, draw, controls)
