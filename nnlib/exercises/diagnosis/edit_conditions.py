"""Edits that put a statement under a condition which the student forgot."""

import ast
import itertools
from collections.abc import Iterator
from typing import Any

from nnlib.exercises.diagnosis.edit_statements import LOOPS
from nnlib.exercises.diagnosis.edits import Edit, Site, code, names_in
from nnlib.exercises.diagnosis.scene import Scene, is_read

_SINGLE = {"whole", "real", "text", "other"}
_MOST_OPERANDS = 4


def condition_edits(scene: Scene) -> Iterator[Edit]:
    """For each step in a loop, each comparison of two things that it or the tests round it use."""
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
            for a, b in itertools.combinations(_operands(scene, site), 2):
                for sign in ("==", "!=", "<", ">"):
                    new = ast.If(code(f"a {sign} b", a=a, b=b), [node], [])
                    yield Edit(2.6, "missing-condition", say, site, new, at)


def _operands(scene: Scene, site: Site) -> list[Any]:
    """The single values, such as `best` and `x[i]`, in the statement and the tests round it."""
    tests = [outer.node.test for outer in site.ancestors() if isinstance(outer.node, ast.If)]
    found = {name: code(name) for name in names_in(getattr(site.node, "targets", []), ast.Store)}
    for tree in (site.node, *tests):
        for inner in Site(site.owner, tree).walk():
            is_plain = isinstance(inner.node, ast.Name | ast.Subscript) and is_read(inner)
            is_part = isinstance(inner.above, ast.Subscript | ast.Attribute)
            if is_plain and not is_part and scene.seen.sorts(inner.node) & _SINGLE:
                found.setdefault(ast.unparse(inner.node), inner.node)
    return list(found.values())[:_MOST_OPERANDS]
