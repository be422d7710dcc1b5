"""Lesson 04's exercises on building a KD-tree. Equal values may fall on either side of a wall."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from nnlib.arrays import Indices, Matrix
from nnlib.exercises.compare import plain
from nnlib.exercises.records import Cases, Code, Mistake
from nnlib.textbook.kd_tree import Node


def split(X: Matrix, rows: Indices, feature: int) -> tuple[Indices, int, Indices]:
    """The rows before the median, the median's row, and the rows after it."""
    ordered = rows[np.argsort(X[rows, feature])]
    middle = len(rows) // 2
    return ordered[:middle], int(ordered[middle]), ordered[middle + 1 :]


def build(X: Matrix, rows: Indices, depth: int) -> Node | None:
    """The tree of these rows of X, with its root at the given depth."""
    if len(rows) == 0:
        return None
    feature = depth % X.shape[1]
    left, median, right = split(X, rows, feature)
    return Node(median, feature, build(X, left, depth + 1), build(X, right, depth + 1))


def _is_split(got: Any, X: Matrix, rows: Indices, feature: int) -> bool:
    left, median, right = plain(got)
    values = X[:, feature]
    return (
        sorted([*left, median, *right]) == sorted(rows)
        and len(left) == len(rows) // 2
        and all(values[row] <= values[median] for row in left)
        and all(values[row] >= values[median] for row in right)
    )


def _is_tree(got: Any, X: Matrix, rows: Indices, depth: int) -> bool:
    if got is None:
        return len(rows) == 0
    row, feature, left, right = got
    sides = [np.array(_rows(side), dtype=int) for side in (left, right)]
    return (
        feature == depth % X.shape[1]
        and _is_split((sides[0], row, sides[1]), X, rows, feature)
        and _is_tree(left, X, sides[0], depth + 1)
        and _is_tree(right, X, sides[1], depth + 1)
    )


def _rows(tree: Any) -> list[int]:
    """Like `rows_in`, but for any nested sequences, which a student may use in place of Node."""
    return [] if tree is None else [tree[0], *_rows(tree[2]), *_rows(tree[3])]


def _distinct(rng: np.random.Generator, n: int, d: int) -> Matrix:
    """Whole-number points, no two of which share a value of any feature."""
    return np.column_stack([rng.permutation(2 * n + 2)[:n] for _ in range(d)]).astype(float)


def _splits(rng: np.random.Generator) -> Cases:
    yield np.array([[5.0, 1], [2, 9], [8, 4]]), np.arange(3), 0
    yield np.array([[5.0, 1], [2, 9], [8, 4]]), np.arange(3), 1
    yield np.array([[3.0, 1], [3, 2], [3, 5], [1, 4], [3, 3]]), np.arange(5), 0
    yield np.ones((6, 2)), np.arange(6), 1
    for n in range(4, 28):
        d = 2 + n % 2
        rows = np.sort(rng.permutation(n)[: rng.integers(2, n + 1)])
        yield _distinct(rng, n, d), rows, int(rng.integers(d))
    yield _distinct(rng, 9, 2), np.array([4]), 0


def _cut(ordered: Indices, middle: int, skipped: int = 1) -> tuple[Indices, int, Indices]:
    return ordered[:middle], ordered[middle], ordered[middle + skipped :]


def _by_value(X: Matrix, rows: Indices, feature: int, goes_right: Callable[..., Any]) -> Any:
    ordered = rows[np.argsort(X[rows, feature])]
    median = ordered[len(rows) // 2]
    others, wall = ordered[ordered != median], X[median, feature]
    return others[X[others, feature] < wall], median, others[goes_right(X[others, feature], wall)]


SPLIT = Code(
    id="4.1",
    title="Split a node",
    solution=split,
    cases=_splits,
    accepts=_is_split,
    why="Sorting puts the median in the middle. Cutting by position halves the cell even when "
    "many values are equal, so the tree never grows lopsided.",
    hints=[
        "`X[rows, feature]` holds the values to sort. `np.argsort` gives the order of an array.",
        "`np.argsort` returns positions within `rows`, not rows of `X`. Index `rows` with them.",
        "With `ordered = rows[np.argsort(X[rows, feature])]` and `middle = len(rows) // 2`, you "
        "need one slice before `middle`, the entry at it, and one slice after it.",
    ],
    mistakes=[
        Mistake(
            lambda X, rows, j: _cut(np.argsort(X[rows, j]), len(rows) // 2),
            "These are positions within `rows`, as `np.argsort` returns them. They are rows of "
            "`X` only at the root. Use them to index `rows`.",
        ),
        Mistake(
            lambda X, rows, j: _cut(rows[np.argsort(X[rows, j])], len(rows) // 2, skipped=0),
            "The median is in the right half too. It stays at this node, so the right half "
            "starts one place after it.",
        ),
        Mistake(
            lambda X, rows, j: _cut(rows[np.argsort(X[rows, j])], (len(rows) - 1) // 2),
            "With an even number of rows you take the lower of the two middle ones. That makes "
            "a good tree too, but our rule takes the upper: position `len(rows) // 2`.",
        ),
        Mistake(
            lambda X, rows, j: _cut(rows, len(rows) // 2),
            "This cuts `rows` as they came. Sort them by the feature first.",
        ),
        Mistake(
            lambda X, rows, j: split(X, rows, 0),
            "This always sorts by feature 0. Sort by the column that `feature` names.",
        ),
        Mistake(
            lambda X, rows, j: _cut(np.argsort(X[:, j]), len(X) // 2),
            "This splits all of `X`. The node's cell holds only the points listed in `rows`.",
        ),
        Mistake(
            partial(_by_value, goes_right=np.greater),
            "Rows with the same value as the median are lost. Cut the sorted rows by position.",
        ),
        Mistake(
            partial(_by_value, goes_right=np.greater_equal),
            "All rows with the median's value go to the right, so repeated values would make a "
            "long chain, not a tree. Cut the sorted rows by position.",
        ),
    ],
    also_right=[
        lambda X, rows, j: _cut(rows[np.lexsort((-rows, X[rows, j]))], len(rows) // 2),
        lambda X, rows, j: _cut(rows[np.argpartition(X[rows, j], len(rows) // 2)], len(rows) // 2),
    ],
)


def _trees(rng: np.random.Generator) -> Cases:
    yield np.array([[5.0, 1]]), np.arange(1), 0
    yield np.array([[5.0, 1], [2, 9], [8, 4]]), np.arange(3), 0
    yield np.array([[5.0, 1], [2, 9], [8, 4]]), np.arange(0), 0
    yield np.ones((6, 2)), np.arange(6), 0
    yield rng.integers(3, size=(12, 2)).astype(float), np.arange(12), 0
    for n in range(2, 24):
        yield _distinct(rng, n, 2 + n % 2), np.arange(n), 0
    yield _distinct(rng, 7, 1), np.arange(7), 0
    yield _distinct(rng, 20, 3), np.arange(5, 16), 2


def _build_with(slip: str, X: Matrix, rows: Indices, depth: int) -> Any:
    """`build` with one thing done differently."""
    if len(rows) <= {"no end": -1, "no leaves": 1}.get(slip, 0):
        return None
    feature = {"two features": depth % 2, "no wrap": depth}.get(slip, depth % X.shape[1])
    left, median, right = split(X, rows[::-1] if slip == "other ties" else rows, feature)
    if slip == "rows as children":
        return Node(median, feature, left, right)  # type: ignore[arg-type]
    sides = (right, left) if slip == "mirrored" else (left, right)
    below = depth if slip == "same depth" else depth + 1
    return Node(median, feature, *(_build_with(slip, X, side, below) for side in sides))


_SLIPS = {
    "same depth": "Every node splits the same feature, so the cells are thin slabs. "
    "The children are one level down: pass `depth + 1`.",
    "two features": "This takes turns between features 0 and 1 only. "
    "It should go through all `X.shape[1]` of them.",
    "no wrap": "The feature number runs past the last column. After the last feature comes "
    "feature 0 again: take the remainder, with `%`.",
    "no end": "The recursion reaches a cell with no rows and tries to split it. "
    "Return `None` for that case first.",
    "no leaves": "The leaves are missing. A cell with one row is still a node, with `None` for "
    "both children. Only a cell with no rows is `None`.",
    "mirrored": "Left and right have changed places. The smaller values belong in `left`.",
    "rows as children": "The children are arrays of rows. They should be trees: "
    "call `build` on each half.",
}

BUILD = Code(
    id="4.6",
    title="Build the tree",
    solution=build,
    cases=_trees,
    accepts=_is_tree,
    why="A tree is a median with two smaller trees under it. Each call keeps one row and hands on "
    "at most half of the rest, so the recursion soon reaches empty cells and stops.",
    hints=[
        "A recursive function needs a case that it answers at once. Which `rows` is that here?",
        "Find the feature from `depth` and `X.shape[1]`. Your `split` gives the median and the "
        "two halves. Trust `build` to turn each half into a tree.",
        "End with `return Node(median, feature, build(X, left, depth + 1), ...)`.",
    ],
    mistakes=[Mistake(partial(_build_with, slip), message) for slip, message in _SLIPS.items()],
    also_right=[partial(_build_with, "other ties")],
)
