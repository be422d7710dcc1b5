"""The signs by which a true repair is told from one that only makes up for a slip elsewhere.

Each sign is a number about one edit of one cure. `blame` weighs them. Most are measured by running
the cure. The others say how the edit looks, for some kinds of edit are seldom what a person meant.
"""

import ast
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator

from nnlib.exercises.diagnosis.edits import PLAIN, Edit, names_in, statement_of
from nnlib.exercises.diagnosis.grading import Version
from nnlib.exercises.diagnosis.scene import Scene
from nnlib.exercises.diagnosis.search import Search
from nnlib.exercises.diagnosis.waste import waste_in
from nnlib.exercises.running.rewriting import called_name

Signs = dict[str, float]


def signs_of(search: Search, cures: list[Version]) -> list[list[Signs]]:
    """For each cure, those of each of its edits."""
    answers = search.grader.reference.answers
    known = set(_idioms(tree for each in answers for tree in each.program.definitions.values()))
    before, waste = _idioms(search.start.definitions.values()), waste_in(search, search.start)
    situation = _of_situation(search)
    data = "arrays" if search.grader.reference.has_fractions else "lists"

    def of_each_edit(cure: Version) -> Iterator[Signs]:
        after = _idioms(cure.definitions.values())
        added, dropped = (after - before).keys(), (before - after).keys()
        idioms = {f"adds {idiom}": 1 for idiom in added} | {f"drops {i}": 1 for i in dropped}
        shared = situation | _of_cure(search, cure)
        shared |= {
            "strange idioms added": min(len(added - known), 3),
            "strange idioms dropped": min(len(dropped - known), 3),
            "known idioms dropped": min(len(dropped & known), 3),
            "growth": _within(after.total() - before.total(), 8),
        }
        shared |= {
            f"more {name}": _within(count - waste[name], 2)
            for name, count in waste_in(search, cure).items()
        }
        size = "half" if not cure.grade.is_right else "several" if cure.edits[1:] else "alone"
        for edit in cure.edits:
            signs = (
                shared | _of_edit(search, cure, edit) | _beside_rivals(search, cures, cure, edit)
            )
            # A sign can mean more in one setting than in another, so it has a weight for each too.
            each = {f"{at}: {name}": value for at in (size, data) for name, value in signs.items()}
            yield signs | each | idioms | dict.fromkeys(_looks(edit), 1)

    return [list(of_each_edit(cure)) for cure in cures]


def _of_situation(search: Search) -> Signs:
    start, scene = search.start.grade, search.scene(search.start)
    return {
        "always": 1,
        "length of the program": math.log(1 + len(scene.statements)),
        "share of cases passed": len(start.passed or ()) / search.cases,
        "it raises": start.raises(),
        "it gives None": scene.gives_none,
        "it is a listed mistake": bool(start.mistake),
    }


def _of_cure(search: Search, cure: Version) -> Signs:
    start, grade = search.start.grade, cure.grade
    failed, still = (search.grader.missed(each.definitions) for each in (search.start, cure))
    signs: Signs = {
        "cost of the cure": cure.cost,
        "number of edits": len(cure.edits),
        "right steps gained": min(len(grade.steps - start.steps), 4),
        "right steps lost": min(len(start.steps - grade.steps), 4),
        "share of variations mended": len(failed - still) / max(len(failed), 1),
        "variations still failed": min(len(still), 10),
        "statements left idle": search.bypasses.idle(cure),
    }
    if grade.is_right:
        return signs
    passed, before = grade.passed or frozenset(), start.passed or frozenset()
    return signs | {
        "promise": search.promise(cure),
        "share of cases mended": len(passed - before) / max(search.cases - len(before), 1),
        "cases spoilt": 0 if grade.passed is None else min(len(before - passed), 3),
        "nearness gained": grade.nearness - start.nearness,
        "becomes a listed mistake": bool(grade.mistake) and grade.mistake is not start.mistake,
        "ends the error": start.raises() and not grade.raises(),
    }


def _of_edit(search: Search, cure: Version, edit: Edit) -> Signs:
    statement = statement_of(edit.site).node
    others = [other for other in cure.edits if other is not edit]
    was_right, is_right = (_is_right_at(search, each, edit) for each in (search.start, cure))
    raised_at = {probe.got.place.number for probe in search.grader.probes if probe.got.place}
    alone = search.alone(edit) if others else None
    passed, before = alone and alone.grade.passed, search.start.grade.passed or frozenset()
    parts = getattr(statement.value, "elts", []) if isinstance(statement, ast.Return) else []
    return {
        "cost of the edit": edit.cost,
        "cost of the dearest other": max((other.cost for other in others), default=0),
        "plain to see": edit.cost < PLAIN,
        "borrows a call": edit.kind == "missing-step" and isinstance(edit.new, ast.Call),
        "size of the old": _size(edit.site.node),
        "size of the new": _size(edit.new),
        "changes a statement": isinstance(edit.site.node, ast.stmt),
        "changes a name that is set": bool(names_in(edit.site.node, ast.Store))
        and isinstance(edit.site.node, ast.expr),
        "in a loop": any(isinstance(s.node, ast.For | ast.While) for s in edit.site.ancestors()),
        "in a return of named results": {type(part) for part in parts} == {ast.Name},
        "the line raised": edit.blamed.lineno in raised_at,
        "the line was a right step": was_right,
        "the line becomes a right step": is_right,
        "the line is spoilt": was_right and not is_right,
        "the line reads right steps only": _reads_right_steps(search.scene(search.start), edit),
        "the line is a later copy": _as_a_copy(edit),
        "shares its line": any(other.line == edit.line for other in others),
        "the slip is made twice": any(other.say == edit.say for other in others),
        "needs another edit first": bool(others) and not alone,
        "promise by itself": search.promise(alone) if alone else 0,
        "cases spoilt by itself": 0 if passed is None else min(len(before - passed), 3),
    }


def _beside_rivals(search: Search, cures: list[Version], cure: Version, edit: Edit) -> Signs:
    """After `gap = b - a`, a sign can be mended there or where `gap` is used."""
    elsewhere = [each for each in cures if all(e.line != edit.line for e in each.edits)]
    unlike = [c for c in cures if all(e.remark != edit.remark for e in c.edits)]
    reworded = [each for each in unlike if any(e.line == edit.line for e in each.edits)]
    other_kinds = [each for each in cures if all(e.kind != edit.kind for e in each.edits)]
    apart = [each for each in other_kinds if all(e.line != edit.line for e in each.edits)]
    alike = {e.line for each in cures for e in each.edits if e.say == edit.say}
    alike -= {e.line for e in cure.edits}
    theirs = [(each, other) for each in elsewhere for other in each.edits]
    is_later = [edit.line >= max(e.line for e in each.edits) for each in cures]

    def lead(rivals: list[Version]) -> float:
        return _within(min((each.cost for each in rivals), default=99) - cure.cost, 1)

    most_steps = max(len(each.grade.steps - search.start.grade.steps) for each in cures)
    return {
        "number of cures": len(cures),
        "every cure changes the line": not elsewhere,
        "every cure has the edit": not unlike,
        "share of cures that change the line": 1 - len(elsewhere) / len(cures),
        "lead over cures of other lines": lead(elsewhere),
        "every cure has the kind": not other_kinds,
        "every cure has the kind or the line": not apart,
        "lead over cures unlike in both": lead(apart),
        "the same change fits earlier": any(line < edit.line for line in alike),
        "the same change fits later": any(line > edit.line for line in alike),
        "lead over other words": lead(reworded),
        "other words for the line": min(len(reworded), 4),
        "cost above the cheapest": cure.cost - min(each.cost for each in cures),
        "steps behind the best": min(
            most_steps - len(cure.grade.steps - search.start.grade.steps), 3
        ),
        "comes after the rivals": sum(is_later) / len(cures) if len(cure.edits) == 1 else 0,
        "a rival makes the same change": any(other.say == edit.say for _, other in theirs),
        "a rival sets an earlier line right": any(
            other.line < edit.line
            and _is_right_at(search, each, other)
            and not _is_right_at(search, cure, other)
            for each, other in theirs
        ),
    }


def _looks(edit: Edit) -> Iterator[str]:
    old, new, above = (_word(node) for node in (edit.site.node, edit.new, edit.site.above))
    yield f"says {re.sub('`.*?`', '_', edit.say)[:50]}"
    yield f"in {type(statement_of(edit.site).node).__name__}"
    for detail in ("", f"of {old}", f"to {new}", f"of {old} to {new}", f"in {above}"):
        yield f"kind {edit.kind} {detail}".strip()
    yield f"kind {edit.kind} as {edit.site.field}"


def _is_right_at(search: Search, version: Version, edit: Edit) -> bool:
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


def _as_a_copy(edit: Edit) -> int:
    """Of two lines that compute the same, 1 for the second, which was copied, and else -1."""
    statement = statement_of(edit.site)
    lines = (
        [each for each in statement.siblings if hasattr(each, "value")] if statement.parent else []
    )
    if statement.node not in lines or not names_in(statement.node):
        return 0
    formulas = [each.value and ast.dump(each.value) for each in lines]
    own = formulas[position := lines.index(statement.node)]
    return (own in formulas[:position]) - (own in formulas[position + 1 :])


def _idioms(trees: Iterable[ast.AST]) -> Counter[str]:
    """What stands directly in what, as "abs in sum". The names of variables play no part."""
    nodes = (node for tree in trees for node in ast.walk(tree))
    pairs = ((node, part) for node in nodes for part in ast.iter_child_nodes(node))
    return Counter(
        f"{_word(b)} in {_word(a)}" for a, b in pairs if isinstance(b, ast.expr | ast.stmt)
    )


def _word(node: object) -> str:
    match node:
        case ast.Constant(value):
            return "text" if isinstance(value, str) else repr(value)
        case ast.Compare(ops=[op, *_]) | ast.AST(op=op):  # type: ignore[misc]
            return type(op).__name__
        case ast.Call() if name := called_name(node):
            return name
    return type(node).__name__


def _size(new: ast.AST | list[ast.AST]) -> int:
    nodes = (node for tree in (new if isinstance(new, list) else [new]) for node in ast.walk(tree))
    return min(sum(isinstance(node, ast.expr | ast.stmt) for node in nodes), 15)


def _within(value: float, limit: float) -> float:
    return max(-limit, min(value, limit))
