"""Edits that put a statement under a condition which the student forgot."""

import ast
import itertools
from collections.abc import Iterator
from typing import Any

from nnlib.exercises.diagnosis.edit_statements import LOOPS
from nnlib.exercises.diagnosis.edits import Edit, Site, code, names_in
from nnlib.exercises.diagnosis.observing import NUMBERS
from nnlib.exercises.diagnosis.pieces import filled, pieces_for
from nnlib.exercises.diagnosis.scene import Scene, is_read

_SINGLE = {"whole", "real", "text", "other"}
_MOST_OPERANDS = 4


def condition_edits(scene: Scene) -> Iterator[Edit]:
    """For each step in a loop, each test on the things that it uses, or from a right answer."""
    for site in scene.statements:
        node = site.node
        is_step = isinstance(node, ast.Assign | ast.AugAssign | ast.Expr)
        if is_step and any(isinstance(outer.node, LOOPS) for outer in site.ancestors()):
            is_alone = isinstance(site.above, ast.If) and site.above.body == [node]
            at = site.above.test if is_alone else node
            say = (
                "{it} also holds in cases where the next line must not run. A condition is missing."
                if is_alone
                else "This line also runs in cases where it must not. A condition is missing."
            )
            for test in _tests(scene, site):
                yield Edit(2.6, "missing-condition", say, site, ast.If(test, [node], []), at)


def _tests(scene: Scene, site: Site) -> Iterator[Any]:
    for (a, own), (b, other) in itertools.combinations(_operands(scene, site), 2):
        if own & other or own | other <= NUMBERS:
            yield from (code(f"a {sign} b", a=a, b=b) for sign in ("==", "!=", "<", ">"))
    for piece in pieces_for(scene, site.owner, "values"):
        if piece.sorts == {"truth"} and piece.words.total() in range(3, 7):
            yield from filled(scene, site, piece)


def _operands(scene: Scene, site: Site) -> list[tuple[Any, set[str]]]:
    """The single values, such as `x[i]`, in the statement and the tests round it, with sorts."""
    tests = [outer.node.test for outer in site.ancestors() if isinstance(outer.node, ast.If)]
    targets = names_in(getattr(site.node, "targets", []), ast.Store)
    found = {name: (code(name), scene.sorts_of(site.owner, name)) for name in targets}
    for tree in (site.node, *tests):
        for inner in Site(site.owner, tree).walk():
            is_plain = isinstance(inner.node, ast.Name | ast.Subscript) and is_read(inner)
            if is_plain and not isinstance(inner.above, ast.Subscript | ast.Attribute):
                found.setdefault(
                    ast.unparse(inner.node), (inner.node, scene.seen.sorts(inner.node))
                )
    return [(node, sorts) for node, sorts in found.values() if sorts & _SINGLE][:_MOST_OPERANDS]
