"""Tells a repair from a bypass: an edit that gets the result without the student's own work.

To sort the input before a broken sorting loop passes every case, and explains nothing. So each of
the student's statements is taken out in turn. One that is not missed has been made idle.
"""

import ast
from collections.abc import Hashable, Iterator, Sized
from functools import cached_property
from operator import attrgetter
from typing import Any

from nnlib.exercises.compare import same
from nnlib.exercises.diagnosis.edits import (
    FAR_FETCHED,
    PLAIN,
    UNLIKELY,
    Edit,
    Site,
    is_print,
    is_remark,
)
from nnlib.exercises.diagnosis.grading import Grader, Version
from nnlib.exercises.diagnosis.observing import is_constant, sort_of
from nnlib.exercises.running.program import Program
from nnlib.exercises.running.rewriting import called_name
from nnlib.exercises.running.values import is_data

_LOOP = 3  # an idle loop counts as so many statements
_EXCHANGES = ("wrong-function", "wrong-operator", "wrong-variable", "wrong-test", "wrong-constant")


class Bypasses:
    """Counts what a version of the program leaves idle."""

    def __init__(self, program: Program, grader: Grader, start: Version) -> None:
        self._program, self._grader, self._start = program, grader, start
        self._idle: dict[int, tuple[Version, int]] = {}

    def is_bypass(self, version: Version) -> bool:
        """A small edit may leave one assignment idle, as when a factor is dropped. No more."""
        is_small = all(
            edit.cost < FAR_FETCHED and edit.kind != "missing-step" for edit in version.edits
        )
        if self.idle(version) > is_small:
            return True
        tricks = self._shortens_a_loop, self._changes_input, self.disarms_a_step, self.fits_by_luck
        return version.grade.is_right and any(trick(version) for trick in tricks)

    def fits_by_luck(self, cure: Version) -> bool:
        """Whether it spoils variations of the cases or, for an unlikely edit, mends few of them."""
        after, before = (self._grader.missed(each.definitions) for each in (cure, self._start))
        is_unlikely = any(edit.cost >= UNLIKELY for edit in cure.edits)
        return len(after - before) > 1 or (is_unlikely and len(after) > max(2, len(before) / 2))

    def disarms_a_step(self, cure: Version) -> bool:
        """Whether an exchange leaves a step that does nothing, or that always gives the same.

        To put `max` for `mean` may turn a factor into 1. The slip is then the factor itself.
        """
        steps = [(edit, step) for edit in cure.edits if (step := _step_of(edit))]
        if not steps:
            return False
        values, at_start = (self._grader.values(v.definitions) for v in (cure, self._start))
        for edit, old in steps:
            for new in (node for node in values if _is_in_place_of(node, old)):
                own, parts = values[new], (values.get(p, []) for p in ast.iter_child_nodes(new))
                is_exchanged = edit.kind in ("wrong-function", "wrong-operator")
                if is_exchanged and len(own) > 4 and any(_are_same(own, part) for part in parts):
                    return True
                before = [each for n, each in at_start.items() if _is_in_place_of(n, old)]
                varied = (
                    not all(map(is_constant, before)) if before else isinstance(old, ast.Compare)
                )
                if is_constant(own) and varied:
                    return True
        return False

    def _changes_input(self, cure: Version) -> bool:
        """Whether it writes into an argument that the student took care to leave alone."""

        def writes(version: Version) -> bool:
            runs = self._grader.watched(version.definitions).items()
            return any(is_data(t.case) and not same(run.arguments, t.case) for t, run in runs)

        drops_a_copy = any(edit.kind == "step-too-many" for edit in cure.edits)
        return drops_a_copy and writes(cure) and not writes(self._start)

    def _shortens_a_loop(self, version: Version) -> bool:
        """Whether a loop that went round now has one item, as when it is handed the result."""
        return any(
            rounds <= 1 < self._rounds_at_start.get(key, 0)
            for key, rounds in self._rounds(version).items()
        )

    def _rounds(self, version: Version) -> dict[Hashable, int]:
        """The most items that each `for` loop is given."""
        loops = [site for site in self._statements(version) if isinstance(site.node, ast.For)]
        values = self._grader.values(version.definitions) if loops else {}
        return {
            _key(site): max(_length(items) for items in values[site.node.iter])
            for site in loops
            if site.node.iter in values
        }

    @cached_property
    def _rounds_at_start(self) -> dict[Hashable, int]:
        return self._rounds(self._start)

    def idle(self, version: Version) -> int:
        """How many statements, which had a part in the student's results, now have none.

        In a cure every loop must have a part, even one that an error kept from running before.
        """
        if id(version) not in self._idle:  # what comes after an error cannot be judged
            self._idle[id(version)] = version, 0 if version.grade.raises() else self._count(version)
        return self._idle[id(version)][1]

    def _count(self, version: Version) -> int:
        idle = 0
        for site in self._unmissed(version):
            is_loop = isinstance(site.node, ast.For | ast.While)
            if version.grade.is_right:
                idle += _LOOP if is_loop else _key(site) in self._mattered
            elif is_loop:  # a lesser statement may just not be needed on the probes
                idle += _LOOP * (_key(site) in self._mattered)
        return idle

    @cached_property
    def _mattered(self) -> set[Hashable]:
        unmissed = set(map(_key, self._unmissed(self._start)))
        return set(map(_key, self._statements(self._start))) - unmissed

    def _unmissed(self, version: Version) -> Iterator[Site]:
        for site in self._statements(version):
            without = version.definitions | {site.owner: _without_prints(site.replaced([]))}
            if self._grader.is_unchanged(without, version.grade):
                yield site

    def _statements(self, version: Version) -> Iterator[Site]:
        for name, definition in version.definitions.items():
            for site in Site(name, definition).walk() if name not in self._program.proven else ():
                if isinstance(site.node, ast.stmt) and site.parent and _does_work(site.node):
                    yield site


def _without_prints(definition: ast.FunctionDef) -> ast.FunctionDef:
    """A variable that is only printed has no part in the result."""
    site = next((s for s in Site("", definition).walk() if is_print(s.node)), None)
    return _without_prints(site.replaced([])) if site else definition


def _does_work(statement: ast.stmt) -> bool:
    match statement:
        case ast.While():
            return True
        case ast.For(body=body) | ast.If(body=body):
            return any(map(_does_work, body))
        case ast.Expr():
            return not is_remark(statement) and not is_print(statement)
    return isinstance(statement, ast.Assign | ast.AugAssign | ast.FunctionDef | ast.Return)


def _step_of(edit: Edit) -> Any:
    """The step in which something is exchanged, or else the test or count round the edit."""
    nodes = [site.node for site in (edit.site, *edit.site.ancestors()) if edit.cost > PLAIN]
    if edit.kind in _EXCHANGES:
        return next((n for n in nodes if isinstance(n, ast.Call | ast.BinOp | ast.Compare)), None)
    return next(
        (
            n
            for n in nodes
            if isinstance(n, ast.Compare) or n is edit.site.above and called_name(n) == "len"
        ),
        None,
    )


def _is_in_place_of(new: Any, old: Any) -> bool:
    position = attrgetter("lineno", "col_offset", "end_col_offset")
    return type(new) is type(old) and position(new) == position(old)


def _are_same(values: list[Any], others: list[Any]) -> bool:
    return list(map(sort_of, values)) == list(map(sort_of, others)) and same(values, others)


def _length(items: object) -> int:
    return len(items) if isinstance(items, Sized) and getattr(items, "ndim", 1) > 0 else 2


def _key(site: Site) -> Hashable:
    return site.owner, site.node.lineno, site.node.col_offset
