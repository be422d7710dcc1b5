"""Exercise 7.6: The predictive density."""

import math

import numpy as np

from nnlib.arrays import Vector
from nnlib.exercises.records import Cases, Code, Mistake


def archer_predictive(x: int, posterior: Vector, grid: Vector) -> float:
    """x is a whole number. posterior (m,) is a density at the thetas in grid (m,). Return P(x)."""
    given_theta = (x + 1) * grid**x * (1 - grid) ** 2  # P(x | theta) for each theta
    step = grid[1] - grid[0]
    return np.sum(given_theta * posterior) * step


def _predictive_cases(rng: np.random.Generator) -> Cases:
    yield 1, np.array([0.0, 2, 2, 0, 0]), np.linspace(0, 1, 5)
    yield 0, np.array([0.0, 1, 0, 3, 0]), np.linspace(0, 1, 5)
    for m in rng.choice([6, 9, 11], 18):
        heights = np.array([0, *rng.integers(1, 9, m - 2), 0])
        grid, step = np.linspace(rng.choice([0, 0.5]), 1, m, retstep=True)
        yield int(rng.integers(1, 7)), heights / heights.sum() / step, grid


def _archer(x: int, theta: Vector) -> Vector:
    return (x + 1) * theta**x * (1 - theta) ** 2


EXERCISE = Code(
    id="7.6",
    title="The predictive density",
    section="Predict the next record",
    solution=archer_predictive,
    cases=_predictive_cases,
    why="`posterior * step` is the probability of each θ on the grid. Each θ gives its own "
    "P(x | θ), and the prediction is their weighted mean. No score sheet is needed.",
    hints=[
        "The integral runs over θ, and x stays fixed. Compute P(x | θ) for the whole grid at once.",
        "Multiply that by the posterior, add up, and multiply by the step.",
    ],
    mistakes=[
        Mistake(
            lambda x, posterior, grid: _archer(x, grid) @ posterior,
            "The step is missing. The posterior is a density, so a sum needs the dθ.",
            name="step-missing",
        ),
        Mistake(
            lambda x, posterior, grid: _archer(x, grid[np.argmax(posterior)]),
            "You plugged in the most probable θ. Ask every θ, and weigh its answer.",
            name="mode-plugged-in",
        ),
        Mistake(
            lambda x, posterior, grid: _archer(x, grid @ posterior / posterior.sum()),
            "You averaged θ and plugged that in. Average the probabilities P(x | θ) instead.",
            name="mean-plugged-in",
        ),
        Mistake(
            lambda x, posterior, grid: _archer(x, grid).sum() * (grid[1] - grid[0]),
            "Every θ has the same weight here, as before any data. Multiply by the posterior.",
            name="posterior-ignored",
        ),
        Mistake(
            lambda x, posterior, grid: archer_predictive(x, posterior, grid) / (x + 1),
            "The factor x + 1 is missing. It cancels in the posterior, but a prediction is about "
            "x, and needs the whole of P(x | θ).",
            name="factor-of-x-dropped",
        ),
        Mistake(
            lambda x, posterior, grid: (
                (grid**x * np.exp(-grid) / math.factorial(x)) @ posterior / posterior.sum()
            ),
            "The method is right, but these are Poisson probabilities. Use the archer's.",
            name="poisson-for-archer",
        ),
        Mistake(
            lambda x, posterior, grid: np.mean(_archer(x, grid) * posterior),
            "`np.mean` divides by the number of points. An integral is the sum times the step.",
            name="mean-for-integral",
        ),
    ],
    also_right=[lambda x, posterior, grid: np.trapezoid(_archer(x, grid) * posterior, grid)],
)
