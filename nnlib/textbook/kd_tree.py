"""The KD-tree as it is drawn on paper: one point a node, median splits, the features in turn.

The search keeps a record of its steps, which lesson 04 replays. `nnlib.KDTree` is the fast twin.
A search measures each point at most once. Beside many copies of one point it can measure them all,
since the gap to a single wall is then less than their distance.

>>> X = np.array([[1, 1], [4, 8], [2, 4], [5, 2], [7, 1], [9, 3], [8, 9]])
>>> found = search(X, build(X), np.array([6, 7]))
>>> found.rows, found.measured
([1], [3, 5, 6, 2, 1])
"""

import math
from typing import Literal, NamedTuple

import numpy as np

from nnlib.arrays import Indices, Matrix, Vector


class Node(NamedTuple):
    """The point X[row], and a wall through it: left <= X[row, feature] <= right."""

    row: int
    feature: int
    left: "Node | None"
    right: "Node | None"


class Step(NamedTuple):
    """One thing that a search did while it stood at `node`."""

    action: Literal["measure", "improve", "descend", "backtrack", "prune"]
    node: Node
    child: Node | None  # the subtree that is entered or pruned
    distance: float  # from the query to the node's point; to its wall if there is a child
    radius: float  # the k-th smallest distance so far


class Search(NamedTuple):
    """The k nearest rows, nearest first, and how they were found."""

    distances: list[float]
    rows: list[int]
    steps: list[Step]

    @property
    def measured(self) -> list[int]:
        """The rows whose distance was computed, in order. Their number is the search's cost."""
        return [step.node.row for step in self.steps if step.action == "measure"]


def build(X: Matrix, rows: Indices | None = None, depth: int = 0) -> Node | None:
    """The tree of the given rows of X (n, d); of all rows by default. No rows give None."""
    if rows is None:
        rows = np.arange(len(X))
    if len(rows) == 0:
        return None
    feature = depth % X.shape[1]
    ordered = rows[np.argsort(X[rows, feature], kind="stable")]
    middle = len(rows) // 2  # split by position, not by value: equal values are halved too
    left = build(X, ordered[:middle], depth + 1)
    right = build(X, ordered[middle + 1 :], depth + 1)
    return Node(int(ordered[middle]), feature, left, right)


def search(X: Matrix, tree: Node | None, query: Vector, k: int = 1) -> Search:
    """The k rows of X nearest to the query (d,). Of equally near rows, the first found stays."""
    best = [(math.inf, -1)] * k  # (distance, row), nearest first
    steps: list[Step] = []

    def visit(node: Node) -> None:
        distance = math.dist(X[node.row], query)
        steps.append(Step("measure", node, None, distance, best[-1][0]))
        if distance < best[-1][0]:
            best[:] = sorted([*best[:-1], (distance, node.row)])
            steps.append(Step("improve", node, None, distance, best[-1][0]))

        offset = float(query[node.feature]) - float(X[node.row, node.feature])
        near, far = (node.left, node.right) if offset < 0 else (node.right, node.left)
        gap = abs(offset)  # nothing beyond the wall is nearer than this
        if near is not None:
            steps.append(Step("descend", node, near, gap, best[-1][0]))
            visit(near)
        if far is not None and gap < best[-1][0]:
            steps.append(Step("backtrack", node, far, gap, best[-1][0]))
            visit(far)
        elif far is not None:
            steps.append(Step("prune", node, far, gap, best[-1][0]))

    if tree is not None:
        visit(tree)
    return Search([distance for distance, _ in best], [row for _, row in best], steps)


def rows_in(tree: Node | None) -> list[int]:
    """The rows of a tree in the order they were placed: a node, its left side, its right side."""
    return [] if tree is None else [tree.row, *rows_in(tree.left), *rows_in(tree.right)]


def levels(tree: Node | None) -> int:
    """The number of nodes on the longest way from the root to a leaf."""
    return 0 if tree is None else 1 + max(levels(tree.left), levels(tree.right))
