"""Exercise 5.2: The hypercube window."""

import numpy as np

from nnlib.arrays import Matrix, Vector
from nnlib.exercises.records import Cases, Code, Mistake


def hypercube_window(u: Matrix) -> Vector:
    """u has shape (m, d). Return m values: 1 for a row that lies in the window, else 0."""
    inside = np.abs(u) <= 0.5  # shape (m, d): one answer for each coordinate
    return np.all(inside, axis=1).astype(float)


def _cube_cases(rng: np.random.Generator) -> Cases:
    yield (np.array([[0.0], [0.5], [-1]]),)
    yield (np.array([[0.4, -0.4], [0, 0.75], [-2, 0]]),)
    for m, d in rng.integers((6, 1), (12, 5), size=(18, 2)):
        yield (rng.choice([-0.9, -0.5, -0.4, -0.2, 0, 0.1, 0.3, 0.4, 0.5, 0.6, 1.5], (m, d)),)


EXERCISE = Code(
    id="5.2",
    title="The hypercube window",
    section="The hypercube window",
    solution=hypercube_window,
    cases=_cube_cases,
    why="A point is in the cube when every one of its coordinates is within ½ of the centre. "
    "`np.all` along `axis=1` asks that of each row.",
    hints=[
        "First test every entry of `u`. Then combine the d answers of each row into one.",
        "`np.abs(u) <= 0.5` has shape (m, d). A row is inside if **all** its entries are True.",
        "`np.all(..., axis=1)` gives one answer for each row. True and False count as 1 and 0.",
    ],
    mistakes=[
        Mistake(
            lambda u: np.all(np.abs(u) < 0.5, axis=1),
            "A point on a face of the cube counts as inside. What does your test say at exactly ½?",
            name="face-left-out",
        ),
        Mistake(
            lambda u: np.all(np.abs(u) <= 1, axis=1),
            "Your cube reaches from −1 to 1, so its edge is 2. The edge must be 1.",
            name="edge-of-two",
        ),
        Mistake(
            lambda u: np.any(np.abs(u) <= 0.5, axis=1),
            "One small coordinate is enough for your window, which makes it an endless cross. "
            "Every coordinate must be small.",
            name="any-for-all",
        ),
        Mistake(
            lambda u: np.linalg.norm(u, axis=1) <= 0.5,
            "This is a ball, and it misses the cube's corners. Test each coordinate on its own.",
            name="ball-for-cube",
        ),
        Mistake(
            lambda u: np.abs(u) <= 0.5,
            "This is one answer for each coordinate. Combine those of a row into one.",
            name="coordinates-not-combined",
        ),
        Mistake(
            lambda u: np.abs(u[:, 0]) <= 0.5,
            "You test only the first coordinate. All d of them must be small.",
            name="first-coordinate-only",
        ),
        Mistake(
            lambda u: np.sum(np.abs(u) <= 0.5, axis=1),
            "This counts a row's small coordinates. The window is 1 if all are small, and else 0.",
            name="coordinates-counted",
        ),
    ],
    also_right=[
        lambda u: np.abs(u).max(axis=1) <= 0.5,
        lambda u: [int(all(-0.5 <= value <= 0.5 for value in row)) for row in u],
    ],
)
