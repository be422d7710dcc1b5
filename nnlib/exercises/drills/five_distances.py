"""All five distances between two small vectors."""

import itertools

import numpy as np

from nnlib.exercises.records import Mistake, Part, Problem

TITLE = "five distances by hand"

# Vectors whose length is a whole number, so that the cosine needs no calculator.
_VECTORS = np.array(
    [v for v in itertools.product(range(-2, 7), repeat=3) if np.dot(v, v) in (9, 25, 36, 49)]
)


def pose(rng: np.random.Generator) -> Problem:
    """Two vectors in three dimensions, and a diagonal covariance."""
    while True:
        a, b = rng.choice(_VECTORS, 2, replace=False)
        delta = a - b
        if delta.min() < 0 < delta.max():
            break
    variances = rng.permutation([1, 4, rng.choice([2, 4])])
    squares = delta**2
    squared, manhattan, hamming = squares.sum(), np.abs(delta).sum(), np.sum(a != b)
    dot, lengths = a @ b, np.linalg.norm([a, b], axis=1).round().astype(int)
    cosine, weighted = dot / lengths.prod(), np.sum(squares / variances)
    quotients = " + ".join(f"{s}/{v}" for s, v in zip(squares, variances, strict=True))
    return Problem(
        question="Find the distances between **a** and **b**. The covariance matrix is diagonal, "
        "with the variances shown. You may type a fraction, such as 4/15.",
        table=[["feature", 1, 2, 3], ["a", *a], ["b", *b], ["variance", *variances]],
        parts=[
            Part(
                "Euclidean, squared",
                squared,
                0,
                [Mistake(manhattan**2, "Square each difference first, and then add.")],
            ),
            Part(
                "Manhattan",
                manhattan,
                0,
                [Mistake(abs(delta.sum()), "Drop the sign of each difference before you add.")],
            ),
            Part(
                "Hamming",
                hamming,
                0,
                [Mistake(3 - hamming, "Count the features that differ, not those that agree.")],
            ),
            Part(
                "Cosine",
                1 - cosine,
                mistakes=[
                    Mistake(cosine, "That is cos θ. The distance is 1 − cos θ."),
                    Mistake(
                        1 - cosine / lengths.prod(), "Divide by the lengths, not their squares."
                    ),
                ],
            ),
            Part(
                "Mahalanobis, squared",
                weighted,
                mistakes=[
                    Mistake(squares @ variances, "Divide by each variance: the formula has Σ⁻¹."),
                    Mistake(np.sum(squares / variances**2), "The variance is a square already."),
                    Mistake(
                        np.sum(squares / variances**0.5), "Divide by the variance, not its root."
                    ),
                ],
            ),
        ],
        steps=[
            f"The differences a − b are {', '.join(map(str, delta))}.",
            f"Euclidean: {' + '.join(map(str, squares))} = **{squared}**, "
            f"so the distance is √{squared} ≈ {squared**0.5:.2f}.",
            f"Manhattan: {' + '.join(map(str, np.abs(delta)))} = **{manhattan}**.",
            f"Hamming: **{hamming}** of the differences are not zero.",
            f"Cosine: the dot product is {dot}, and the lengths are √{a @ a} = {lengths[0]} and "
            f"√{b @ b} = {lengths[1]}. So 1 − ({dot}/{lengths.prod()}) ≈ **{1 - cosine:.2f}**.",
            "Mahalanobis: the inverse of a diagonal Σ divides each square by its variance. "
            f"{quotients} = **{weighted:g}**, so the distance is about {weighted**0.5:.2f}.",
        ],
    )
