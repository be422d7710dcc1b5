"""Searching a KD-tree: the nearer child first, and no box that lies beyond the current radius.

Twin: `textbook/kd_tree.py`. Its recursion is a stack of waiting nodes here.
"""

import math
from typing import Any, NamedTuple

import numpy as np

from nnlib.arrays import Indices, Matrix, Vector
from nnlib.metrics.loops import COSINE, EUCLIDEAN, TILE, TINY, Formula, add, add_up, finish_all
from nnlib.runtime.compiling import large_step, loop, step
from nnlib.search.best import Neighbours, Wanted, append, count_within, trim
from nnlib.search.kd_build import AXIS, HIGH, LEAF, LEFT, LOW, START, STOP, Tree

LEAF_TILE = 2 * TILE  # points of a leaf that are measured together: as a rule, all


class Queries(NamedTuple):
    """The queries, with their `coordinates` and `absolute_error` under the metric."""

    points: Matrix
    coordinates: Matrix
    errors: Vector


class Scratch(NamedTuple):
    """The working memory of one thread."""

    nodes: Indices  # the stack of nodes that wait for a visit: one for each level of the tree
    gaps: Vector  # how far each lies from the query, along the axis that parted them
    totals: Matrix  # (2, LEAF_TILE) for `add_up`


@loop
def search_tree(
    formula: Formula,
    tree: Tree,
    queries: Queries,
    wanted: Wanted,
    scratch: Scratch,
    first: int,
    found: Neighbours,
) -> int:
    """The `Search` in a tree."""
    for a in range(first, len(queries.points)):
        start = found.starts[a]
        q, margin, error = queries.points[a], wanted.margins[a], queries.errors[a]
        end, trimmed, radius, due = start, start, wanted.radii[a], wanted.k
        scratch.nodes[0], scratch.gaps[0], waiting = 0, 0.0, np.intp(1)
        while True:
            gap, limit = limits(formula, radius + error)
            leaf, waiting = next_leaf(
                formula, tree, queries.coordinates[a], gap, limit, scratch, waiting
            )
            if leaf < 0:
                break
            if end + tree.nodes[leaf, STOP] - tree.nodes[leaf, START] > len(found.rows):
                return a
            end = _append_leaf(formula, tree, leaf, q, radius, limit, scratch.totals, found, end)
            if 0 < due <= end - start:
                end, radius, due = trim(formula.kind, found, start, end, wanted.k, margin)
                trimmed = end
        if end > trimmed:
            end, _, _ = trim(formula.kind, found, start, end, wanted.k, margin)
        found.starts[a + 1] = end
    return len(queries.points)


@step
def limits(formula: Formula, radius: float) -> tuple[float, float]:
    """The largest difference in one feature, and the largest total, of a point within the radius.

    Both are a little generous, so that rounding cannot rule a point out.
    """
    gap = (math.sqrt(2 * radius + TINY) if formula.kind == COSINE else radius) * (1 + 1e-10)
    return gap, max(add(formula.kind, formula.p, 0.0, gap), TINY)


@step
def next_leaf(
    formula: Formula,
    tree: Tree,
    q: Vector,
    largest_gap: float,
    largest_total: float,
    scratch: Scratch,
    waiting: int,
) -> tuple[int, int]:
    """The next leaf within the limits, or -1, and the number of nodes then left on the stack."""
    while waiting:
        waiting -= 1
        node = scratch.nodes[waiting]
        if scratch.gaps[waiting] > largest_gap:
            continue
        # Test the node's box, go down the query's side to a leaf, and test the leaf's box.
        while _box_total(formula, tree.boxes, node, q) <= largest_total:
            if tree.nodes[node, LEFT] == LEAF:
                return node, waiting
            while tree.nodes[np.uintp(node), LEFT] != LEAF:
                node, scratch.nodes[waiting], scratch.gaps[waiting] = _children(tree, node, q)
                waiting += 1
    return -1, 0


@step
def _children(tree: Tree, node: Any, q: Vector) -> tuple[Any, Any, float]:
    """The child on the query's side of the split, the other, and the gap to the other."""
    left, axis = np.intp(tree.nodes[np.uintp(node), LEFT]), tree.nodes[np.uintp(node), AXIS]
    to_left = q[axis] - tree.boxes[left, HIGH, axis]
    to_right = tree.boxes[left + 1, LOW, axis] - q[axis]
    right_is_nearer = int(to_right < to_left)
    return left + right_is_nearer, left + 1 - right_is_nearer, max(to_left, to_right)


@step
def _box_total(formula: Formula, boxes: Matrix, node: int, q: Vector) -> float:
    """The total from q to the nearest corner, edge or face of a node's box."""
    if formula.kind == EUCLIDEAN:  # as in `add_up`, a constant kind drops the tests in `add`
        return _add_gaps(EUCLIDEAN, formula.p, boxes[np.uintp(node)], q)
    return _add_gaps(formula.kind, formula.p, boxes[np.uintp(node)], q)


@step
def _add_gaps(kind: int, p: float, box: Matrix, q: Vector) -> float:
    total = 0.0
    for j in range(len(q)):
        total = add(kind, p, total, q[j] - min(max(q[j], box[LOW, j]), box[HIGH, j]))
    return total


@large_step
def _append_leaf(
    formula: Formula,
    tree: Tree,
    leaf: int,
    q: Vector,
    radius: float,
    limit: float,
    memory: Matrix,
    found: Neighbours,
    end: int,
) -> int:
    """Append a leaf's points within the radius. Often all fail on their totals alone."""
    stop = np.intp(tree.nodes[leaf, STOP])
    for start in range(np.intp(tree.nodes[leaf, START]), stop, LEAF_TILE):
        values, rows = memory[0, : stop - start], tree.rows[start:]
        # A few points beyond the leaf are measured too: eight at once cost less than seven.
        padded = memory[0, : min(-(-len(values) // 8) * 8, len(rows))]
        add_up(formula, tree.columns, start, (q,), (padded,), memory[1])
        if count_within(values, limit):
            finish_all(formula, tree.columns, start, q, values, limit)
            for i in range(len(values)):
                end = append(found, end, values[i], rows[i], radius)
    return end


@loop
def find_homes(tree: Tree, coordinates: Matrix, homes: np.ndarray) -> None:
    """Put in homes[i] how far along the tree's points query i falls, from 0 to 65,535."""
    scale = 65_535 / len(tree.rows)
    for i in range(len(coordinates)):
        node = np.intp(0)
        while tree.nodes[node, LEFT] != LEAF and (
            tree.nodes[node, STOP] - tree.nodes[node, START] > 300
        ):
            node, _, _ = _children(tree, node, coordinates[i])
        homes[i] = int(tree.nodes[node, START] * scale)
