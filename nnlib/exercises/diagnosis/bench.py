"""Runs changed copies of a program: quickly, on copies of all data, and within a budget of work."""

import ast
import inspect
import math
from collections.abc import Callable
from time import thread_time
from types import FunctionType
from typing import Any, NamedTuple

import numpy as np

from nnlib.exercises.diagnosis.isolation import is_harmless
from nnlib.exercises.diagnosis.remembering import Remembered
from nnlib.exercises.running.meter import LARGEST, Meter
from nnlib.exercises.running.program import Definitions, Program, names_read
from nnlib.exercises.running.rewriting import METER, SEE, Compiler
from nnlib.exercises.running.values import copied, home_of, is_data, is_within, size_of
from nnlib.exercises.trials import Case, Trial

Seen = list[tuple[ast.AST, Any]]  # expressions with their values

_COMPUTED = (ast.Call, ast.BinOp, ast.Compare, ast.Subscript, ast.ListComp, ast.Name)
_WEIGHED = (np.ndarray, list, str, tuple)
_GRACE = 0.4  # seconds past the deadline, in which what was found may still be weighed up
MOST_SEEN = 1500  # values, of a run that is watched closely
# One step of NumPy can pair each entry of an array with each of another, and cannot be stopped.
# So changed code holds no array longer than this, but for a table of the pairs in its input.
_LONGEST_ARRAY = math.isqrt(LARGEST)

# Work is counted in steps of a loop, so that the same is found on every machine.
_WORK_TO_COMPILE, _WORK_A_VARIANT, _WORK_TO_CALL, _WORK_AN_ARRAY = 300, 70, 20, 4

SWITCHES = "__switches__"  # the name under which a program finds `Bench.switches`


class Run(NamedTuple):
    """What a changed program did on one case."""

    value: Any
    error: BaseException | None
    seen: Seen
    arguments: Case  # as the call left them


Call = Callable[[Case, int], Run]  # of a case, and of the steps that it may take beyond the usual


class Bench:
    """Runs versions of one program, and counts the `work` that they take."""

    def __init__(self, program: Program, deadline: float = float("inf")) -> None:
        self.program, self.work, self._deadline = program, 0, deadline
        self._meter, self._unwatched = Meter(), Compiler()
        self._compilers = {True: Compiler((ast.expr,)), False: Compiler(_COMPUTED)}
        self._data = {name: value for name, value in program.outside.items() if is_data(value)}
        self._namespace = program.outside | {METER: self._meter, "print": lambda *_, **__: None}
        # The nodes of the student's own version. An edit replaces all those round its site.
        self.originals = {n for tree in program.definitions.values() for n in ast.walk(tree)}
        self.switches: dict[int, int] = {}
        self._namespace[SWITCHES] = self.switches
        self._longest = 0  # array that the running call may hold
        self._sizes: dict[int, tuple[Case, int]] = {}
        for name, value in program.outside.items():
            if inspect.isfunction(value) and (home_of(value) or "").startswith("nnlib"):
                self._namespace[name] = Remembered(value)
        self._settled: set[str] = set()  # the helpers that no edit can reach
        helpers = {n: f for n, f in program.functions.items() if n != program.name}
        if program.proven >= helpers.keys() and not any(map(self._has_state, helpers.values())):
            self._settled = set(helpers)
            for name, original in helpers.items():
                tree = program.definitions[name]
                helper = self._unwatched.function(tree, original, self._namespace)
                self._namespace[name] = Remembered(helper)

    def _has_state(self, helper: FunctionType) -> bool:
        """Whether it could keep something from call to call, or reach the function being edited."""
        shared = names_read(helper).keys() & {*self._data, self.program.name}
        return bool(shared or helper.__defaults__ or helper.__kwdefaults__)

    def is_late(self) -> bool:
        """Whether the processor time is up. It is a backstop, for code whose steps are dear."""
        return thread_time() > self._deadline

    def offers(self, name: str) -> bool:
        """Whether an edit may use this name of the notebook. If so, it is made ready."""
        if name not in self._namespace and is_harmless(self.program.notebook.get(name)):
            self._namespace[name] = self.program.notebook[name]
        is_tool = name in self._namespace and name not in self._data
        return is_tool or name in self.program.functions

    def load(self, definitions: Definitions, closely: bool = False, variants: int = 0) -> Call:
        """The definitions, ready to run. Each of the `variants` that they hold adds to the work.

        A run keeps the last value of each computation or, `closely`, every value of everything.
        Raises SyntaxError for definitions that are no program, as with `break` outside a loop.
        """
        self.work += _WORK_TO_COMPILE + _WORK_A_VARIANT * variants
        watching, namespace, meter = self._compilers[closely], dict(self._namespace), self._meter
        originals, functions = self.program.functions, {}
        for name in definitions.keys() - self._settled:
            compiler = self._unwatched if name in self.program.proven else watching
            functions[name] = compiler.function(definitions[name], originals[name], namespace)
        namespace.update(functions)
        seen: dict[Any, Any] = {}
        with_defaults = [
            (function, originals[name])
            for name, function in functions.items()
            if function.__defaults__ or function.__kwdefaults__
        ]

        def see(number: int, value: Any) -> Any:
            kind = type(value)
            self.work += _WORK_AN_ARRAY if kind is np.ndarray else 1
            if kind in _WEIGHED:
                meter.weigh(value)
                if kind is np.ndarray and value.size > self._longest:
                    meter.stop("too-large")
            if not closely:
                seen[number] = number, value
            elif len(seen) < MOST_SEEN:
                may_change = kind in (list, dict, np.ndarray)
                seen[len(seen)] = number, value.copy() if may_change else value
            return value

        def call(case: Case, more_steps: int) -> Run:
            if thread_time() > self._deadline + _GRACE:
                raise TimeoutError
            for name, value in self._data.items():
                namespace[name] = copied(value)
            for function, original in with_defaults:
                function.__defaults__ = copied(original.__defaults__)
                function.__kwdefaults__ = copied(original.__kwdefaults__)
            if id(case) not in self._sizes:
                self._sizes[id(case)] = case, size_of(case)  # the case is kept, so its id stays
            size, value, error = self._sizes[id(case)][1], None, None
            arguments, self._longest = copied(case), _LONGEST_ARRAY + size**2
            meter.start(0, 60 + 5 * size + size**2 + more_steps, 0.4, largest=200_000)
            try:
                value = functions[self.program.name](*arguments)
                if not is_within(value, 2000 + size**2):
                    meter.stop("too-large")
            except KeyboardInterrupt:
                raise
            except BaseException as raised:
                value, error = None, raised.with_traceback(None)
            self.work += _WORK_TO_CALL + size // 10 + meter.steps
            values = [(watching.nodes[number], each) for number, each in seen.values()]
            seen.clear()  # or each version would hold its values until the search is over
            return Run(value, error or meter.halt, values, arguments)

        namespace[SEE] = see
        return call


def steps_for(trial: Trial) -> int:
    """The further steps that a case may need: loops up to its numbers, and the student's."""
    counts = (abs(value) for value in trial.case if isinstance(value, int))
    # A call that raised says nothing of how long the student's loops are.
    own = size_of(trial.case) ** 2 if trial.got.error else 3 * trial.got.steps
    return 2 * min(sum(counts), 2000) + own
