"""Lesson 04: watch a small KD-tree being built, and being searched."""

from collections.abc import Callable

import numpy as np
from matplotlib.axes import Axes
from scipy.spatial.distance import pdist

from nnlib.arrays import Matrix
from nnlib.experiments.canvas import new_figure
from nnlib.experiments.controls import slider, steps
from nnlib.experiments.frame import Click, Experiment
from nnlib.plots.trees import NAMES, SIDE, TreePicture
from nnlib.textbook.kd_tree import Step, build, rows_in, search

_SIZES = (7, 15, 26)
_WORKED_EXAMPLE = [[1, 1], [4, 8], [2, 4], [5, 2], [7, 1], [9, 3], [8, 9]]


def tree_building() -> Experiment:
    """Place the nodes one at a time, and see each one in the plane and in the tree."""
    figure, (plane, diagram) = new_figure(2, height=4.1)
    picture_of = _pictures(plane, diagram)
    controls = {"n": steps("points", _SIZES, 15), "step": slider("nodes placed", 0, 15, 0)}

    def draw(n: int, step: int) -> str:
        controls["step"].max, step = n, min(step, n)
        picture = picture_of(n)
        picture.show_build(step)
        if step == 0:
            return f"{n} points in one cell, and no tree yet. Move the slider, or press play."
        node, depth, *_ = list(picture.places.values())[step - 1]
        name, j, count = NAMES[node.row], node.feature, len(rows_in(node))
        done = " The tree is complete." * (step == n)
        if count == 1:
            return f"Depth {depth}: {name} is alone in its cell, so it is a leaf.{done}"
        order = sorted(sorted(rows_in(node)), key=lambda row: picture.X[row, j])
        return (
            f"Depth {depth} splits feature {j}. In order of that feature the cell holds "
            f"{_listed(order)}. The median is {name}: {len(rows_in(node.left))} to the left "
            f"child, {len(rows_in(node.right))} to the right."
        )

    return Experiment("building a KD-tree", figure, draw, controls, play="step")


def tree_search() -> Experiment:
    """Click a query, then step or play through its search."""
    figure, (plane, diagram) = new_figure(2, height=4.1)
    picture_of = _pictures(plane, diagram)
    controls = {
        "x": slider("query, feature 0", 0, SIDE, 5.5, 0.1),
        "y": slider("query, feature 1", 0, SIDE, 8.5, 0.1),
        "n": steps("points", _SIZES, 15),
        "step": slider("step", 0, 1, 0),
    }

    def draw(x: float, y: float, n: int, step: int) -> str:
        picture, query, position = picture_of(n), np.array([x, y]), controls["step"]
        found = search(picture.X, picture.tree, query)
        last = len(found.steps) + 1  # one more, to show the result
        # A slider at its end stays there, so that each click shows a finished search.
        step = last if step == position.max else min(step, last)
        position.max = last
        position.value = step
        picture.show_search(query, found.steps[:step], finished=step == last)
        if step == 0:
            return "Nothing is measured yet, so r = ∞. Move the step slider, or press play."
        if step == last:
            return (
                f"Done. The nearest point is {NAMES[found.rows[0]]}, at {found.distances[0]:.2f}. "
                f"The search measured {len(found.measured)} of {n}: {_listed(found.measured)}."
            )
        return _told(found.steps[step - 1])

    clicks = [Click(plane, "x", "y")]
    return Experiment("searching a KD-tree", figure, draw, controls, clicks=clicks, play="step")


def _told(step: Step) -> str:
    """One step of a search, in words."""
    action, node, child, distance, r = step
    name = NAMES[node.row]
    if child is None:
        if action == "improve":
            return f"Improve: {name} is the best so far. The circle now has radius r = {r:.2f}."
        verdict = "less than" if distance < r else "no less than"
        radius = "∞" if np.isinf(r) else f"{r:.2f}"
        return f"Measure {name}: its distance is {distance:.2f}, which is {verdict} r = {radius}."
    side = "left" if child is node.left else "right"
    if action == "descend":
        value = "less" if side == "left" else "no less"
        return (
            f"Descend: in feature {node.feature} the query is {value} than {name}, so the near "
            f"side is the {side} child, {NAMES[child.row]}."
        )
    test = f"the gap to the wall of {name} is {distance:.2f} and r = {r:.2f}"
    if action == "backtrack":
        return (
            f"Backtrack: {test}. The circle crosses the wall, so the far side could hold a "
            f"nearer point. Go to the {side} child, {NAMES[child.row]}."
        )
    skipped = _listed(rows_in(child))
    return f"Prune: {test}. The circle does not cross the wall, so skip the far side: {skipped}."


def _listed(rows: list[int]) -> str:
    return ", ".join(NAMES[row] for row in rows)


def _pictures(plane: Axes, diagram: Axes) -> Callable[[int], TreePicture]:
    """A function that clears the two Axes and gives the picture with n points."""
    points = {n: _points(n) for n in _SIZES}
    pictures = {n: TreePicture(plane, diagram, X, build(X)) for n, X in points.items()}

    def picture_of(n: int) -> TreePicture:
        for picture in pictures.values():
            picture.hide()
        return pictures[n]

    return picture_of


def _points(n: int) -> Matrix:
    """Points that share no coordinate, and lie far enough apart for their names to be read."""
    if n == len(_WORKED_EXAMPLE):
        return np.array(_WORKED_EXAMPLE, dtype=float)
    rng, values = np.random.default_rng(4), np.linspace(0.5, SIDE - 0.5, n)
    tries = [np.column_stack([rng.permutation(values) for _ in range(2)]) for _ in range(300)]
    return max(tries, key=lambda X: round(pdist(X).min(), 6))
