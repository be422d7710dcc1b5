"""The exercises of lesson 09, the project: solutions, cases and known mistakes."""

from typing import Any

import numpy as np
from scipy.stats import binomtest

from nnlib.arrays import Labels
from nnlib.exercises.records import Cases, Choice, Code, Mistake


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


INTERVAL = Code(
    id="9.1",
    title="An interval for the true error",
    solution=error_interval,
    cases=_interval_cases,
    accepts=_is_interval,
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
        ),
        Mistake(
            lambda wrong, n: _roots(wrong, n)[::-1],
            "These are the right ends in the wrong order. Return the lower one first.",
        ),
        Mistake(
            lambda wrong, n: _roots(wrong, n) * (1 + 1.96**2 / n),
            "Both ends are too large by the factor a = 1 + z²/n. Divide by 2a, and not by 2.",
        ),
        Mistake(
            lambda wrong, n: _roots(wrong, n) * (1 + 1.96**2 / n) ** 2,
            "Python reads `/ 2 * a` as halving and then multiplying by a. Write `/ (2 * a)`.",
        ),
        Mistake(
            lambda wrong, n: -_roots(wrong, n)[::-1],
            "Both ends have the wrong sign. b is negative, so the −b of the formula is positive.",
        ),
        Mistake(
            lambda wrong, n: _roots(wrong, n, np.sqrt(1.96)),
            "The interval is too narrow: you have z where the quadratic has z².",
        ),
        Mistake(
            lambda wrong, n: 2 * _roots(wrong, n),
            "Both ends are twice too large. Divide by 2a, and not by a.",
        ),
        Mistake(
            _by_formula,
            "You put in the count of wrong rows. The counted error ê is a share: `wrong / n`.",
        ),
        Mistake(
            lambda wrong, n: _by_formula(wrong / n, n, four=1),
            "The interval is too wide. Under the root stands b² − 4ac, and the 4 is missing.",
        ),
        Mistake(
            lambda wrong, n: _roots(wrong, n, 2),
            "You rounded z to 2. Use 1.96.",
        ),
        Mistake(
            lambda wrong, n: _roots(wrong, n).round(3),
            "These are the right ends, but rounded. Return them with all their decimals.",
        ),
        Mistake(
            lambda wrong, n: tuple(binomtest(wrong, n).proportion_ci()),
            "This is SciPy's default interval, which is not Wilson's. Solve the quadratic.",
        ),
        Mistake(
            lambda wrong, n: 100 * _roots(wrong, n),
            "These are in per cent. Return shares between 0 and 1.",
        ),
    ],
    also_right=[_roots, lambda wrong, n: _roots(wrong, n, 1.959964).round(5).tolist()],
)


def disagreements(y: Labels, first: Labels, second: Labels) -> tuple[int, int]:
    """All have shape (n,). Return (rows only `first` gets wrong, rows only `second` gets wrong)."""
    first_wrong, second_wrong = first != y, second != y
    return np.sum(first_wrong & ~second_wrong), np.sum(second_wrong & ~first_wrong)


def _masks(y: Labels, first: Labels, second: Labels) -> tuple[Any, Any]:
    return (first != y) & (second == y), (second != y) & (first == y)


def _disagreement_cases(rng: np.random.Generator) -> Cases:
    yield np.array(list("AABBCC")), np.array(list("BBACCC")), np.array(list("AAAACA"))
    for i, n in enumerate(rng.integers(8, 30, 18)):
        y, *guesses = rng.choice(np.array([1, 2, 3] if i % 2 else list("ABC")), (3, n))
        yield y, *(np.where(rng.random(n) < 0.4, y, guess) for guess in guesses)


DISAGREEMENTS = Code(
    id="9.2",
    title="The rows that tell two classifiers apart",
    solution=disagreements,
    cases=_disagreement_cases,
    why="A row speaks for one classifier only if that one is right and the other is wrong. Where "
    "both are wrong it speaks for neither, even if their wrong answers differ.",
    hints=[
        "Make two boolean masks first: where `first` is wrong, and where `second` is wrong.",
        "`a & b` is true where both masks are, `~a` turns a mask round, and `np.sum` counts it.",
        "The first count is `np.sum((first != y) & (second == y))`. The brackets are needed.",
    ],
    mistakes=[
        Mistake(
            lambda y, first, second: (np.sum(first != y), np.sum(second != y)),
            "These are all the errors of each. Leave out the rows that both get wrong.",
        ),
        Mistake(
            lambda y, first, second: disagreements(y, second, first),
            "The two counts are swapped. Begin with the rows that only `first` gets wrong.",
        ),
        Mistake(
            lambda y, first, second: [
                np.sum((p != y) & (first != second)) for p in (first, second)
            ],
            "With three classes, two answers can differ and both be wrong. Ask whether the other "
            "classifier is right, not whether it differs.",
        ),
        Mistake(
            lambda y, first, second: np.divide(disagreements(y, first, second), len(y)),
            "These are shares of the rows. The test needs the counts: use `np.sum`.",
        ),
        Mistake(
            lambda y, first, second: np.sum(first != second),
            "This is one number: how often the answers differ. Compare each with `y`, and return "
            "two counts.",
        ),
        Mistake(
            lambda y, first, second: (first != y) and (second == y),
            "`and` works on one truth value, and these are arrays. Join masks with `&`.",
        ),
        Mistake(
            lambda y, first, second: first != y & second == y,
            "`&` binds tighter than `!=` and `==`. Put each comparison in brackets.",
        ),
        Mistake(_masks, "These are the right masks. Count the true entries of each with `np.sum`."),
        Mistake(
            lambda y, first, second: [np.flatnonzero(mask) for mask in _masks(y, first, second)],
            "These are the numbers of the rows. Return how many there are.",
        ),
    ],
    also_right=[
        lambda y, first, second: [
            sum(a != true == b for true, a, b in zip(y, *pair, strict=True))
            for pair in ((first, second), (second, first))
        ]
    ],
)

SINGULAR = Choice(
    id="9.3",
    title="A covariance with no inverse",
    solution="b",
    letters="abcd",
    why="r + g + b = 1 in every pixel, so all samples lie in one plane and the variance across "
    "that plane is 0. Any two shares give the third, so dropping one loses nothing.",
    hints=[
        "A covariance is singular when some weighted sum of the features has no variance at all.",
        "Work out r + g + b for two or three colours of your choice.",
    ],
    mistakes=[
        Mistake(
            "a",
            "Too few samples do make a covariance singular, but for d = 3 four can be enough. Here "
            "any number of pixels would fail. What do all of them have in common?",
        ),
        Mistake(
            "c",
            "Scaling a feature scales its variance, and cannot turn 0 into something else. A "
            "covariance that is singular stays so in any units.",
        ),
        Mistake(
            "d",
            "Classes that overlap raise the error, but each covariance comes from one class alone. "
            "The other classes play no part in it.",
        ),
    ],
)

EXERCISES = [INTERVAL, DISAGREEMENTS, SINGULAR]
