"""Lesson 04's exercises. Those that write the tree are in the three modules beside this one."""

import numpy as np

from nnlib.arrays import Matrix, Vector
from nnlib.exercises.lesson04_build import BUILD
from nnlib.exercises.lesson04_search import SEARCH
from nnlib.exercises.lesson04_split import SPLIT
from nnlib.exercises.records import Cases, Choice, Code, Exercise, Mistake, Number

LEVELS = Number(
    id="4.2",
    title="How deep is the tree?",
    solution=(20, 30),
    decimals=0,
    why="L levels hold up to 2ᴸ − 1 points. 2²⁰ is just over a million, and 2³⁰ just over a "
    "thousand million. A thousand times the data adds only ten levels.",
    hints=[
        "The first level holds 1 point, the next 2, the next 4. How many do L levels hold in all?",
        "Find the smallest L with 2ᴸ − 1 ≥ n. It helps that 2¹⁰ = 1024 is about a thousand.",
    ],
    mistakes=[
        Mistake(
            (19, 29),
            "One short. That is the depth of the lowest leaf, with the root at depth 0. "
            "19 levels hold only 524,287 points. Count the root's level too.",
        ),
        Mistake(
            (21, 31),
            "One too many. Try your rule on seven points: they fill exactly three levels.",
        ),
        Mistake((14, 21), "That is the natural logarithm. Each level halves, so the base is 2."),
        Mistake((6, 9), "That is the logarithm to base 10. A node has two children, not ten."),
        Mistake(
            (20, 20000),
            "The first is right. But the levels do not grow in proportion to n: "
            "doubling the points adds just one.",
        ),
        Mistake(
            tuple(np.log2([1e6, 1e9])),
            "That is log₂ n. Levels come whole, and a last level counts even if it is not full.",
        ),
        Mistake((7, 10), "That counts the digits, as if a node had ten children. It has two."),
        Mistake((1000, 31623), "That is √n. Each level doubles the number of points that fit."),
    ],
    also_right=[[20.0, 30.0]],
)

SKIP = Choice(
    id="4.3",
    title="May the far side be skipped?",
    letters="abcd",
    solution="bd",
    why="r = 5, and the gaps are 2, 6, 3 and 5. Only the feature that the node splits counts, and "
    "a gap equal to r is enough: the far side could tie with the best, but not beat it.",
    hints=[
        "First find r, the distance from the query to the best point so far.",
        "For each node take only the feature that it splits. The gap is the absolute difference "
        "between query and node in that feature. Prune when gap ≥ r.",
    ],
    mistakes=[
        Mistake(
            "a",
            "The point in (a) is far away, but its wall is not. The wall is at feature 1 = 8, and "
            "the query has 6. A point at (4, 9) would lie beyond it, only 3 from the query.",
        ),
        Mistake(
            "b",
            "Look again at (b). That node splits feature 1, so the gap is |6 − 12|. Compare it "
            "with the distance r, not with r².",
        ),
        Mistake(
            "c",
            "In (c) the gap is |4 − 1| = 3, and r = 5, so the circle crosses the wall. If you "
            "square the gap, you must square r too.",
        ),
        Mistake(
            "d",
            "Look again at (d). The gap equals r, so the circle only touches the wall. Could a "
            "point beyond it be strictly nearer than the best?",
        ),
    ],
)


def distance_to_box(query: Vector, low: Vector, high: Vector) -> float:
    """The distance from the query to the nearest point of the box."""
    nearest = np.clip(query, low, high)
    return np.sqrt(np.sum((query - nearest) ** 2))


def _gaps(query: Vector, low: Vector, high: Vector) -> Vector:
    return np.maximum(np.maximum(low - query, query - high), 0)


def _boxes(rng: np.random.Generator) -> Cases:
    for query in ([7, 7], [2, 5], [2, 2], [-2, -3], [0, 2], [4, 2], [7, -3]):
        yield np.array(query, dtype=float), np.array([1.0, 1.0]), np.array([4.0, 3.0])
    for d in (2, 3, 3, 4, 6) * 4:
        corners: Matrix = np.sort(rng.uniform(-5, 5, (2, d)).round(1), axis=0)
        yield rng.uniform(-7, 7, d).round(1), *corners


BOX = Code(
    id="4.4",
    title="The distance from a point to a box",
    solution=distance_to_box,
    cases=_boxes,
    why="Each feature is moved into its interval by the shortest way, or stays if it is already "
    "inside. Our pruning rule keeps just one term of this sum: the gap to one wall.",
    hints=[
        "Start in one dimension. How far is 7 from the interval from 1 to 4? And 0? And 2?",
        "The nearest point of the box has the query's own value where that lies between `low` "
        "and `high`. Elsewhere it has the nearer of the two ends.",
        "`np.clip(query, low, high)` is that nearest point. Return its distance from the query.",
    ],
    mistakes=[
        Mistake(
            lambda query, low, high: np.linalg.norm(query - (low + high) / 2),
            "This is the distance to the centre of the box. A point near its edge can be much "
            "closer, so pruning by this would lose neighbours.",
        ),
        Mistake(
            lambda query, low, high: np.linalg.norm(
                np.minimum(abs(query - low), abs(query - high))
            ),
            "This is the distance to the nearest corner. Where the query lies between `low` and "
            "`high`, that feature should add 0.",
        ),
        Mistake(
            lambda query, low, high: min(np.linalg.norm(query - low), np.linalg.norm(query - high)),
            "This measures to the two corners `low` and `high` only. The nearest point can be "
            "another corner, or on a side. Treat each feature on its own.",
        ),
        Mistake(
            lambda *case: np.sum(_gaps(*case) ** 2),
            "This is the squared distance: the square root is missing.",
        ),
        Mistake(
            lambda *case: np.max(_gaps(*case)),
            "This is the largest gap to a single wall. Off a corner the box is farther away than "
            "that: combine the gaps of all features.",
        ),
        Mistake(
            lambda *case: np.sum(_gaps(*case)),
            "This adds the gaps, which is the Manhattan distance. Square, add, and take the root.",
        ),
        Mistake(
            lambda query, low, high: np.linalg.norm(np.maximum(query - high, 0)),
            "You count a gap only where the query is above `high`. It can also be below `low`.",
        ),
        Mistake(
            np.clip, "That is the nearest point of the box. Return its distance from the query."
        ),
    ],
    also_right=[lambda *case: np.linalg.norm(_gaps(*case))],
)

UNITS = Choice(
    id="4.5",
    title="Can smaller units rescue the tree?",
    letters="abcd",
    solution="c",
    why="The order of the points along each feature is the same, so the tree is the same. Every "
    "gap and every r shrinks by the same factor, so each test of gap ≥ r comes out as before. "
    "What hurts is the size of r beside the gaps, and only fewer features or far more points "
    "change that.",
    hints=[
        "Does dividing by 100 change which point is the median of a cell?",
        "The search prunes when gap ≥ r. What happens to each side of that test?",
    ],
    mistakes=[
        Mistake("a", "r does shrink to a hundredth. But what happens to the gaps to the walls?"),
        Mistake(
            "b",
            "A search that short needs r to be small beside the gaps. Dividing by 100 makes r "
            "small, but it does not leave the gaps as they were.",
        ),
        Mistake(
            "d",
            "The cells do shrink, but the ball shrinks with them. Think of the same picture, "
            "seen from farther away.",
        ),
    ],
)

EXERCISES: list[Exercise] = [SPLIT, LEVELS, SKIP, BOX, UNITS, BUILD, SEARCH]
