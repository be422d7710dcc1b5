"""Exercise 3.2: The edge of a neighbourhood."""

import math

import numpy as np

from nnlib.exercises.records import Cases, Code, Mistake


def cube_edge(k: int, n: int, d: int) -> float:
    """Return the edge of the cube that holds k of n evenly spread samples, in d dimensions."""
    return (k / n) ** (1 / d)


def _edge_cases(rng: np.random.Generator) -> Cases:
    yield from [(4, 100, 2), (5, 40, 3), (10, 100, 1), (10, 1000, 1000)]
    for k, hundreds, d in rng.integers((2, 1, 3), (30, 50, 60), size=(14, 3)).tolist():
        yield k, 100 * hundreds, d


EXERCISE = Code(
    id="3.2",
    title="The edge of a neighbourhood",
    section="A neighbourhood stops being local",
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
            lambda k, n, d: (k / n) ** d,
            "The power d goes from edge to volume. You have the volume, and need the way back.",
            name="power-for-root",
        ),
        Mistake(
            lambda k, n, d: (n / k) ** (1 / d),
            "This is how many small cubes fit along one side. The share is k/n, not n/k.",
            name="share-upside-down",
        ),
        Mistake(
            lambda k, n, d: math.sqrt(k / n),
            "The square root is right only in the plane. In d dimensions it is the d-th root.",
            name="square-root-in-any-dimension",
        ),
        Mistake(
            lambda k, n, d: (k / n) ** -d,
            "This is 1 over (k/n) to the power d. You need the d-th root of k/n: the power 1/d.",
            name="negative-power-for-root",
        ),
        Mistake(
            lambda k, n, d: k / n,
            "This is the small cube's volume. Now find its edge.",
            name="volume-for-edge",
        ),
    ],
    also_right=[lambda k, n, d: np.exp((np.log(k) - np.log(n)) / d)],
)
