"""Exercise 3.8: The radius of a neighbourhood."""

import math

import numpy as np

from nnlib.course.lesson03.log_volume import gamma, gammaln
from nnlib.exercises.records import Cases, Code, Mistake


def ball_radius(k: int, n: int, d: int) -> float:
    """Return the radius of the ball whose volume is k/n, in d dimensions."""
    log_unit_ball = d / 2 * np.log(np.pi) - gammaln(d / 2 + 1)
    return np.exp((np.log(k / n) - log_unit_ball) / d)


def _radius_cases(rng: np.random.Generator) -> Cases:
    yield from [(4, 100, 2), (10, 100, 1), (5, 40, 3)]
    for largest in [10, 60, 1000] * 5:
        k, hundreds, d = rng.integers((2, 1, largest // 2), (30, 50, largest + 1)).tolist()
        yield k, 100 * hundreds, d


EXERCISE = Code(
    id="3.8",
    title="The radius of a neighbourhood",
    section="The ball vanishes in its cube",
    solution=ball_radius,
    cases=_radius_cases,
    may_call=["nnlib.metrics"],
    why="ln(k/n) = ln V(1) + d ln r, and only ln r is unknown. For 10 samples of 1000 the radius "
    "passes 1/2 at d = 9. From there on part of the ball lies outside the cube, so the real "
    "neighbours are farther still.",
    hints=[
        "The volume is that of the unit ball, times r to the power d. Set it equal to k/n.",
        "Take logarithms before you solve for r, and undo them only at the very end.",
    ],
    mistakes=[
        Mistake(
            lambda k, n, d: (k / n * gamma(d / 2 + 1) / np.pi ** (d / 2)) ** (1 / d),
            "The formula is right, but for large d a step leaves the range of a float. "
            "Stay in logarithms until the end.",
            name="gamma-overflows",
        ),
        Mistake(
            lambda k, n, d: (k / n) ** (1 / d),
            "That is the cube's edge. A ball's volume has a constant in front of the power of r.",
            name="cube-for-ball",
        ),
        Mistake(
            lambda k, n, d: np.log(ball_radius(k, n, d)),
            "This is ln r. The radius itself is of a harmless size, so return that.",
            name="returns-the-logarithm",
        ),
    ],
    also_right=[
        lambda k, n, d: (k / n) ** (1 / d) * math.exp(math.lgamma(d / 2 + 1) / d) / math.pi**0.5
    ],
)
