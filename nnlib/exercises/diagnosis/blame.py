"""Decides how much a cure proves. One that passes may only make up for a slip on another line.

After `gap = b - a`, a sign can be mended there or where `gap` is used. So the cures are compared,
and one line is blamed alone only if the evidence sets it apart.
"""

import ast

from nnlib.exercises.diagnosis.edit_borrowing import REWRITE
from nnlib.exercises.diagnosis.edits import PLAIN, Edit, names_in
from nnlib.exercises.diagnosis.grading import Version
from nnlib.exercises.diagnosis.plain_checks import unread_variables
from nnlib.exercises.diagnosis.scene import statement_of
from nnlib.exercises.diagnosis.search import Search

_AS_LIKELY = 0.17  # edits whose costs differ by less are equally likely
_FAR_FETCHED = 2.3  # an edit of this cost, beside others, may just undo what they did


def likeliest(search: Search, cures: list[Version]) -> list[Version]:
    """The cures between which nothing decides, each on its own line. As a rule there is one."""
    cures = [cure for cure in cures if _can_be_told(search, cure)]
    if len(cures) < 2:
        return cures
    ranked = sorted(((_oddness(search, cure), cure) for cure in cures), key=lambda pair: pair[0])
    least, best = ranked[0]
    first, *more = best.edits
    if more or first.cost < PLAIN:
        return [best]
    rivals = {_line(first): best}
    for oddness, cure in ranked:
        edit, *more = cure.edits
        is_same_step = edit.say == first.say and edit.kind.startswith("missing")
        is_rival = oddness < least + _AS_LIKELY and not more and not is_same_step
        if is_rival and not _reworks_a_right_line(search, cure, edit):
            rivals.setdefault(_line(edit), cure)
    return list(rivals.values())


def _can_be_told(search: Search, cure: Version) -> bool:
    """To rewrite a line that was right is to do the work of another."""
    first, *more = cure.edits
    if more:
        return bool(certain(search, cure))
    return first.cost < REWRITE or not _spoils(search, cure, first)


def _oddness(search: Search, cure: Version) -> float:
    """A person makes the short repair that wastes no line, and leaves right lines alone."""
    length = sum(1 for tree in cure.definitions.values() for _ in ast.walk(tree))
    oddness = cure.cost + cure.is_vague + 0.02 * length - 0.16 * len(cure.grade.steps)
    oddness += 0.4 * search.bypasses.idle(cure)
    oddness += 0.15 * min(len(search.grader.missed(cure.definitions)), 10)
    for edit in cure.edits:
        oddness += 0.7 * (edit.kind == "missing-step" and edit.cost > 2.6)  # borrowed blindly
        if edit.cost >= PLAIN:
            oddness += 0.6 * _is_right_at(search, search.start, edit)
            oddness -= 0.45 * _is_right_at(search, cure, edit)
        match statement_of(edit.site).node:  # who names each result means those names to hold them
            case ast.Return(ast.Tuple(parts)) if all(isinstance(p, ast.Name) for p in parts):
                oddness += 0.35 * edit.kind.startswith(("missing", "wrong-expression"))
        oddness -= 0.01 * edit.blamed.lineno  # of two like lines, the second is the copy
    return oddness


def sets_right(search: Search, version: Version) -> bool:
    """Whether its one edit turns a value that no right answer has into one that some has."""
    (edit,) = version.edits
    return _is_right_at(search, version, edit) and not _is_right_at(search, search.start, edit)


def certain(search: Search, cure: Version) -> list[Edit]:
    """The edits that can be told as slips. The more edits a cure needs, the less each proves."""
    edits = [_at_its_source(cure, edit) for edit in cure.edits]
    if len(edits) == 1:
        return edits
    added = [e for e in edits if e.cost >= _FAR_FETCHED and isinstance(e.site.node, ast.stmt)]
    if len(added) == 1 and len(edits) == 2:  # a new statement can take over from the other edit
        return [edit for edit in edits if edit is added[0] or edit.cost < PLAIN]
    needless = [edit for edit in edits if _reworks_a_right_line(search, cure, edit)]
    likely = [edit for edit in edits if edit.cost < _FAR_FETCHED and edit not in needless]
    if len({_line(edit) for edit in edits if edit.cost >= PLAIN}) > 2:
        likely = [edit for edit in likely if edit.cost < PLAIN]
    say = "This line does not compute what this step needs."
    doubtful = [
        edit
        for edit in likely
        if (needless and edit.cost >= PLAIN) or any(_overlap(edit, other) for other in edits)
    ]
    likely = [
        edit for edit in likely if edit not in doubtful or _has_right_ingredients(search, edit)
    ]
    if len(likely) < len(edits):  # what is left may only have prepared for what is not told
        likely = [e for e in likely if e.cost < PLAIN or e in doubtful or search.helps_alone(e)]
    return [edit._replace(say=say) if edit in doubtful else edit for edit in likely]


def is_direct(search: Search, cure: Version) -> bool:
    """Whether it changes a single line, and spoils no value that a right answer has."""
    is_one_line = len({_line(edit) for edit in cure.edits}) == 1
    return is_one_line and not any(_spoils(search, cure, edit) for edit in cure.edits)


def _spoils(search: Search, cure: Version, edit: Edit) -> bool:
    return _is_right_at(search, search.start, edit) and not _is_right_at(search, cure, edit)


def _has_right_ingredients(search: Search, edit: Edit) -> bool:
    """Whether the line computes a value from arguments and steps of a right answer alone."""
    is_formula = isinstance(statement_of(edit.site).node, ast.Assign | ast.AugAssign | ast.Return)
    if not is_formula and edit.cost > 1.5:
        return False
    scene, read = search.scene(search.start), names_in(statement_of(edit.site).node)
    held = (node for name in read for node in scene.held.get((edit.site.owner, name), [])[:1])
    return all(isinstance(node, ast.Name) or scene.is_right_step(node) for node in held)


def _reworks_a_right_line(search: Search, cure: Version, edit: Edit) -> bool:
    """Whether it spoils a value that a right answer has, or loads another line's work on it."""
    return _is_right_at(search, search.start, edit) and (
        edit.kind == "missing-step" or not _is_right_at(search, cure, edit)
    )


def _at_its_source(cure: Version, edit: Edit) -> Edit:
    """If the cure just stops using a variable, the slip is in how that variable is worked out."""
    unread = unread_variables(cure.definitions[edit.site.owner])
    if edit.kind == "wrong-variable" and (name := getattr(edit.site.node, "id", "")) in unread:
        say = f"`{name}` does not hold what is needed where you use it."
        return edit._replace(kind="wrong-expression", say=say, at=unread[name])
    return edit


def _overlap(edit: Edit, other: Edit) -> bool:
    """Whether two edits rework the same text, so that neither is a slip on its own."""
    a, b = edit.blamed, other.blamed
    return (
        edit.say != other.say
        and min(edit.cost, other.cost) >= PLAIN
        and (edit.site.owner, a.lineno) == (other.site.owner, b.lineno)
        and max(a.col_offset, b.col_offset) < min(a.end_col_offset, b.end_col_offset)
    )


def _is_right_at(search: Search, version: Version, edit: Edit) -> bool:
    """Whether the line sets a value that a right answer has, and under no other of its names."""
    scene = search.scene(version)
    for site in scene.statements:
        if (site.owner, site.node.lineno) == _line(edit) and isinstance(site.node, ast.Assign):
            value, name = site.node.value, getattr(site.node.targets[0], "id", "")
            history = scene.seen.history(value)
            is_misnamed = history not in scene.reference.named.get(name, {history})
            return bool(names_in(value)) and scene.is_right_step(value) and not is_misnamed
    return False


def _line(edit: Edit) -> tuple[str, int]:
    return edit.site.owner, statement_of(edit.site).node.lineno
