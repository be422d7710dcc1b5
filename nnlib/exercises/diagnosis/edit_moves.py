"""Edits that move a statement: into or out of a loop or a branch, or further down."""

import ast
from collections.abc import Iterator
from typing import Any

from nnlib.exercises.diagnosis.edit_statements import LOOPS
from nnlib.exercises.diagnosis.edits import Edit, Site
from nnlib.exercises.diagnosis.scene import Scene
from nnlib.exercises.running.rewriting import altered


def moving_edits(scene: Scene) -> Iterator[Edit]:
    """Each other place in which a statement could stand."""
    for site in scene.statements:
        yield from _moved_out(scene, site)
        yield from _moved_on(site)


def _moved_out(scene: Scene, site: Site) -> Iterator[Edit]:
    """Take a statement out of the loop, or the `if`, at this site."""
    node = site.node
    if not isinstance(node, (*LOOPS, ast.If)):
        return
    is_loop = isinstance(node, LOOPS)
    for inner in Site(site.owner, node).walk():
        statement = inner.node
        is_direct = inner.above is node and isinstance(statement, ast.stmt)
        if is_loop and isinstance(statement, ast.Return):
            say = "This `return` can end the loop early. Is the result already known by then?"
            yield Edit(
                0.8 + 0.5 * scene.gives_none,
                "return-in-loop",
                say,
                site,
                [inner.replaced([]), statement],
                statement,
            )
        elif is_direct and is_loop and len(node.body + node.orelse) > 1:
            without = inner.replaced([])
            say = "This line is inside the loop, so it runs in every round. Should it?"
            yield Edit(1.3, "inside-the-loop", say, site, [without, statement], statement)
            if isinstance(statement, ast.Assign):
                name = ast.unparse(statement.targets[0])
                say = f"`{name}` starts afresh in every round. Should it?"
                yield Edit(1, "inside-the-loop", say, site, [statement, without], statement)
        elif (
            is_direct
            and not is_loop
            and statement is inner.siblings[-1]
            and len(node.body + node.orelse) > 1
        ):
            say = "This line belongs to the `if`, so it does not always run. Look at its indent."
            new = [inner.replaced([]), statement]
            if inner.field == "body" and node.orelse:  # no slip of the indent leaps over an `else`
                say = "This branch leaves out a step that the first one takes, and needs it too."
                yield Edit(1.6, "missing-step", say, site, new, node.orelse[-1])
            elif isinstance(statement, ast.If) and statement.col_offset == node.col_offset:
                say = "An `elif` is tried only if the tests above it have failed. Can both hold?"
                yield Edit(1.2, "wrong-logic", say, site, new, statement)
            else:
                yield Edit(1.3, "wrong-indent", say, site, new, statement)
        if inner.number and isinstance(statement, ast.stmt) and inner.above in _last_blocks(node):
            rest = inner.siblings[inner.number :]
            if len(rest) <= 3 and (len(rest) > 1 or not is_direct):
                say = "From this line on, the block is indented too far. When should it run?"
                new = [inner.replaced([], len(rest)), *rest]
                yield Edit(1.6, "inside-the-loop", say, site, new, statement)


def _last_blocks(node: Any) -> Iterator[Any]:
    """The statement, and each that ends where it does and has a block of its own."""
    while isinstance(node, (*LOOPS, ast.If)):
        yield node
        node = (node.orelse or node.body)[-1]


def _moved_on(site: Site) -> Iterator[Edit]:
    """Move this statement further down, or the next one up into it."""
    new: Any
    node = site.node
    later = site.siblings[site.number + 1 :]  # type: ignore[operator]
    for i, other in enumerate(later[:4]):
        if isinstance(other, LOOPS) and isinstance(node, ast.Assign):
            name = ast.unparse(node.targets[0])
            say = f"`{name}` is set once, before the loop. Should it start afresh in each round?"
            new = [*later[:i], altered(other, body=[node, *other.body])]
            yield Edit(1, "outside-the-loop", say, site, new, span=i + 2)
            loop = site._replace(node=other, number=site.number + i + 1)  # type: ignore[operator]
            first = Site(site.owner, other.body[0], loop, "body", 0)
            yield Edit(1, "outside-the-loop", say, first, [node, first.node], node)
        if not isinstance(other, ast.Return):
            say = "This line comes too early. What do the lines after it need?"
            yield Edit(
                1.7 + 0.2 * i,
                "wrong-order-of-steps",
                say,
                site,
                [*later[: i + 1], node],
                span=i + 2,
            )
    if later and isinstance(node, (*LOOPS, ast.If)):
        kind, say = (
            "outside-the-loop",
            "This line comes after the loop, so it runs only once. Should it?",
        )
        if isinstance(node, ast.If):
            kind, say = (
                "wrong-indent",
                "This line is outside the `if`, so it always runs. Should it?",
            )
        for count in range(1, min(len(later), 3) + 1):
            if isinstance(node, LOOPS) and isinstance(later[count - 1], ast.Return):
                break
            new = altered(node, body=[*node.body, *later[:count]])
            yield Edit(0.9 + 0.3 * count, kind, say, site, new, later[0], count + 1)
