"""Counts what a program does in vain. A person's repair adds none of it, and `n / n` does."""

import ast
from collections import Counter

from nnlib.exercises.diagnosis.edits import names_in
from nnlib.exercises.diagnosis.grading import Version
from nnlib.exercises.diagnosis.observing import is_constant
from nnlib.exercises.diagnosis.plain_checks import unread_variables
from nnlib.exercises.diagnosis.scene import Scene
from nnlib.exercises.diagnosis.search import Search

_STEPS = ast.Call | ast.BinOp | ast.Subscript | ast.Compare


def waste_in(search: Search, version: Version) -> Counter[str]:
    """How much there is of each kind."""
    scene, values = search.scene(version), search.grader.values(version.definitions)
    nodes = [site.node for site in scene.all_sites]
    steps = [site.node for site in scene.expressions if isinstance(site.node, _STEPS)]
    results = [n.value for n in nodes if isinstance(n, ast.Assign | ast.AugAssign | ast.Return)]
    if search.start.grade.raises():  # so that the student's own lines were not reached either
        results = []
    return Counter(
        {
            "unread variables": sum(map(len, map(unread_variables, version.definitions.values()))),
            "mere renamings": sum(
                isinstance(node, ast.Assign) and isinstance(node.value, ast.Name) for node in nodes
            ),
            "steps that do nothing": sum(_does_nothing(scene, step) for step in steps),
            "steps that never vary": sum(
                is_constant(values.get(step, [])) for step in steps if names_in(step)
            ),
            "lines never reached": sum(result not in values for result in results),
        }
    )


def _does_nothing(scene: Scene, step: ast.AST) -> bool:
    """Whether it hands on what some part of it has already, as `norm(norm(v))` does."""
    history = scene.seen.history
    own = history(step)
    return own is not None and any(history(p) == own for p in ast.walk(step) if p is not step)
