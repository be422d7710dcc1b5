"""The exercises of lesson 03, the curse of dimensionality: solutions, cases and known mistakes."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from nnlib.arrays import Matrix, Vector
from nnlib.exercises.lesson03_selection import LEAK, SELECTION
from nnlib.exercises.lesson03_volume import VOLUME
from nnlib.exercises.records import Cases, Code, Mistake, Number


def contrast(X: Matrix, query: Vector) -> float:
    """X has shape (n, d) and query has shape (d,). Return the relative contrast, one number."""
    distances = np.sqrt(np.sum((X - query) ** 2, axis=1))
    return (distances.max() - distances.min()) / distances.min()


def _contrast_cases(rng: np.random.Generator) -> Cases:
    yield np.array([[4.0], [9], [3]]), np.array([1.0])
    yield np.array([[7.0, 9], [4, 5], [10, 13]]), np.array([1.0, 1])
    for n, d in rng.integers((4, 2), (9, 7), size=(18, 2)):
        yield 2.0 * rng.integers(-4, 5, (n, d)), 2.0 * rng.integers(0, 4, d) + 1  # never equal


def _of_distances(formula: Callable[..., Any], **norm: Any) -> Callable[..., Any]:
    """An answer that applies the formula to the distances from the query."""
    return lambda X, query: formula(np.linalg.norm(X - query, **{"axis": 1, **norm}))


CONTRAST = Code(
    id="3.1",
    title="Relative contrast",
    solution=contrast,
    cases=_contrast_cases,
    why="Dividing by the nearest distance removes the unit. What is left says how much farther "
    "the farthest sample is, as a share of the nearest one's distance.",
    hints=[
        "First find all n distances from the query, as in exercise 1.1.",
        "`distances.min()` and `distances.max()` are the two numbers in the formula. Mind the "
        "brackets round their difference.",
    ],
    mistakes=[
        Mistake(
            _of_distances(lambda D: np.ptp(D**2) / D.min() ** 2),
            "You used squared distances. They have the same order, but other ratios: take the "
            "root first.",
        ),
        Mistake(
            _of_distances(lambda D: D.max() / D.min()),
            "This is farthest over nearest, which is 1 too large. Subtract the nearest first, so "
            "that equal distances give 0.",
        ),
        Mistake(
            _of_distances(lambda D: np.ptp(D) / D.max()),
            "You divided by the farthest distance. Divide by the nearest.",
        ),
        Mistake(
            _of_distances(lambda D: D.max() - 1),
            "Brackets are missing: `a - b / b` divides first, and is `a - 1`.",
        ),
        Mistake(
            _of_distances(np.ptp),
            "This is the gap between farthest and nearest. Divide it by the nearest distance.",
        ),
        Mistake(
            _of_distances(lambda D: np.ptp(D) / D.min(), axis=0),
            "You summed down the columns. `axis=1` gives one distance for each sample.",
        ),
        Mistake(
            _of_distances(lambda D: np.ptp(D) / D.min(), axis=None),
            "You made one distance of the whole table, so nearest and farthest are the same. "
            "`axis=1` gives one for each sample.",
        ),
        Mistake(
            _of_distances(lambda D: np.ptp(D) / D.min(), ord=1),
            "These are Manhattan distances. Square the gaps, add them up, and then take the root.",
        ),
        Mistake(
            lambda X, query: np.ptp(abs(X - query)) / abs(X - query).min(),
            "You compare the gaps in single features. First join each row's gaps into a distance.",
        ),
        Mistake(
            _of_distances(lambda D: round(np.ptp(D) / D.min(), 2)),
            "This is the right contrast, but rounded. Return it with all its decimals.",
        ),
        Mistake(
            _of_distances(lambda D: (D[-1] - D[0]) / D[0]),
            "You took the first and the last row, but the distances are not sorted. Use `min` and "
            "`max`.",
        ),
    ],
    also_right=[_of_distances(lambda D: max(D) / min(D) - 1)],
)


def cube_edge(k: int, n: int, d: int) -> float:
    """Return the edge of the cube that holds k of n evenly spread samples, in d dimensions."""
    return (k / n) ** (1 / d)


def _edge_cases(rng: np.random.Generator) -> Cases:
    yield from [(4, 100, 2), (5, 40, 3), (10, 100, 1), (10, 1000, 1000)]
    for k, hundreds, d in rng.integers((2, 1, 3), (30, 50, 60), size=(14, 3)).tolist():
        yield k, 100 * hundreds, d


EDGE = Code(
    id="3.2",
    title="The edge of a neighbourhood",
    solution=cube_edge,
    cases=_edge_cases,
    why="The cube's volume, ℓ to the power d, must be k/n. Raising both sides to the power 1/d "
    "leaves ℓ. As d grows that power nears 0, so ℓ nears 1.",
    hints=[
        "The volume of the small cube must equal the share k/n. Solve that equation for ℓ.",
        "A power d is undone by the d-th root, and the d-th root of v is v to the power 1/d.",
        "In Python that is `v ** (1 / d)`. Both the share and the exponent need brackets.",
    ],
    mistakes=[
        Mistake(
            lambda k, n, d: (k / n) ** 1 / d,
            "You divided by d. If you meant a root: `v ** 1 / d` is `(v ** 1) / d`, so the "
            "exponent needs brackets.",
        ),
        Mistake(
            lambda k, n, d: (k / n) ** d,
            "The power d goes from edge to volume. You have the volume, and need the way back.",
        ),
        Mistake(
            lambda k, n, d: k / n ** (1 / d),
            "Only n is under the root, since `**` binds tighter than `/`. Put `k / n` in brackets.",
        ),
        Mistake(
            lambda k, n, d: (n / k) ** (1 / d),
            "This is how many small cubes fit along one side. The share is k/n, not n/k.",
        ),
        Mistake(
            lambda k, n, d: math.sqrt(k / n),
            "The square root is right only in the plane. In d dimensions it is the d-th root.",
        ),
        Mistake(
            lambda k, n, d: (k / n) ** -d,
            "The power −d gives 1 over the power d, and no root. The d-th root is the power 1/d.",
        ),
        Mistake(lambda k, n, d: k / n, "This is the small cube's volume. Now find its edge."),
        Mistake(
            lambda k, n, d: (k / n) ^ (1 / d), "In Python `^` is not a power. Write `**` for it."
        ),
    ],
    also_right=[lambda k, n, d: np.exp((np.log(k) - np.log(n)) / d)],
)

GROWTH = Number(
    id="3.3",
    title="What grows, and how fast?",
    solution=(3, 1, 1024),
    decimals=1,
    why="The mean distance goes as √d, and √9 = 3. The standard deviation does not depend on d. "
    "Each of the 5 new features multiplies n by 1/ℓ = 4, and 4⁵ = 1024.",
    hints=[
        "For parts 1 and 2, look at where d stands in the two results of section 2.",
        "For part 3, write n = k/ℓ^d for d = 10 and for d = 5, and divide. k cancels.",
    ],
    mistakes=[
        Mistake((9, 1, 1024), "In part 1, it is the **squared** distance that grows 9 times."),
        Mistake(
            (3, 3, 1024),
            "In part 2, that is the growth for the squared distance. The root squeezes it again.",
        ),
        Mistake(
            (3, 1 / 3, 1024),
            "In part 2, that is the spread **relative to the mean**. What of the spread itself?",
        ),
        Mistake((3, 0, 1024), "In part 2, give the factor. What does not change has the factor 1."),
        Mistake((9, 3, 1024), "Parts 1 and 2 are those of the **squared** distance, D²."),
        Mistake(
            (3, 1, 4 ^ 5),
            "In part 3, the samples needed do grow. If you typed `^`: Python's power is `**`.",
        ),
        Mistake(
            (3, 1, 1 / 1024),
            "In part 3, that is how the small cube's volume shrinks. n must make up for it.",
        ),
        Mistake((3, 1, 2), "In part 3, n is not proportional to d: d is in the exponent."),
        Mistake((3, 1, 16), "In part 3, doubling d adds five features. Each multiplies n by 4."),
        Mistake((3, 1, 20), "In part 3, the five factors of 4 multiply. They do not add."),
        Mistake((3, 1, 32), "In part 3, each new feature multiplies n by 1/ℓ, which is 4, not 2."),
        Mistake((3, 1, 4**10), "In part 3, that is n/k at d = 10. Divide by its value at d = 5."),
    ],
    also_right=[[9**0.5, 1.0, 4**5], (3.002, 0.999, 1024)],
)

EXERCISES = [CONTRAST, EDGE, GROWTH, VOLUME, SELECTION, LEAK]
