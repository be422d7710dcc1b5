"""The steps of the right answers: their expressions, and the values that those take."""

import ast
from collections.abc import Hashable
from functools import cached_property
from typing import NamedTuple

from nnlib.exercises.diagnosis.bench import Bench, Seen
from nnlib.exercises.diagnosis.isolation import is_isolated
from nnlib.exercises.diagnosis.observing import Observation, is_telling, mark, marks_within
from nnlib.exercises.records import Code
from nnlib.exercises.running.program import Program, read_program
from nnlib.exercises.running.rewriting import called_name
from nnlib.exercises.trials import Trial


class Answer(NamedTuple):
    """One right answer, as it ran on the probes."""

    program: Program
    seen: Observation


class Reference:
    """The solution and the `also_right` answers, as far as they have source."""

    def __init__(self, exercise: Code, probes: list[Trial]) -> None:
        self.answers: list[Answer] = []
        self.histories: set[Hashable] = set()
        self.result = tuple((i, mark(probe.expected)) for i, probe in enumerate(probes))
        self.named: dict[str, set[Hashable]] = {}  # the histories of the solution's variables
        self._steps: dict[Hashable, ast.AST] = {}  # on the last probe, which is the largest
        for function in (exercise.solution, *exercise.also_right):
            if (program := read_program(function)) and is_isolated(program):
                call = Bench(program).load(program.definitions, closely=True)
                runs = [call(probe.case, 100_000) for probe in probes]
                seen = Observation(runs)
                self.answers.append(Answer(program, seen))
                self.histories |= set(map(seen.history, seen.values)) - {None}
                for node in seen.values if function is exercise.solution else ():
                    if isinstance(node, ast.Name):
                        self.named.setdefault(node.id, set()).add(seen.history(node))
                for node, value in runs[-1].seen[:400]:
                    if not isinstance(node, ast.Name | ast.Constant):
                        for marked in filter(is_telling, marks_within(value)):
                            self._steps.setdefault(marked, node)

    @cached_property
    def has_fractions(self) -> bool:
        """Whether a right answer meets floats or arrays. If not, a root is out of place."""
        sorts = (answer.seen.sorts(node) for answer in self.answers for node in answer.seen.values)
        return not self.answers or any(each & {"real", "array"} for each in sorts)

    @property
    def data(self) -> str:
        """What the exercise works on, in a word."""
        return "arrays" if self.has_fractions else "lists"

    @property
    def trees(self) -> list[ast.FunctionDef]:
        """The definitions of all the right answers."""
        return [tree for answer in self.answers for tree in answer.program.definitions.values()]

    @cached_property
    def has_sorting(self) -> bool:
        """Whether a right answer sorts. If not, a repair that sorts does the exercise's work."""
        return not self.answers or any("sort" in name for name in self.calls)

    @cached_property
    def calls(self) -> set[str]:
        """The names of what the right answers call."""
        return {called_name(node) for answer in self.answers for node in answer.seen.values}

    def reached(self, seen: Seen) -> frozenset[ast.AST]:
        """The steps whose values a run on the last probe came upon."""
        values = {id(value): value for _, value in seen}.values()
        return frozenset(filter(None, (self._steps.get(mark(value)) for value in values)))
