"""Exercise 9.1: An interval for the true error."""

from typing import Any

import numpy as np

from nnlib.exercises.records import Cases, Code, Mistake


def error_interval(wrong: int, n: int) -> tuple[float, float]:
    """Of n test rows, `wrong` were misclassified. Return (low, high), with z = 1.96."""
    z, error = 1.96, wrong / n
    centre = error + z**2 / (2 * n)
    reach = z * np.sqrt(error * (1 - error) / n + z**2 / (4 * n**2))
    scale = 1 + z**2 / n
    return (centre - reach) / scale, (centre + reach) / scale


def _interval_cases(rng: np.random.Generator) -> Cases:
    yield from [(2, 10), (0, 10), (5, 10), (10, 10), (1, 100), (0, 171)]
    for n in rng.integers(20, 500, 14):
        yield int(rng.integers(1, n // 2)), int(n)


def _roots(wrong: int, n: int, z: float = 1.96) -> Any:
    """The ends of the interval, as the roots of the quadratic."""
    error = wrong / n
    return np.sort(np.roots([1 + z**2 / n, -2 * error - z**2 / n, error**2]).real)


def _is_interval(got: Any, wrong: int, n: int) -> bool:
    # An end at 0 comes out as 1e-17 or so, which no relative tolerance would let pass.
    return np.shape(got) == (2,) and np.allclose(got, _roots(wrong, n), rtol=0, atol=6e-5)


def _by_formula(error: float, n: int, four: int = 4) -> tuple[float, float]:
    a, b = 1 + 1.96**2 / n, -(2 * error + 1.96**2 / n)
    root = np.sqrt(b**2 - four * a * error**2)
    return (-b - root) / (2 * a), (-b + root) / (2 * a)


def _around(wrong: int, n: int, reach: float) -> tuple[float, float]:
    return wrong / n - reach, wrong / n + reach


EXERCISE = Code(
    id="9.1",
    title="An interval for the true error",
    section="How sure is an error?",
    solution=error_interval,
    cases=_interval_cases,
    accepts=_is_interval,
    ready_made=["scipy.stats.*.binomtest"],
    why="These are the two roots of the quadratic. Their midpoint lies a little nearer to 1/2 "
    "than the counted error does, and they stay apart even when no row was wrong.",
    hints=[
        "First turn the count into a share. The inequality holds between the two values of e at "
        "which its left side is 0.",
        "Write it as a e² + b e + c = 0. Then a = 1 + z²/n. Read off b, with its sign, and c.",
        "With `error = wrong / n`: `b = -(2 * error + z**2 / n)` and `c = error**2`. The roots are "
        "`(-b - root) / (2 * a)` and `(-b + root) / (2 * a)`, where `root` is √(b² − 4ac).",
    ],
    mistakes=[
        Mistake(
            lambda wrong, n: _around(wrong, n, 1.96 * np.sqrt(wrong * (n - wrong) / n**3)),
            "This is the counted error ± 1.96 standard errors. It can reach below 0, and it has no "
            "width when no row is wrong. Solve the quadratic, which has the true e under the root.",
            name="counted-error-under-the-root",
        ),
        Mistake(
            lambda wrong, n: _around(wrong, n, np.ptp(_roots(wrong, n)) / 2),
            "The width is right, but you centre the interval on the counted error. The midpoint of "
            "the two roots lies nearer to 1/2.",
            name="centred-on-the-counted-error",
        ),
        Mistake(
            lambda wrong, n: _roots(wrong, n) * (1 + 1.96**2 / n),
            "Both ends are too large by the factor a = 1 + z²/n. Divide by 2a, and not by 2.",
            name="leading-coefficient-lost",
        ),
        Mistake(
            lambda wrong, n: -_roots(wrong, n)[::-1],
            "Both ends have the wrong sign. b is negative, so the −b of the formula is positive.",
            name="sign-of-b",
        ),
        Mistake(
            lambda wrong, n: _roots(wrong, n, np.sqrt(1.96)),
            "The interval is too narrow: you have z where the quadratic has z².",
            name="z-not-squared",
        ),
        Mistake(
            lambda wrong, n: 2 * _roots(wrong, n),
            "Both ends are twice too large. Divide by 2a, and not by a.",
            name="two-lost",
        ),
        Mistake(
            _by_formula,
            "You put in the count of wrong rows. The counted error ê is a share: `wrong / n`.",
            name="count-for-share",
        ),
        Mistake(
            lambda wrong, n: _by_formula(wrong / n, n, four=1),
            "The interval is too wide. Under the root stands b² − 4ac, and the 4 is missing.",
            name="four-lost",
        ),
    ],
    also_right=[_roots, lambda wrong, n: _roots(wrong, n, 1.959964).round(5).tolist()],
)
