"""The experiments of lesson 07, both on the horse kicks."""

import numpy as np
from scipy import special, stats

from nnlib import datasets, families
from nnlib.arrays import Vector
from nnlib.experiments.canvas import new_figure
from nnlib.experiments.controls import menu, slider, steps
from nnlib.experiments.frame import Experiment
from nnlib.plots.parametric import prior_and_posterior
from nnlib.plots.style import BLUE, ORANGE

THETA = "θ (deaths in a record)"


def same_statistic() -> Experiment:
    """The real records beside invented ones: the same s gives the same likelihood curve."""
    real = datasets.load("horse_kicks").X[:, 0].astype(int)
    grid, counts = np.linspace(0.25, 1.05, 161), np.arange(11)
    # The curves come from the records themselves, not from s: that they agree is the finding.
    log_p = stats.poisson.logpmf(counts[:, np.newaxis], grid)
    figure, (records, logs, scaled) = new_figure(3, height=3.1)

    def show(tally: Vector, bars: list, curves: list) -> float:
        log_likelihood = tally @ log_p
        for bar, height in zip(bars, tally, strict=True):
            bar.set_height(height)
        curves[0].set_ydata(log_likelihood)
        curves[1].set_ydata(np.exp(log_likelihood - log_likelihood.max()))
        return -tally @ special.gammaln(counts + 1)

    artists = [
        (
            list(records.bar(counts + shift, 0, 0.42, color=colour, label=name)),
            [ax.plot(grid, grid, style, color=colour, lw=2)[0] for ax in (logs, scaled)],
        )
        for name, shift, colour, style in [
            ("real", -0.21, BLUE, "-"),
            ("invented", 0.21, ORANGE, "--"),
        ]
    ]
    real_log_h = show(np.bincount(real, minlength=11).astype(float), *artists[0])
    records.set(xlabel="deaths in a record", ylabel="records", ylim=(0, 200), xticks=counts[::2])
    records.legend(loc="upper right")
    logs.set(xlabel=THETA, ylabel="log-likelihood", ylim=(-520, -140))
    scaled.set(xlabel=THETA, ylabel="likelihood / its peak", ylim=(0, 1.05))

    def draw(group: int, deaths: int) -> str:
        invented = np.zeros(200, dtype=int)
        groups, rest = divmod(deaths, group)
        invented[:groups], invented[groups] = group, rest
        log_h = show(np.bincount(invented, minlength=11).astype(float), *artists[1])
        verdict = (
            "The same s, so the curves differ only by a constant factor."
            if deaths == real.sum()
            else "Another s, so another curve."
        )
        return (
            f"Real: s = {real.mean():.3f}, ln h = {real_log_h:.1f}. "
            f"Invented: s = {invented.mean():.3f}, ln h = {log_h + 0:.1f}. {verdict}"
        )

    controls = {
        "group": slider("size of a group", 1, 10, 1),
        "deaths": slider("deaths in all", 82, 162, 122),
    }
    return Experiment("different records with the same statistic", figure, draw, controls)


def fading_prior() -> Experiment:
    """Prior, ḡ, posterior and predictive as the records arrive."""
    poisson = families.Poisson()
    kicks = np.random.default_rng(5).permutation(datasets.load("horse_kicks").X[:, 0])
    grid, counts = np.linspace(0.005, 12, 2400), np.arange(7)
    given_theta = stats.poisson.pmf(counts[:, np.newaxis], grid)
    log_priors = {
        "expects two deaths": stats.gamma(20, scale=0.1).logpdf(grid),
        "rules out θ below 1": np.where(grid >= 1, -grid, -np.inf),
        "either 0.3 or 1.5": np.logaddexp(*stats.norm([[0.3], [1.5]], 0.2).logpdf(grid)),
        "flat": np.zeros(len(grid)),
    }
    figure, (beliefs, forecast) = new_figure(2, height=3.3, width_ratios=[3, 2])
    curves = prior_and_posterior(beliefs, grid, grid, grid, grid)
    beliefs.set(xlim=(0, 3), ylim=(0, 8))
    bars = forecast.bar(counts, 0, color=BLUE, label="predictive")
    (dots,) = forecast.plot(counts, counts, "D", color=ORANGE, mec="white", label="plug-in")
    forecast.set(xlabel="deaths in the next record", ylabel="probability", ylim=(0, 0.8))
    forecast.legend(loc="upper right")

    def draw(n: int, prior: str) -> str:
        s = poisson.statistic(kicks[:n])
        log_g, log_prior = poisson.log_g(s, grid), log_priors[prior]
        shares = special.softmax([log_prior, log_g, log_g + log_prior], axis=1)
        for curve, share in zip(curves, shares, strict=True):
            curve.set_ydata(share / (grid[1] - grid[0]))
        predictive, plug_in = given_theta @ shares[2], stats.poisson.pmf(counts, s.value)
        for bar, height in zip(bars, predictive, strict=True):
            bar.set_height(height)
        dots.set_ydata(plug_in)
        return (
            f"With n = {n}, s = {s.value:.2f} and the posterior mean is {shares[2] @ grid:.2f}. "
            f"Chance of no death: predictive {predictive[0]:.0%}, plug-in {plug_in[0]:.0%}."
        )

    controls = {
        "n": steps("records n", [1, 2, 3, 5, 10, 20, 35, 50, 100, 150, 200], 3),
        "prior": menu("prior", list(log_priors)),
    }
    return Experiment("from prior to prediction", figure, draw, controls)
