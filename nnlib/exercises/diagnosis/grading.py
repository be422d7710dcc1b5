"""How near a changed program is to being right, so that the search knows which to pursue."""

import ast
import pickle
from collections import Counter
from collections.abc import Hashable
from itertools import pairwise
from typing import Any, NamedTuple

from nnlib.exercises.compare import same, shape_of
from nnlib.exercises.diagnosis.bench import Bench, Call, Run, steps_for
from nnlib.exercises.diagnosis.edits import Edit
from nnlib.exercises.diagnosis.named import gives, trials_of_mistakes
from nnlib.exercises.diagnosis.observing import mark
from nnlib.exercises.diagnosis.reference import Reference
from nnlib.exercises.diagnosis.variations import FRESH_SEEDS, variations
from nnlib.exercises.records import Code, Mistake
from nnlib.exercises.running import Outcome
from nnlib.exercises.running.meter import Halt
from nnlib.exercises.running.program import Definitions
from nnlib.exercises.running.values import size_of
from nnlib.exercises.trials import Trial, answer_key, is_right

_SMALL = 150  # numbers in a case that is quick to run


class Grade(NamedTuple):
    """What a version of the program achieves."""

    nearness: float  # over the probes, from 0 for an error to 1 for right results
    passed: frozenset[int] | None  # the small cases that it passes, where they were all run
    steps: frozenset[ast.AST]  # of the right answers, whose values it reaches
    mistake: Mistake | None  # the listed one whose results it gives
    results: tuple[Hashable, ...]  # on each probe: the mark of its value, or its error's type
    is_right: bool

    @property
    def behaviour(self) -> Hashable:
        """Equal for versions that the search has no reason to tell apart."""
        return self.results, self.steps, self.passed, self.nearness

    def raises(self, probes: int | None = None) -> bool:
        """Whether it raises on one of the first so many probes."""
        return any(isinstance(result, type) for result in self.results[:probes])


class Version(NamedTuple):
    """The program after some edits."""

    definitions: Definitions
    edits: tuple[Edit, ...]
    grade: Grade

    @property
    def cost(self) -> float:
        """How unlikely it is that these edits are what the student got wrong."""
        return sum(edit.cost + 0.3 for edit in self.edits)

    @property
    def is_vague(self) -> bool:
        """Whether one of its edits is."""
        return any(edit.is_vague for edit in self.edits)


class Grader:
    """Grades versions of a program on a few `probes`, and on all cases only if that is worth it."""

    def __init__(self, exercise: Code, bench: Bench, trials: list[Trial], seed: int) -> None:
        self._exercise, self._bench = exercise, bench
        unrun = answer_key(exercise, seed)[len(trials) :]
        self._trials = [*trials, *(Trial(*pair, Outcome(), False) for pair in unrun)]
        failing = [i for i, trial in enumerate(trials) if not trial.passed]
        sizes = (size_of(trial.case) for trial in self._trials)
        self.small = [i for i, size in enumerate(sizes) if size <= _SMALL or i == failing[0]]
        self._probes = self._chosen([i for i in failing if i in self.small])
        self.probes = [trials[i] for i in self._probes]
        others = [self._trials[i] for i in self.small if i not in self._probes]
        self._in_turn = [*self.probes, *others]
        self.reference = Reference(exercise, self.probes)
        self._known: dict[tuple[Trial, Hashable], float] = {}
        self._partly: dict[Hashable, frozenset[int]] = {}  # cases passed, by results on the probes
        self._mistakes: dict[Hashable, Mistake | None] = {}
        self._missed: dict[Hashable, set[Trial]] = {}
        self._watched: dict[Hashable, dict[Trial, Run]] = {}
        self._values: dict[Hashable, dict[ast.AST, list[Any]]] = {}
        self._steps = {trial: steps_for(trial) for trial in self._trials}
        self._listed = {
            tuple(mark(known[i].got.value) for i in self._probes): (mistake, known)
            for mistake, known in trials_of_mistakes(exercise, seed)
            if len(known) == len(self._trials)
        }

    def is_cut_short(self, grade: Grade) -> bool:
        """Whether the tighter limits on changed code stop what the student's call got through."""
        pairs = zip(grade.results, self.probes, strict=True)
        return any(result is Halt and not probe.got.halted for result, probe in pairs)

    def _chosen(self, failing: list[int]) -> list[int]:
        """The smallest failure of each kind, and one that is large enough to have no accidents."""
        outcomes = ((i, self._trials[i].got) for i in reversed(failing))
        kinds = {(got.place, got.value is None): i for i, got in outcomes}
        return sorted({*sorted(kinds.values())[:2], failing[min(len(failing) // 2, 6)]})

    def glance(self, call: Call, before: Grade) -> bool | None:
        """Whether it passes the small cases. None if it raises on a probe, and `before` did not."""
        for i, trial in enumerate(self._in_turn):
            run = self._run(call, trial)
            if run.error or not is_right(self._exercise, run.value, trial.expected, trial.case):
                if i > 1:  # the smallest stays first. What caught this one may catch the next
                    self._in_turn.insert(1, self._in_turn.pop(i))
                return None if run.error and trial in self.probes and not before.raises() else False
        return True

    def grade(self, call: Call, before: Grade | None = None) -> Grade | None:
        """None if it raises where the version `before` did not."""
        runs = []
        for i, probe in enumerate(self.probes):
            runs.append(self._run(call, probe))
            if runs[-1].error and before and not before.raises(i + 1):
                return None
        nearness = [self._nearness(*pair) for pair in zip(runs, self.probes, strict=True)]
        results = tuple(map(_result, runs))
        steps = self.reference.reached(runs[-1].seen)
        if before is None or min(nearness) == 1:
            passed: frozenset[int] | None = self._passed(call)
        elif max(nearness) == 1 and results not in self._partly:
            passed = self._partly[results] = self._passed(call)
        else:
            passed = self._partly.get(results) if 1 in nearness else None
        is_cure = (
            min(nearness) == 1 and len(passed or ()) == len(self.small) and self._is_confirmed(call)
        )
        if not is_cure and (results, steps) not in self._mistakes:
            self._mistakes[results, steps] = self._mistake(call, results)
        mistake = None if is_cure else self._mistakes[results, steps]
        return Grade(sum(nearness) / len(runs), passed, steps, mistake, results, is_cure)

    def confirmed(self, call: Call) -> Grade | None:
        """The grade of a version that passed its `glance`, if it passes all other cases too."""
        if not self._is_confirmed(call):
            return None
        runs = [self._run(call, probe) for probe in self.probes]
        steps, results = self.reference.reached(runs[-1].seen), tuple(map(_result, runs))
        return Grade(1, frozenset(self.small), steps, None, results, is_right=True)

    def is_unchanged(self, definitions: Definitions, grade: Grade) -> bool:
        """Whether these definitions do on the small cases what earned that grade."""
        try:
            call = self._bench.load(definitions)
        except SyntaxError:
            return False
        if not grade.is_right:
            runs = (self._run(call, probe) for probe in self.probes)
            return all(
                _result(run) == known for run, known in zip(runs, grade.results, strict=True)
            )
        trials = (self._trials[i] for i in (*self._probes, *self.small))
        return all(self._nearness(self._run(call, t), t) == 1 for t in trials)

    def missed(self, definitions: Definitions) -> set[Trial]:
        """The `variations` of the cases on which the definitions differ from the solution."""
        key, trials = tuple(definitions.values()), variations(self._exercise)
        if trials and key not in self._missed:
            call, steps = self._bench.load(definitions), max(self._steps[t] for t in self.probes)
            runs = ((call(trial.case, steps + steps_for(trial)), trial) for trial in trials)
            self._missed[key] = {trial for run, trial in runs if self._nearness(run, trial) < 1}
        return self._missed.get(key, set())

    def watched(self, definitions: Definitions) -> dict[Trial, Run]:
        """The run of each small case, with every value of every expression."""
        if (key := tuple(definitions.values())) not in self._watched:
            call = self._bench.load(definitions, closely=True)
            trials = (self._trials[i] for i in self.small)
            self._watched[key] = {trial: self._run(call, trial) for trial in trials}
        return self._watched[key]

    def values(self, definitions: Definitions) -> dict[ast.AST, list[Any]]:
        """What each expression gives on the small cases."""
        if (key := tuple(definitions.values())) not in self._values:
            values = self._values[key] = {}
            for run in self.watched(definitions).values():
                for node, value in run.seen:
                    values.setdefault(node, []).append(value)
        return self._values[key]

    def _run(self, call: Call, trial: Trial) -> Run:
        return call(trial.case, self._steps[trial])

    def _nearness(self, run: Run, trial: Trial) -> float:
        if run.error:
            return min(len(run.seen), 20) / 200  # the later, the better
        try:
            key = trial, pickle.dumps(run.value)
        except Exception:  # a generator, say
            return 0.15
        if key not in self._known:
            self._bench.work += 40
            self._known[key] = self._nearness_of(run.value, trial)
        return self._known[key]

    def _nearness_of(self, got: Any, trial: Trial) -> float:
        expected = trial.expected
        if is_right(self._exercise, got, expected, trial.case):
            return 1
        both_have_parts = isinstance(expected, tuple) and isinstance(got, tuple | list)
        if both_have_parts and len(got) == len(expected) > 0:
            return 0.3 + 0.6 * sum(map(_likeness, got, expected)) / len(expected)
        return 0.15 if got is None else 0.25 + 0.6 * _likeness(got, expected)

    def _passed(self, call: Call) -> frozenset[int]:
        """The small cases that it passes, until it has plainly done more harm than good."""
        passed, harm = set(), 0
        for i in self.small:
            trial = self._trials[i]
            run = self._run(call, trial)
            if self._nearness(run, trial) == 1:
                passed.add(i)
            elif (harm := harm + (trial.passed or isinstance(run.error, Halt))) > 3:
                break
        return frozenset(passed)

    def _is_confirmed(self, call: Call) -> bool:
        """Whether it passes the large cases too, and cases that played no part in finding it."""
        cases = [(t.case, t.expected) for i, t in enumerate(self._trials) if i not in self.small]
        for seed in FRESH_SEEDS:
            cases += [p for p in answer_key(self._exercise, seed) if size_of(p[0]) <= _SMALL]
        more = 20_000 + max(self._steps.values())
        runs = ((call(case, more), expected, case) for case, expected in cases)
        return all(
            not run.error and is_right(self._exercise, run.value, *key) for run, *key in runs
        )

    def _mistake(self, call: Call, results: tuple[Any, ...]) -> Mistake | None:
        if results not in self._listed or None in results:
            return None
        mistake, known = self._listed[results]
        for i in self.small:
            run = self._run(call, self._trials[i])
            if run.error or not gives(self._exercise, known[i], run.value):
                return None
        return mistake


def _result(run: Run) -> Any:
    return type(run.error) if run.error else mark(run.value)


def _likeness(got: Any, expected: Any) -> float:
    """1 for the same value, and less for one of the same shape, or with some of the same items."""
    if same(got, expected):
        return 1
    likeness = 0.3 * (shape_of(got) == shape_of(expected) and "nan" not in str(mark(got)))
    own, wanted = _items(got), _items(expected)
    return likeness + 0.5 * (own & wanted).total() / max(own.total(), wanted.total(), 1)


def _items(value: Any) -> Counter[Hashable]:
    """The parts by which two values are alike: items, their own items, or pairs of characters."""
    if isinstance(value, str):
        return Counter([*value[:40], *pairwise(f"^{value[:40]}$")])
    if isinstance(value, dict):
        value = [*value, *value.items()]
    if not isinstance(value, list | tuple) and getattr(value, "ndim", 0) != 1:
        return Counter()
    inner = (_items(item) for item in value[:4] if isinstance(item, list | tuple | str))
    return sum(inner, Counter(map(mark, value[:12])))
