"""The exercises of lesson 02: Manhattan, Hamming and cosine, and the order of all."""

from typing import Any

import numpy as np

from nnlib.arrays import Vector
from nnlib.exercises.lesson02_scaling import MAHALANOBIS, STANDARDISE, WINE
from nnlib.exercises.records import Cases, Code, Example, Mistake


def manhattan_and_hamming(a: Vector, b: Vector) -> tuple[float, int]:
    """a and b have shape (d,). Return (Manhattan distance, Hamming distance)."""
    return np.sum(np.abs(a - b)), np.sum(a != b)


def _vector_cases(rng: np.random.Generator) -> Cases:
    yield np.array([1.0, 2, 2]), np.array([4.0, 0, 2])
    yield np.array([2.0, 1, 2]), np.array([-4.0, -2, -4])
    for d in rng.integers(4, 8, 18):
        a, b = rng.choice([-3.0, -1, 0.5, 1, 2, 4], (2, d))
        yield a, np.where(rng.random(d) < 0.3, a, b)


MANHATTAN_AND_HAMMING = Code(
    id="2.2",
    title="Manhattan and Hamming",
    solution=manhattan_and_hamming,
    cases=_vector_cases,
    why="Both add one term for each feature. Manhattan asks how much it differs, and Hamming only "
    "whether it does. In a sum, `True` counts as 1.",
    hints=[
        "Each is a sum over the features. Build the array of terms, then call `np.sum`.",
        "The terms are `np.abs(a - b)` for one and `a != b` for the other.",
    ],
    mistakes=[
        Mistake(
            lambda a, b: (np.sum(a - b), np.sum(a != b)),
            "Manhattan: the absolute value is missing, so differences of opposite sign cancel.",
        ),
        Mistake(
            lambda a, b: (abs(np.sum(a - b)), np.sum(a != b)),
            "Manhattan: the absolute value belongs inside the sum, round each difference.",
        ),
        Mistake(
            lambda a, b: (np.sum(abs(a - b)), np.sum(a == b)),
            "Hamming: you counted the features that agree. Count those that differ.",
        ),
        Mistake(
            lambda a, b: (np.sum(abs(a - b)), np.mean(a != b)),
            "Hamming: this is the share that differs, as in SciPy. Here it is the count.",
        ),
        Mistake(
            lambda a, b: manhattan_and_hamming(a, b)[::-1],
            "Both are right, but in the wrong order. Manhattan comes first.",
        ),
        Mistake(
            lambda a, b: (abs(a - b), a != b),
            "These are the terms, one for each feature. Add up each array with `np.sum`.",
        ),
        Mistake(
            lambda a, b: (np.sum(abs(a - b)), a != b),
            "Hamming: `a != b` is an array of `True` and `False`. Its sum is the count.",
        ),
        Mistake(
            lambda a, b: (np.max(abs(a - b)), np.sum(a != b)),
            "Manhattan: this is the largest difference, the Chebyshev distance. Add them all up.",
        ),
        Mistake(
            lambda a, b: (np.sqrt(np.sum(abs(a - b))), np.sum(a != b)),
            "Manhattan: nothing was squared, so there is no root to take.",
        ),
        Mistake(
            lambda a, b: (np.linalg.norm(a - b), np.sum(a != b)),
            "Manhattan: this is the Euclidean distance. Add the absolute differences, with no "
            "square and no root.",
        ),
        Mistake(
            lambda a, b: (np.sum(abs(a - b)), len(set(a) - set(b))),
            "Hamming: a set forgets which feature a value belongs to. Compare place by place.",
        ),
    ],
    also_right=[lambda a, b: [np.linalg.norm(a - b, 1), np.count_nonzero(a - b)]],
)


def cosine_distance(a: Vector, b: Vector) -> float:
    """a and b have shape (d,). Return the cosine distance between them."""
    return 1 - (a @ b) / (np.sqrt(a @ a) * np.sqrt(b @ b))


COSINE = Code(
    id="2.3",
    title="The cosine distance",
    solution=cosine_distance,
    cases=_vector_cases,
    why="Dividing the dot product by both lengths leaves cos θ, which ignores size. One minus that "
    "turns a similarity into a distance.",
    hints=[
        "You need three numbers: the dot product and the two lengths.",
        "`a @ b` is the dot product, and `np.linalg.norm(a)` is a length. Mind the brackets.",
    ],
    mistakes=[
        Mistake(
            lambda a, b: 1 - cosine_distance(a, b),
            "This is cos θ, the similarity, which is largest for the nearest. Subtract it from 1.",
        ),
        Mistake(lambda a, b: 1 - a @ b, "Divide the dot product by the two lengths."),
        Mistake(
            lambda a, b: 1 - a @ b / ((a @ a) * (b @ b)),
            "You divided by the squared lengths. A length is the root of `a @ a`.",
        ),
        Mistake(
            lambda a, b: 1 - a @ b / np.linalg.norm(a) * np.linalg.norm(b),
            "Brackets are missing: `x / y * z` multiplies by z. Write `x / (y * z)`.",
        ),
        Mistake(
            lambda a, b: 1 - a * b / (np.linalg.norm(a) * np.linalg.norm(b)),
            "`a * b` multiplies entry by entry. The dot product also sums: `a @ b`.",
        ),
        Mistake(
            lambda a, b: 1 - a @ b / (len(a) * len(b)),
            "`len(a)` is the number of features. The length of the vector is `np.linalg.norm(a)`.",
        ),
        Mistake(
            lambda a, b: 1 - np.cos(1 - cosine_distance(a, b)),
            "The dot product over the lengths is cos θ already. Do not take its cosine again.",
        ),
        Mistake(
            lambda a, b: np.arccos(np.clip(1 - cosine_distance(a, b), -1, 1)),
            "This is the angle θ itself. The distance is 1 − cos θ.",
        ),
        Mistake(
            lambda a, b: (1 - a @ b) / (np.linalg.norm(a) * np.linalg.norm(b)),
            "The 1 has slipped into the fraction. Divide first, then subtract from 1.",
        ),
        Mistake(
            lambda a, b: 1 - a @ b / (np.linalg.norm(a) + np.linalg.norm(b)),
            "You added the two lengths. Multiply them.",
        ),
        Mistake(
            lambda a, b: 1 - abs(1 - cosine_distance(a, b)),
            "Keep the sign of the dot product. Opposite directions are at distance 2, not 0.",
        ),
    ],
    also_right=[lambda a, b: np.sum((a / np.linalg.norm(a) - b / np.linalg.norm(b)) ** 2) / 2],
)

_ZERO = "The zero vector has no direction, so its cosine distance is not defined."
_SAME_RAY = (
    "Two of your points lie in the same direction from the origin, so for cosine they are one "
    "point. Choose three directions."
)


def _triangle_fault(points: Any) -> str | None:
    a, b, c = table = np.asarray_chkfinite(points, dtype=float).reshape(len(points), 2)
    if not table.any(axis=1).all():
        return _ZERO
    a, b, c = table / np.abs(table).max(axis=1, keepdims=True)  # no square can now overflow
    first, second, direct = cosine_distance(a, b), cosine_distance(b, c), cosine_distance(a, c)
    if direct > first + second + 1e-12:
        return None
    if min(first, second, direct) < 1e-12:
        return _SAME_RAY
    advice = (
        "Put the direction of b between those of a and c."
        if max(first, second) >= direct
        else "Try smaller angles."
    )
    return (
        f"The inequality holds here: a to c is {direct:.3f}, and the way by b is "
        f"{first:.3f} + {second:.3f} = {first + second:.3f}. {advice}"
    )


TRIANGLE = Example(
    id="2.4",
    title="A short cut by a detour",
    solution=((1, 0), (1, 1), (0, 1)),
    fault=_triangle_fault,
    form="three points with two numbers each, such as `(1, 2), (3, 4), (-5, 6)`",
    why="For small angles 1 − cos θ is about θ²/2. Half the angle costs a quarter as much, so two "
    "half steps are cheaper than one whole. From (1, 0) to (0, 1) is 1, but by way of (1, 1) it "
    "is 0.293 + 0.293.",
    hints=[
        "Only directions matter. Draw three arrows from the origin.",
        "Let a and c be at a right angle, so that their distance is 1. Where is the best b?",
    ],
    mistakes=[
        Mistake(((1, 0), (0, 0), (0, 1)), _ZERO),
        Mistake(((1, 1), (2, 2), (3, 1)), _SAME_RAY),
    ],
    also_right=[[[1, 0], [5, 1], [2, 1]], np.array([[-1.0, 3], [0, 9], [4, 1]])],
)


EXERCISES = [STANDARDISE, MANHATTAN_AND_HAMMING, COSINE, TRIANGLE, MAHALANOBIS, WINE]
