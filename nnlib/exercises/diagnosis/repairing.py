"""Turns what the search came upon into a finding."""

import ast
import linecache
from collections.abc import Sized

from nnlib.exercises.diagnosis.blame import VAGUE, Blame
from nnlib.exercises.diagnosis.edits import PLAIN, Edit, statement_of
from nnlib.exercises.diagnosis.finding import Finding
from nnlib.exercises.diagnosis.grading import Version
from nnlib.exercises.diagnosis.scene import Scene
from nnlib.exercises.diagnosis.search import Search
from nnlib.exercises.diagnosis.signs import is_right_at
from nnlib.exercises.running.program import Definitions, Place, Program
from nnlib.exercises.running.rewriting import altered
from nnlib.exercises.running.values import size_of

_LONGEST_QUOTE = 60
MORE = "There may be more to mend, so check again once you have."


def cured(program: Program, blame: Blame) -> Finding:
    """The finding of a version that passes every case. It has no place if nothing can be told."""
    repaired = _source(program, blame.cure.definitions)
    if not blame.told:
        return Finding("", "", repaired=repaired)
    precise = {edit.line for edit in blame.told if edit.say != VAGUE}
    edits = [edit for edit in blame.told if edit.say != VAGUE or edit.line not in precise]
    edits.sort(key=lambda edit: (edit.cost > PLAIN, _place(program, edit).number))
    places = [_place(program, edit) for edit in edits]
    sayings = dict.fromkeys(zip(places, (said(program, edit) for edit in edits), strict=True))
    if len(set(places)) > 1:
        each = (f"**Line {place.number}:** {say}" for place, say in sayings)
        message = "There is more than one slip. " + " ".join(each)
    else:
        message = "This line needs more than one change. " if len(sayings) > 1 else ""
        message += " ".join(say for _, say in sayings)
    message += f" {MORE}" if len(edits) < len(blame.cure.edits) else ""
    kind = min(edits, key=lambda edit: edit.say == VAGUE).kind
    return Finding(kind, message, places, repaired=repaired, is_sure=blame.is_sure)


def evident(program: Program, search: Search) -> Finding | None:
    """A fault that is plain to see, though to mend it is not enough."""
    edits = [edit for edit in search.proposals(search.start).edits(0) if edit.cost == 0]
    singles = (each for each in search.tried.values() if len(each.edits) == 1)
    changing = (v.edits[0] for v in singles if v.grade.results != search.start.grade.results)
    edits += [e for e in changing if e.cost < 0.5 and e.kind != "reads-notebook-variable"]
    return _finding(program, edits[0]) if edits else None


def half_cured(program: Program, search: Search) -> Finding | None:
    """A likely edit that leaves a listed mistake, or mends many failures and spoils nothing."""
    start = search.start.grade
    before = start.passed or frozenset()
    for version in _most_promising(search):
        grade, (edit,) = version.grade, version.edits
        gained = len(grade.passed - before) if grade.passed and grade.passed > before else 0
        is_no_worse = grade.steps >= start.steps and grade.nearness >= start.nearness
        is_listed = grade.mistake and is_no_worse and edit.cost < 1.25
        share = 0.7 if start.raises() or edit.cost > 1.4 else 0.4  # an error is easily hushed
        mends_many = gained >= max(3, share * (search.cases - len(before)))
        tricks = (
            search.bypasses.is_bypass,
            search.bypasses.disarms_a_step,
            search.bypasses.fits_by_luck,
        )
        if (is_listed or mends_many) and not any(trick(version) for trick in tricks):
            return _finding(program, edit)
    return None


def first_astray(program: Program, search: Search) -> Finding | None:
    """The first line whose value is no step of a right answer, and becomes one by a likely edit."""
    found = [
        version.edits[0]
        for version in _most_promising(search)
        if version.grade.steps > search.start.grade.steps
        and version.edits[0].kind != "missing-step"
        and isinstance(version.edits[0].site.node, ast.expr)
        and is_right_at(search, version, version.edits[0])
        and not is_right_at(search, search.start, version.edits[0])
        and not _holds_right_rows(search.scene(search.start), version.edits[0])
    ]
    if not found:
        return None
    message = (
        "This is the first line whose value is no step of the right answers that I know, and a "
        "small change would make it one. Begin here, but there may be more to mend."
    )
    return Finding("goes-astray", message, [min(_place(program, edit) for edit in found)])


def _holds_right_rows(scene: Scene, edit: Edit) -> bool:
    """Whether the line makes at once, as a table, what a right answer makes row by row."""
    node = statement_of(edit.site).node.value
    table = scene.seen.values.get(node, [None])[-1]
    rows = [(node, row) for row in table] if getattr(table, "ndim", 0) > 1 else []
    return bool(scene.reference.reached(rows))


def never_runs(program: Program, search: Search) -> Finding | None:
    """A loop that has nothing to run over on any case."""
    values = search.grader.values(program.definitions)
    for site in search.scene(search.start).expressions:
        given = values.get(site.node, []) if site.field == "iter" else []
        if len(given) >= 3 and all(
            isinstance(each, Sized) and size_of(each) == 0 for each in given
        ):
            message = (
                "{it} is empty on every case when this line is reached, so its loop never runs."
            )
            return _finding(program, Edit(0, "loop-never-runs", message, site, None))
    return None


def only_when_wrong(program: Program, search: Search) -> Finding | None:
    """The first line that the smallest failing case reaches, and that no passing case does."""
    reached = [
        (trial, {node for node, _ in run.seen})
        for trial, run in search.grader.watched(program.definitions).items()
    ]
    passing = [nodes for trial, nodes in reached if trial.passed]
    failing = next(nodes for trial, nodes in reached if not trial.passed).difference(*passing)
    for site in search.scene(search.start).statements if len(passing) >= 3 else ():
        if getattr(site.node, "value", None) in failing:
            message = (
                "Your function is wrong on every case that gets to this line. Look at the line, "
                "and at the test that leads to it."
            )
            return Finding("wrong-branch", message, [program.place(site.owner, site.node)])
    return None


def _most_promising(search: Search) -> list[Version]:
    singles = [v for v in search.tried.values() if len(v.edits) == 1 and v.edits[0].cost < 2]
    return sorted(singles, key=search.promise, reverse=True)[:5]


def _finding(program: Program, edit: Edit) -> Finding:
    return Finding(edit.kind, f"{said(program, edit)} {MORE}", [_place(program, edit)])


def _place(program: Program, edit: Edit) -> Place:
    return program.place(edit.site.owner, edit.blamed)


def said(program: Program, edit: Edit) -> str:
    """The edit's words, with a quotation that is always the student's own text."""
    text = " ".join(program.text(edit.site.owner, edit.blamed).replace("`", "'").split())
    if len(text) > _LONGEST_QUOTE:
        text = f"{text[: _LONGEST_QUOTE // 2]} ... {text[-_LONGEST_QUOTE // 3 :]}"
    return edit.say.replace("{it}", f"`{text}`")


def _source(program: Program, definitions: Definitions) -> str:
    """The function, after any helper that was changed. Unchanged lines keep their spelling."""
    names = [
        n for n in definitions if n == program.name or definitions[n] is not program.definitions[n]
    ]
    sources = []
    for name in names[::-1]:
        spellings = _spellings(program, name)
        lines = ast.unparse(
            ast.fix_missing_locations(altered(definitions[name], name=name, decorator_list=[]))
        ).splitlines()
        sources.append(
            "\n".join(
                line.replace(line.strip(), spellings.get(line.strip(), line.strip()))
                for line in lines
            )
        )
    return "\n\n\n".join(sources) + "\n"


def _spellings(program: Program, name: str) -> dict[str, str]:
    """For each line of the function as `ast.unparse` writes it, the student's own."""
    spellings = {}
    file = program.functions[name].__code__.co_filename
    for node in ast.walk(program.definitions[name]):
        if isinstance(node, ast.stmt):
            own, ours = (
                linecache.getline(file, node.lineno).strip(),
                ast.unparse(node).splitlines()[0],
            )
            try:
                if (
                    ast.unparse(
                        ast.parse(f"{own}\n pass" if ours.endswith(":") else own)
                    ).removesuffix("\n    pass")
                    == ours
                ):
                    spellings[ours] = own
            except SyntaxError:  # part of a longer statement
                continue
    return spellings
