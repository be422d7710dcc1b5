"""The signs by which a true repair is told from one that only makes up for a slip elsewhere.

Each sign is a number about one edit of one cure. `blame` weighs them. Most are measured by running
the cure. The others say how the edit looks, for some kinds of edit are seldom what a person meant.
"""

import ast
import math
import re
from collections.abc import Iterator

from nnlib.exercises.diagnosis.edits import EARLY, PLAIN, Edit, names_in, statement_of
from nnlib.exercises.diagnosis.grading import Version
from nnlib.exercises.diagnosis.idioms import idioms_of, word_for
from nnlib.exercises.diagnosis.lines import Line, LineKey, Signs, in_settings, lines_of
from nnlib.exercises.diagnosis.scene import Scene
from nnlib.exercises.diagnosis.search import Search
from nnlib.exercises.diagnosis.waste import waste_in

Lines = dict[int, dict[LineKey, Line]]  # those of each version, by its id


def signs_of(search: Search, cures: list[Version]) -> list[list[Signs]]:
    """For each cure, those of each of its edits."""
    start, reference = search.start, search.grader.reference
    known, before = set(idioms_of(reference.trees)), idioms_of(start.definitions.values())
    situation, waste = _of_situation(search), waste_in(search, start)
    lines = {id(version): lines_of(search.scene(version)) for version in (start, *cures)}

    def of_each_edit(cure: Version) -> Iterator[Signs]:
        after = idioms_of(cure.definitions.values())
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
            signs = shared | _of_edit(search, cure, edit)
            signs |= _of_values(lines[id(start)], lines[id(cure)], edit)
            signs |= _beside_rivals(search, cures, cure, edit, lines)
            yield in_settings(signs, size, reference.data) | idioms | dict.fromkeys(_looks(edit), 1)

    return [list(of_each_edit(cure)) for cure in cures]


def signs_of_suspicion(suspicion: dict[LineKey, float], changed: list[LineKey]) -> list[Signs]:
    """For each line that a cure changes, from the log-odds that each line is at fault."""
    odds = {line: _within(value, 6) for line, value in suspicion.items()}
    left = [value for line, value in odds.items() if line not in changed]
    shared = {
        "suspicion of a line left": max(left, default=-6),
        "faults expected in the lines left": min(sum(map(chance, left)), 2),
        "suspicion of the soundest line changed": min(odds.get(line, 0) for line in changed),
    }
    return [shared | {"suspicion of the line": odds.get(line, 0)} for line in changed]


def chance(log_odds: float) -> float:
    """The logistic function."""
    return 1 / (1 + math.exp(-log_odds))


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
    scene = search.scene(search.start)
    raised_at = {probe.got.place.number for probe in search.grader.probes if probe.got.place}
    alone = search.alone(edit) if others else None if cure.grade.is_right else cure
    passed, before = alone and alone.grade.passed, search.start.grade.passed or frozenset()
    parts = getattr(statement.value, "elts", []) if isinstance(statement, ast.Return) else []
    is_right = isinstance(edit.new, ast.expr) and search.scene(cure).is_right_step(edit.new)
    is_mended = is_right and not scene.is_right_step(edit.site.node)
    return {
        "cost of the edit": edit.cost,
        "cost of the dearest other": max((other.cost for other in others), default=0),
        "plain to see": edit.cost < PLAIN,
        "states a fact": edit.cost < EARLY and cure.grade.is_right,
        "borrows a call": edit.kind == "missing-step" and isinstance(edit.new, ast.Call),
        "size of the old": _size(edit.site.node),
        "size of the new": _size(edit.new),
        "changes a statement": isinstance(edit.site.node, ast.stmt),
        "changes a name that is set": bool(names_in(edit.site.node, ast.Store))
        and isinstance(edit.site.node, ast.expr),
        "in a loop": any(isinstance(s.node, ast.For | ast.While) for s in edit.site.ancestors()),
        "in a return of named results": {type(part) for part in parts} == {ast.Name},
        "the line raised": edit.blamed.lineno in raised_at,
        "changes a right step": scene.is_right_step(edit.site.node),
        "makes a right step of a wrong one": is_mended,
        "makes a right step of right parts": is_mended and _has_right_parts(scene, edit),
        "inside a right step": any(scene.is_right_step(s.node) for s in edit.site.ancestors()),
        "the line is a later copy": _as_a_copy(edit),
        "shares its line": any(other.line == edit.line for other in others),
        "overlaps another edit": any(_overlap(edit, other) for other in others),
        "edits before it": cure.edits.index(edit),
        "no other result by itself": bool(alone) and _results(alone) == _results(search.start),
        "the slip is made twice": any(other.say == edit.say for other in others),
        "needs another edit first": bool(others) and not alone,
        "promise by itself": search.promise(alone) if alone else 0,
        "cases spoilt by itself": 0 if passed is None else min(len(before - passed), 3),
    }


def _has_right_parts(scene: Scene, edit: Edit) -> bool:
    """If all that goes into a step is right, the slip can only be in the step itself."""
    parts = (part for part in ast.iter_child_nodes(edit.site.node) if isinstance(part, ast.expr))
    values = [p for p in parts if p not in scene.tools and not isinstance(p, ast.Constant)]
    return bool(values) and all(map(scene.is_right_step, values))


def _overlap(edit: Edit, other: Edit) -> bool:
    (*line, start, end), (*other_line, other_start, other_end) = edit.spot, other.spot
    return line == other_line and start < other_end and other_start < end


def _results(version: Version | None) -> object:
    return version and version.grade.results


def _of_values(before: dict[LineKey, Line], after: dict[LineKey, Line], edit: Edit) -> Signs:
    """A true repair tends to put every line right, and one that makes up for a slip does not."""
    pairs = [(before[key], line) for key, line in after.items() if key in before]
    wrong = [key for key, line in after.items() if line.is_wrong]
    misnamed = [sum(n.is_named_right is False for n in each.values()) for each in (before, after)]
    signs: Signs = {
        "lines put right": min(sum(new.is_right > old.is_right for old, new in pairs), 3),
        "lines put wrong": min(sum(new.is_right < old.is_right for old, new in pairs), 3),
        "wrong lines left": min(len(wrong), 3),
        "no wrong line left": not wrong,
        "wrong lines left before it": min(sum(key < edit.line for key in wrong), 3),
        "namesakes left wrong": min(misnamed[1], 2),
        "namesakes put right": _within(misnamed[0] - misnamed[1], 3),
    }
    old, new = before.get(edit.line), after.get(edit.line)
    for when, line in ("before", old), ("after", new):
        signs |= {f"{when}, {name}": value for name, value in line.signs().items()} if line else {}
    is_same = old and new and old.value is not None and old.value == new.value
    return signs | {
        "the line keeps its value": bool(is_same) and isinstance(edit.site.node, ast.expr),
        "the line was a right step": _sets_right(old),
        "the line becomes a right step": _sets_right(new),
        "the line is spoilt": _sets_right(old) and not _sets_right(new),
    }


def _sets_right(line: Line | None) -> bool:
    """Whether it sets a value that a right answer has, and under no other of its names."""
    if not line or not isinstance(line.node, ast.Assign):
        return False
    return bool(line.names(ast.Load)) and line.is_right and line.is_named_right is not False


def _beside_rivals(
    search: Search, cures: list[Version], cure: Version, edit: Edit, lines: Lines
) -> Signs:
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
            and _sets_right(lines[id(each)].get(other.line))
            and not _sets_right(lines[id(cure)].get(other.line))
            for each, other in theirs
        ),
    }


def _looks(edit: Edit) -> Iterator[str]:
    old, new, above = (word_for(node) for node in (edit.site.node, edit.new, edit.site.above))
    yield f"says {re.sub('`.*?`', '_', edit.say)[:50]}"
    yield f"in {type(statement_of(edit.site).node).__name__}"
    for detail in ("", f"of {old}", f"to {new}", f"of {old} to {new}", f"in {above}"):
        yield f"kind {edit.kind} {detail}".strip()
    yield f"kind {edit.kind} as {edit.site.field}"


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


def _size(new: ast.AST | list[ast.AST]) -> int:
    nodes = (node for tree in (new if isinstance(new, list) else [new]) for node in ast.walk(tree))
    return min(sum(isinstance(node, ast.expr | ast.stmt) for node in nodes), 15)


def _within(value: float, limit: float) -> float:
    return max(-limit, min(value, limit))
