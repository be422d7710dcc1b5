"""Weighs the evidence about a wrong function, and chooses what the student is told.

A wrong diagnosis is worse than none. So what is proved comes first, and a guess is never made.
"""

import ast
import gc
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from dataclasses import replace
from io import StringIO
from typing import Any, NamedTuple

from nnlib.exercises.diagnosis import plain_checks, repairing
from nnlib.exercises.diagnosis.bench import Bench
from nnlib.exercises.diagnosis.blame import likeliest
from nnlib.exercises.diagnosis.failures import failure
from nnlib.exercises.diagnosis.finding import Finding
from nnlib.exercises.diagnosis.grading import Grader
from nnlib.exercises.diagnosis.isolation import is_isolated
from nnlib.exercises.diagnosis.named import closest_mistake
from nnlib.exercises.diagnosis.search import WORK, Search
from nnlib.exercises.diagnosis.symptoms import symptom, wrong_form
from nnlib.exercises.records import Code
from nnlib.exercises.running.calling import quiet
from nnlib.exercises.running.program import Place, Program
from nnlib.exercises.trials import Trial

_log = logging.getLogger(__name__)

SECONDS = 1.5  # of processor time for verdict and search together: the backstop behind `WORK`

# Slips of Python. One of these can give the results of a listed mistake, whose message would then
# ask for what the student has already written.
_SLIPS = {
    *("reads-notebook-variable", "unknown-name", "result-thrown-away", "keeps-none", "overwrites"),
    *("return-in-loop", "inside-the-loop", "outside-the-loop", "wrong-indent", "line-too-many"),
    *("wrong-size", "wrong-variable", "missing-copy", "changes-in-place", "brackets", "not-whole"),
    "not-updated",
}
_UNKNOWN = Finding(
    "", "Your function gives another result on this input. Try it by hand, line by line."
)


def explain(
    exercise: Code,
    function: Any,
    program: Program | None,
    trials: list[Trial],
    seed: int,
    began: float,
) -> Finding:
    """Why the function failed some of these trials, which `began` at that processor time."""
    first = next(trial for trial in trials if not trial.passed)
    halt = failure(trials[-1]) if trials[-1].got.halted else None
    if halt and halt.kind in ("ready-made", "waits-for-input"):
        return halt
    raising = next((trial for trial in trials if trial.got.error), None)
    raised = failure(raising, program.proven if program else ()) if raising else None
    with quiet(), redirect_stdout(StringIO()), _without_collecting():
        match = None if halt else closest_mistake(exercise, trials, seed)
        named = match and Finding(match.mistake.kind, match.mistake.message, trial=match.trial)
        if named and match and match.mistake.answer is function:
            return named
        form = None if first.got.error else wrong_form(exercise, trials)
        is_of_type = form and form.kind in ("not-whole", "wrong-type")
        work = WORK // 3 if halt or named or is_of_type else WORK  # these say much already
        found = _searched(exercise, program, trials, seed, work, began + SECONDS)
        cure = found.cure if found.repaired else None
        if stop := halt or (raised and raised.kind == "endless-recursion" and raised):
            return _with_cause(stop, cure or found.evident)
        if form and is_of_type:  # which says more than an edit could
            finding = replace(form, places=_sure_places(cure))
        elif cure:
            is_idea = match and match.share == 1 and cure.kind not in _SLIPS and not first.got.error
            is_named = is_idea or cure.kind == "wrong-expression"
            finding = (is_named and named) or _with_symptom(cure, raised, exercise, trials)
        else:
            finding = (
                plain_checks.notebook_variable(function, program)
                or found.evident
                or (program and plain_checks.return_in_loop(program))
                or (named if match and match.share == 1 else form or named)
                or (found.cure and _with_symptom(found.cure, raised, exercise, trials))
                or raised
                or (program and plain_checks.unused_argument(exercise, program, first))
                or (program and plain_checks.unused_variable(program))
                or (program and plain_checks.stops_early(program, trials))
                or _joined(symptom(exercise, trials), found.branch)
                or _if_placed(plain_checks.changed_argument(exercise, trials, program))
                or _UNKNOWN
            )
    places = _sure_places(cure) if finding is named else finding.places
    return replace(finding, places=places or _only_line(program), repaired=found.repaired)


class _Found(NamedTuple):
    """What came of running changed code."""

    cure: Finding | None = None  # or half of one, where nothing was `repaired`
    repaired: str | None = None  # even by a cure that is too doubtful to be told
    evident: Finding | None = None
    branch: Finding | None = None


def _searched(
    exercise: Code, program: Program | None, trials: list[Trial], seed: int, work: int, end: float
) -> _Found:
    found = _Found()
    if not program or not is_isolated(program):
        return found
    try:
        bench = Bench(program, end)
        search = Search(bench, Grader(exercise, bench, trials, seed))
        if search.grader.is_cut_short(search.start.grade):
            return found
        if not (cures := search.repair(work)):
            found = _Found(evident=repairing.evident(program, search))
        if not cures and not trials[-1].got.halted:  # all values of an endless loop are too many
            evident = found.evident or repairing.never_runs(program, search)
            found = _Found(evident=evident, branch=repairing.only_when_wrong(program, search))
            cures = search.half_cures()
        if cures:
            cure = repairing.cured(program, likeliest(search, cures))
            found = found._replace(cure=_if_placed(cure), repaired=cure.repaired)
    except Exception:  # changed code can make any value at all, and the verdict must still come
        _log.debug("The search for a repair failed.", exc_info=True)
    return found


def _sure_places(cure: Finding | None) -> Sequence[Place]:
    """The line to show under words that are not the cure's own."""
    return cure.places if cure and cure.is_sure else ()


def _with_symptom(
    cure: Finding, raised: Finding | None, exercise: Code, trials: list[Trial]
) -> Finding:
    """A cure that has only a line to tell, after the error on that line or the results' pattern."""
    if cure.kind != "wrong-expression" or (raised and raised.places != cure.places):
        return cure
    what = raised or symptom(exercise, trials)
    return replace(cure, message=f"{what.message} {cure.message}") if what else cure


def _with_cause(stop: Finding, cause: Finding | None) -> Finding:
    """What is said of a call that would not end, with its cause where one was found."""
    if cause is None:
        return stop
    elsewhere = set(cause.places) - set(stop.places) if len(set(cause.places)) == 1 else ()
    where = "".join(f"**Line {place.number}:** " for place in elsewhere)
    message = f"{stop.message.partition('. ')[0].rstrip('.')}. {where}{cause.message}"
    places = [*stop.places, *cause.places]
    return replace(stop, message=message, places=places, repaired=cause.repaired)


def _if_placed(finding: Finding | None) -> Finding | None:
    return finding if finding and finding.places else None


def _joined(what: Finding | None, where: Finding | None) -> Finding | None:
    if what and where:
        return replace(what, message=f"{what.message} {where.message}", places=where.places)
    return what or where


def _only_line(program: Program | None) -> list[Place]:
    """Where the whole program is one `return`, that line."""
    if not program or len(program.definitions) > 1:
        return []
    body = [s for s in program.definitions[program.name].body if not isinstance(s, ast.Expr)]
    is_one = len(body) == 1 and isinstance(body[0], ast.Return)
    return [program.place(program.name, body[0])] if is_one else []


@contextmanager
def _without_collecting() -> Iterator[None]:
    """The search makes many small objects, and each collection would walk the whole notebook."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
