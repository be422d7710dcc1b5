"""The signs by which a true repair is told from one that only makes up for a slip elsewhere.

Each sign is a number about one edit of one cure. `blame` weighs them.
"""

import ast
from collections import Counter
from collections.abc import Callable, Iterable

from nnlib.exercises.diagnosis.edits import PLAIN, Edit, names_in, statement_of
from nnlib.exercises.diagnosis.grading import Version
from nnlib.exercises.diagnosis.plain_checks import unread_variables
from nnlib.exercises.diagnosis.scene import Scene
from nnlib.exercises.diagnosis.search import Search
from nnlib.exercises.running.rewriting import called_name

Signs = dict[str, float]


def signs_of(search: Search, cures: list[Version]) -> list[list[Signs]]:
    """For each cure, those of each of its edits."""
    known = set().union(
        *(
            _idioms(answer.program.definitions.values())
            for answer in search.grader.reference.answers
        )
    )
    return [
        [
            shared | _of_edit(search, cure, edit) | _beside_rivals(cures, cure, edit)
            for edit in cure.edits
        ]
        for cure, shared in ((cure, _of_cure(search, cure, known)) for cure in cures)
    ]


def _of_cure(search: Search, cure: Version, known: set[tuple[str, str]]) -> Signs:
    """A person's repair wastes nothing, and makes the code more like a right answer."""
    start, grader = search.start, search.grader
    before, after = (_idioms(each.definitions.values()) for each in (start, cure))
    failed, still = (grader.missed(each.definitions) for each in (start, cure))

    def more(count: Callable[[Search, Version], int]) -> int:
        return max(-2, min(count(search, cure) - count(search, start), 2))

    return {
        "cost of the cure": cure.cost,
        "one of several edits": len(cure.edits) > 1,
        "right steps gained": min(len(cure.grade.steps - start.grade.steps), 4),
        "share of variations mended": len(failed - still) / max(len(failed), 1),
        "variations still failed": min(len(still), 10),
        "strange idioms added": min(len((after - before).keys() - known), 3),
        "strange idioms dropped": min(len((before - after).keys() - known), 3),
        "known idioms dropped": min(len((before - after).keys() & known), 3),
        "statements left idle": search.bypasses.idle(cure),
        "more unread variables": more(_unread),
        "more mere renamings": more(_renamings),
        "more steps that do nothing": more(_empty_steps),
        "more lines never reached": 0 if start.grade.raises() else more(_unreached),
    }


def _of_edit(search: Search, cure: Version, edit: Edit) -> Signs:
    statement = statement_of(edit.site).node
    others = [other for other in cure.edits if other is not edit]
    was_right, is_right = (is_right_at(search, each, edit) for each in (search.start, cure))
    raised_at = {probe.got.place.number for probe in search.grader.probes if probe.got.place}
    alone = search.alone(edit) if others else None
    passed, before = alone and alone.grade.passed, search.start.grade.passed or frozenset()
    parts = getattr(statement.value, "elts", []) if isinstance(statement, ast.Return) else []
    return {
        "always": 1,
        f"kind {edit.kind}": 1,
        "cost of the edit": edit.cost,
        "plain to see": edit.cost < PLAIN,
        "borrows a call": edit.kind == "missing-step" and isinstance(edit.new, ast.Call),
        "changes a statement": isinstance(edit.site.node, ast.stmt),
        "changes a name that is set": bool(names_in(edit.site.node, ast.Store))
        and isinstance(edit.site.node, ast.expr),
        "in a test": isinstance(statement, ast.If | ast.While),
        "in a return": isinstance(statement, ast.Return),
        "in a return of named results": {type(part) for part in parts} == {ast.Name},
        "the line raised": edit.blamed.lineno in raised_at,
        "the line was a right step": was_right,
        "the line becomes a right step": is_right,
        "the line is spoilt": was_right and not is_right,
        "the line reads right steps only": _reads_right_steps(search.scene(search.start), edit),
        "shares its line": any(other.line == edit.line for other in others),
        "the slip is made twice": any(other.say == edit.say for other in others),
        "promise by itself": search.promise(alone) if alone else 0,
        "cases spoilt by itself": 0 if passed is None else min(len(before - passed), 3),
    }


def _beside_rivals(cures: list[Version], cure: Version, edit: Edit) -> Signs:
    """After `gap = b - a`, a sign can be mended there or where `gap` is used."""
    rivals = [each.cost for each in cures if all(e.line != edit.line for e in each.edits)]
    is_later = [edit.line >= max(e.line for e in each.edits) for each in cures]
    return {
        "every cure changes the line": not rivals,
        "lead over cures that do not": max(-1, min(min(rivals, default=99) - cure.cost, 1)),
        "cost above the cheapest": cure.cost - min(each.cost for each in cures),
        "comes after the rivals": sum(is_later) / len(cures) if len(cure.edits) == 1 else 0,
    }


def is_right_at(search: Search, version: Version, edit: Edit) -> bool:
    """Whether the line sets a value that a right answer has, and under no other of its names."""
    scene = search.scene(version)
    for site in scene.statements:
        if (site.owner, site.node.lineno) == edit.line and isinstance(site.node, ast.Assign):
            value, name = site.node.value, getattr(site.node.targets[0], "id", "")
            history = scene.seen.history(value)
            is_misnamed = history not in scene.reference.named.get(name, {history})
            return bool(names_in(value)) and scene.is_right_step(value) and not is_misnamed
    return False


def _reads_right_steps(scene: Scene, edit: Edit) -> bool:
    read = names_in(statement_of(edit.site).node)
    held = (node for name in read for node in scene.held.get((edit.site.owner, name), [])[:1])
    return all(isinstance(node, ast.Name) or scene.is_right_step(node) for node in held)


def _idioms(trees: Iterable[ast.AST]) -> Counter[tuple[str, str]]:
    """What stands directly in what, as `abs` in `sum`. The names of variables play no part."""
    nodes = (node for tree in trees for node in ast.walk(tree))
    pairs = ((node, part) for node in nodes for part in ast.iter_child_nodes(node))
    return Counter((_word(a), _word(b)) for a, b in pairs if isinstance(b, ast.expr | ast.stmt))


def _word(node: ast.AST) -> str:
    match node:
        case ast.Constant(value):
            return repr(value)
        case ast.Compare(ops=[op, *_]) | ast.AST(op=op):  # type: ignore[misc]
            return type(op).__name__
    return called_name(node) or type(node).__name__


def _unread(_: Search, version: Version) -> int:
    return sum(len(unread_variables(tree)) for tree in version.definitions.values())


def _renamings(search: Search, version: Version) -> int:
    nodes = (site.node for site in search.scene(version).all_sites)
    return sum(isinstance(n, ast.Assign) and isinstance(n.value, ast.Name) for n in nodes)


def _empty_steps(search: Search, version: Version) -> int:
    """The steps that hand on what they are given, as the outer one in `norm(norm(v))`."""
    scene = search.scene(version)
    history, count = scene.seen.history, 0
    for node in (site.node for site in scene.expressions):
        if isinstance(node, ast.Call | ast.BinOp | ast.Subscript) and history(node):
            subject = getattr(getattr(node, "func", None), "value", node)  # as `v` in `v.sum()`
            given = {*ast.iter_child_nodes(node), subject} - {node}
            count += history(node) in map(history, given)
    return count


def _unreached(search: Search, version: Version) -> int:
    values = search.grader.values(version.definitions)
    nodes = (site.node for site in search.scene(version).all_sites)
    results = (n.value for n in nodes if isinstance(n, ast.Assign | ast.AugAssign | ast.Return))
    return sum(result not in values for result in results)
