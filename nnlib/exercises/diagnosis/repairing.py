"""Turns what the search came upon into a finding."""

import ast
import linecache
from collections.abc import Sized

from nnlib.exercises.diagnosis.blame import VAGUE, Blame
from nnlib.exercises.diagnosis.edits import PLAIN, Edit
from nnlib.exercises.diagnosis.finding import Finding
from nnlib.exercises.diagnosis.search import Search
from nnlib.exercises.running.program import Definitions, Place, Program
from nnlib.exercises.running.rewriting import altered
from nnlib.exercises.running.values import size_of

_LONGEST_QUOTE = 60
_EVIDENT = 0.5  # an edit that costs less mends a fault wherever it changes the results
MORE = "There may be more to mend, so check again once you have."


def cured(program: Program, blame: Blame) -> Finding:
    """The finding of a cure, or of half of one. It has no place if nothing can be told."""
    repaired = _source(program, blame.cure.definitions) if blame.cure.grade.is_right else None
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
    message += f" {MORE}" if len(edits) < len(blame.cure.edits) or not repaired else ""
    kind = min(edits, key=lambda edit: edit.say == VAGUE).kind
    return Finding(kind, message, places, repaired=repaired, is_sure=blame.is_sure)


def evident(program: Program, search: Search) -> Finding | None:
    """A fault that is plain to see, though to mend it is not enough."""
    edits = [edit for edit in search.proposals(search.start).edits(0) if edit.cost == 0]
    singles = (each for each in search.tried.values() if len(each.edits) == 1)
    changing = (v.edits[0] for v in singles if v.grade.results != search.start.grade.results)
    edits += [e for e in changing if e.cost < _EVIDENT and e.kind != "reads-notebook-variable"]
    return _finding(program, edits[0]) if edits else None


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
