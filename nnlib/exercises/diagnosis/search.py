"""Looks for the cheapest edits that make a program pass every case.

Each single edit gets a glance first, the likely before the unlikely. If none is a cure, they are
graded, and the search goes on from the versions that came nearest: that pass more cases, reach more
steps of a right answer, or have turned into a listed mistake. Two slips can hide each other, so
that neither edit seems to help. So likely pairs get a glance too.

The budget is counted in work, so every machine finds the same.
"""

import itertools
import math
from collections import Counter
from collections.abc import Iterable, Iterator

from nnlib.exercises.diagnosis.bench import Bench
from nnlib.exercises.diagnosis.bypass import Bypasses
from nnlib.exercises.diagnosis.edits import PLAIN, Edit
from nnlib.exercises.diagnosis.grading import Grader, Version
from nnlib.exercises.diagnosis.pairing import by_sum, twins
from nnlib.exercises.diagnosis.proposing import TIERS, Proposals
from nnlib.exercises.diagnosis.scene import Scene
from nnlib.exercises.diagnosis.switchboard import Switchboard

WORK = 1_800_000
_LONG = 150_000  # of work for the likely edits of a program
_MOST_EDITS = 4
_MARGIN = 0.9  # a cure that costs so much more than the first may still be the likelier
_MOST_CURES = 10
# What is done with a version, in turn: the tier of edits, whether those that are no cure are graded
# and queued, and the promise that the version has lost by then.
_STAGES = ((0, True, 0), (1, False, 0), (2, False, 0.05), (1, True, 0.1), (3, False, 0.2))


class Search:
    """One search. `tried` keeps each version that behaved in a new way."""

    def __init__(self, bench: Bench, grader: Grader) -> None:
        self.bench, self.grader, self.cases = bench, grader, len(grader.small)
        definitions = bench.program.definitions
        self.start = Version(definitions, (), grader.grade(bench.load(definitions)))  # type: ignore[arg-type]
        self.tried = {self.start.grade.behaviour: self.start}
        self.bypasses = Bypasses(bench.program, grader, self.start)
        self._proposals: dict[int, Proposals] = {}
        self._queue: list[tuple[float, Version, int]] = []
        self._visits: Counter[int] = Counter()
        self._singles: list[tuple[float, Edit]] = []  # the student's version's, with their promise
        self._alone: dict[object, Version | None] = {}
        self._raising: set[int] = set()  # the ids of edits that bring a new error

    def repair(self, work: int = WORK) -> list[Version]:
        """The cheapest cures that are found within the budget."""
        cures, limit = self._explore(self.start, 0, work * 0.6), work * 0.6
        if self._least_cost(cures) + _MARGIN / 2 > TIERS[1][0]:
            cures += self._glance(self.start, 1, limit)
        if not cures and (twice := self._in_copied_lines(limit)):
            return self._simplified(twice, self.bench.work + work * 0.15)
        several: list[Version] = []
        # In a long program the unlikely edits are so many that two likely ones must come first.
        if is_long := not cures and self.bench.work > _LONG:
            self._explore(self.start, 1, self.bench.work + work * 0.1)
            several = self._pursue(self.bench.work + work * 0.08)
            limit = self.bench.work + work * (0.15 if several else 0.4)
        if self._least_cost(cures) + _MARGIN / 2 > TIERS[2][0]:
            cures += self._glance(self.start, 2, limit)
        if several:
            return cures + self._simplified(several, self.bench.work + work * 0.15)
        if self._least_cost(cure for cure in cures if not cure.is_vague) < math.inf:
            return cures
        # To rewrite a line shows where the fault is, but smaller edits would say what it is.
        doubtful = cures or self._glance(self.start, 3, self.bench.work + work * 0.1)
        left = min(work - self.bench.work, work * (0.2 if doubtful else 1))
        end = self.bench.work + left

        def share(part: float) -> float:
            return min(end, self.bench.work + left * part)

        if not is_long:
            self._explore(self.start, 1, share(0.3))
        cures = self._pursue(share(0.12)) or self._pairs(share(0.25))
        cures = cures or self._explore(self.start, 2, share(0.2)) or self._pursue(end)
        return doubtful + (cures and self._simplified(cures, self.bench.work + work * 0.15))

    def proposals(self, version: Version) -> Proposals:
        """The edits that could be made to the version."""
        if id(version) not in self._proposals:
            self._proposals[id(version)] = Proposals(self.bench, self.grader, version)
        return self._proposals[id(version)]

    def scene(self, version: Version) -> Scene:
        """What the version computes on the probes."""
        return self.proposals(version).scene

    def _glance(self, version: Version, tier: int, limit: float) -> list[Version]:
        """The cures among the version's edits of one tier."""
        cures: list[Version] = []
        if not self._is_spent(limit):
            board = self.proposals(version).board(tier)
            for i, edit in enumerate(board.edits):
                is_enough = edit.cost > self._least_cost(cures) + _MARGIN
                if is_enough or len(cures) == _MOST_CURES or self._is_spent(limit):
                    break
                if not any(c.edits[-1].remark == edit.remark and self._is_sound(c) for c in cures):
                    cures += self._cure(version, board, i)
        return cures

    def _is_sound(self, cure: Version) -> bool:
        """Whether it holds on the variations too, but for one or two that may be unfair."""
        return len(self.grader.missed(cure.definitions)) <= 2

    def _least_cost(self, cures: Iterable[Version]) -> float:
        """Of the last edit of the sound ones among these cures."""
        return min((c.edits[-1].cost for c in cures if self._is_sound(c)), default=math.inf)

    def _cure(self, version: Version, board: Switchboard, *chosen: int) -> Iterator[Version]:
        """The version with the chosen edits, if that is a cure."""
        edits = [board.edits[i] for i in chosen]
        call = board.load(*chosen)
        passes = self.grader.glance(call, version.grade) if call else None
        if passes is None and len(edits) == 1:
            self._raising.add(id(edits[0]))
        if call and passes and (grade := self.grader.confirmed(call)):
            cure = Version(board.applied(*chosen), (*version.edits, *edits), grade)
            is_wholesale = cure.is_vague and len(cure.edits) > 2
            if not is_wholesale and not self.bypasses.is_bypass(cure):
                yield cure

    def _explore(self, version: Version, tier: int, limit: float) -> list[Version]:
        """Grade the version's edits of one tier, and queue them. Returns any cures."""
        if self._is_spent(limit):
            return []
        board = self.proposals(version).board(tier)
        cures: list[Version] = []
        plain = set()  # the faults that are plain to see, each of which is pursued once
        for i, edit in enumerate(board.edits):
            if self._is_spent(limit) or len(cures) == _MOST_CURES:
                break
            call = None if id(edit) in self._raising else board.load(i)
            if not (grade := call and self.grader.grade(call, version.grade)):
                continue
            if grade.is_right:
                cures += self._cure(version, board, i) if tier == 0 else []
                continue
            new = Version(board.applied(i), (*version.edits, edit), grade)
            if version is self.start:
                self._singles.append((self.promise(new), edit))
            is_new = self.tried.setdefault(grade.behaviour, new) is new
            if edit.cost < PLAIN and edit.remark not in plain:
                plain.add(edit.remark)
                self._enqueue(new, 0)
            elif is_new:
                # A further edit that brings nothing must not ride on the promise of the first.
                is_progress = not version.edits or self.promise(new) > self.promise(version) - 0.1
                self._enqueue(new, 0, doubt=0 if is_progress else 1)
        return cures

    def _enqueue(self, version: Version, stage: int, doubt: float = 0) -> None:
        if stage < len(_STAGES) and len(version.edits) < _MOST_EDITS:
            self._queue.append((self.promise(version) - _STAGES[stage][2] - doubt, version, stage))

    def _pursue(self, limit: float) -> list[Version]:
        """Go on from the most promising versions. A first edit loses promise with each failure."""
        while self._queue and not self._is_spent(limit):
            promises = [p - 0.18 * self._visits[id(v.edits[0])] for p, v, _ in self._queue]
            _, version, stage = self._queue.pop(promises.index(max(promises)))
            self._visits[id(version.edits[0])] += stage > 0
            if stage == 0 and self.bypasses.is_bypass(version):
                continue
            tier, is_graded, _ = _STAGES[stage]
            step = self._explore if is_graded else self._glance
            if cures := step(version, tier, limit + WORK / 20):  # a stage that is begun may end
                return cures
            self._enqueue(version, stage + 1)
        return []

    def _in_copied_lines(self, limit: float) -> list[Version]:
        """The cures that make one likely edit in two lines of the same build."""
        cures: list[Version] = []
        for tier in (0, 1) if not self._is_spent(limit) else ():
            board = self.proposals(self.start).board(tier)
            for pair in twins(board.edits, in_copies=True):
                if (
                    board.are_apart(*pair)
                    and len(cures) < _MOST_CURES / 2
                    and not self._is_spent(limit)
                ):
                    cures += self._cure(self.start, board, *pair)
        return cures

    def _pairs(self, limit: float) -> list[Version]:
        """The cures among two edits of the student's version, the likeliest pairs first."""
        if self._is_spent(limit):
            return []
        ranked = sorted(self._singles, key=lambda single: single[1].cost - single[0])[:250]
        board = Switchboard(self.bench, self.start.definitions, [edit for _, edit in ranked])
        cures: list[Version] = []
        likely = by_sum([edit.cost - promise for promise, edit in ranked])
        for pair in itertools.chain(twins(board.edits), likely):
            if self._is_spent(limit) or len(cures) == _MOST_CURES:
                break
            if board.are_apart(*pair):
                cures += self._cure(self.start, board, *pair)
                limit = min(limit, self.bench.work + WORK / 40) if cures else limit
        return cures

    def promise(self, version: Version) -> float:
        """How much nearer to right the version is than the student's, less what that cost."""
        grade, before = version.grade, self.start.grade
        promise = 1.5 * (grade.nearness - before.nearness) - 0.12 * version.cost
        if grade.passed is not None and before.passed is not None:
            gained, lost = len(grade.passed - before.passed), len(before.passed - grade.passed)
            promise += (gained - 2 * lost) / self.cases
        if not any(edit.kind in ("wrong-expression", "missing-step") for edit in version.edits):
            promise += 0.2 * min(len(grade.steps - before.steps), 4)
        promise += 0.2 * (before.raises() and not grade.raises())
        promise += 0.4 * any(edit.kind == "unused-variable" for edit in version.edits)
        promise -= 0.15 * min(len(before.steps - grade.steps), 4)
        promise += 0.5 * sum(edit.cost < PLAIN for edit in version.edits)
        return promise + (0.6 if grade.mistake and grade.mistake is not before.mistake else 0)

    def half_cures(self) -> list[Version]:
        """Where no cure was found, the single edits that came nearest."""
        singles = [v for v in self.tried.values() if len(v.edits) == 1 and self.promise(v) > 0]
        nearest = sorted(singles, key=self.promise, reverse=True)[:4]
        return [version for version in nearest if not self.bypasses.is_bypass(version)]

    def alone(self, edit: Edit) -> Version | None:
        """The student's version with only this edit of a cure, if it can be made there."""
        if edit.remark not in self._alone:
            self._alone[edit.remark] = self._again(self.start, edit)
        return self._alone[edit.remark]

    def _simplified(self, cures: list[Version], limit: float) -> list[Version]:
        """Add the cures that leave out or replace an edit, for it may have been a detour."""
        cure = min(cures, key=lambda each: each.cost)
        edits = cure.edits
        if len(edits) == 1:
            return cures
        choices = [edits[:i] + edits[i + 1 :] for i, e in enumerate(edits) if e.cost >= PLAIN]
        detours = [(e,) for e in edits[:0:-1] if len(edits) > 2 and edits[0].cost >= PLAIN]
        for kept in detours + choices:
            version: Version | None = self.start
            for edit in kept:
                version = None if self._is_spent(limit) else version and self._again(version, edit)
            if not version:
                continue
            if version.grade.is_right:
                others = [] if self.bypasses.is_bypass(version) else [version]
            else:
                others = self._glance(version, 0, limit) or self._glance(version, 1, limit)
            cures = cures + others
            if any(other.cost < cure.cost - 0.01 for other in others):
                return self._simplified(cures, limit)
        return cures

    def _again(self, version: Version, edit: Edit) -> Version | None:
        """Make the same edit on another version."""
        tier = next(i for i, (_, high) in enumerate(TIERS) if edit.cost < high)
        edits = self.proposals(version).edits(tier)
        alike = [other for other in edits if other.remark == edit.remark]
        board, versions = Switchboard(self.bench, version.definitions, alike[:12]), []
        for i, other in enumerate(board.edits):
            if (call := board.load(i)) and (grade := self.grader.grade(call)):
                versions.append(Version(board.applied(i), (*version.edits, other), grade))
        return max(versions, key=lambda v: (v.grade.is_right, self.promise(v)), default=None)

    def _is_spent(self, limit: float) -> bool:
        return self.bench.work > limit or self.bench.is_late()
