"""The limits on one call: its rounds, its processor time and its memory.

No limit is on the wall clock, but for a distant backstop. So a busy machine, or a pause at a
breakpoint, changes no verdict.
"""

import itertools
import math
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from time import perf_counter, thread_time
from typing import Any, NoReturn

import numpy as np

from nnlib.exercises.running.program import Place
from nnlib.exercises.running.values import is_within

ROUNDS = 3_000_000  # of one `while` loop
SECONDS = 1.3  # of processor time
MEMORY = 64 * 2**20  # bytes
LARGEST = 30_000_000  # entries of a list or an array that is made in one step

# A right answer may take a step for each pair of its input's numbers, twice over. Each such step
# earns this much more time, which is several times what it takes on a slow laptop.
_SECONDS_A_STEP = 5e-6
_WALL_SECONDS = 30
_BETWEEN_LOOKS = 0.004  # seconds. A step that takes much memory takes longer, so none is missed

# Functions that make something as large as a number that they are given, or without an end.
BUILDERS = {"range", "arange", "linspace", "zeros", "ones", "empty", "full", "eye", "identity"}
BUILDERS |= {"tile", "repeat", "bincount", "factorial", "count", "cycle", "array"}
# NumPy's ways to a singular value decomposition. Given `nan` or `inf`, that may never return, or
# print from compiled code, past any redirection.
DECOMPOSERS = {"svd", "svdvals", "pinv", "matrix_rank", "cond", "lstsq", "polyfit"}

# Which of its arguments give the size, where that is not the first.
_SIZE_ARGUMENTS = {"linspace": slice(2, 3), "tile": slice(1, 2), "repeat": slice(1, 2)}
_SIZE_ARGUMENTS |= {"count": slice(0)}
_WHOLE = (int, np.integer)

Loop = tuple[str, int]  # a file and a line


class Halt(BaseException):
    """Ends a call. `kind` is the kind of mistake, and `place` the loop at fault, if any."""

    def __init__(self, kind: str, place: Place | None = None) -> None:
        self.kind, self.place = kind, place


class Meter:
    """Counts the steps of a call. Once it has halted, every further step raises again.

    That is what gets a loop out of a bare `except:`.
    """

    def start(
        self, size: int, steps: float = math.inf, seconds: float = 0, largest: int = LARGEST
    ) -> None:
        """Begin a call on an input of `size` numbers."""
        self.halt: Halt | None = None
        self.steps, self._most_steps, self._earning_steps = 0, steps, 2 * size**2
        self._seconds, self._largest = seconds or SECONDS, largest
        self._rounds: defaultdict[Loop | None, int] = defaultdict(int)
        self._began = perf_counter()
        self._next_look = self._began + _BETWEEN_LOOKS
        self._clock, self._spent, self._memory, self._modules = thread_time(), 0.0, 0, 0

    def step(self, loop: Loop | None = None) -> bool:
        """Count a round of a loop, an item of a comprehension, or a call."""
        self.steps += 1
        self._rounds[loop] += 1
        if perf_counter() > self._next_look or self.steps > self._most_steps:
            self._look()
        return True

    def round(self, loop: Loop) -> None:
        """Count a round of a `while` loop."""
        if self._rounds[loop] > ROUNDS:
            self.stop("endless-loop")
        self.step(loop)

    def leave(self, loop: Loop) -> None:
        """Note that a loop has ended."""
        self._rounds[loop] = 0

    def stop(self, kind: str) -> NoReturn:
        """Halt. Where a limit is passed, the loop that has gone round most often is at fault."""
        if self.halt is None:
            self._rounds.pop(None, None)
            loop = max(self._rounds, key=self._rounds.__getitem__, default=None)
            if loop and kind in ("endless-loop", "too-large") and self._rounds[loop] > 3:
                self.halt = Halt("endless-loop", Place(*loop))
            else:
                self.halt = Halt(kind)
        self._next_look = 0
        raise Halt(self.halt.kind)

    def _look(self) -> None:
        if self.halt or self.steps > self._most_steps:
            self.stop("endless-loop")
        memory, clock, debugging = _memory_in_use(), thread_time(), _is_debugging()
        if len(sys.modules) != self._modules:  # what an import costs is not the student's doing
            self._modules, self._memory = len(sys.modules), memory
        else:  # nor is what a debugger does during a pause
            self._spent += min(clock - self._clock, 0.05 if debugging else math.inf)
        self._clock, self._next_look = clock, perf_counter() + _BETWEEN_LOOKS
        if memory - self._memory > MEMORY:
            self.stop("too-large")
        earned = _SECONDS_A_STEP * min(self.steps, self._earning_steps)
        waited = 0 if debugging else perf_counter() - self._began
        if self._spent > self._seconds + earned or waited > _WALL_SECONDS + earned:
            self.stop("endless-loop")

    # Nothing can interrupt a single operation. So those that can be huge are weighed beforehand.

    def factor(self, a: Any, b: Any) -> Any:
        """Return b, if `a * b` is of a size that can be made."""
        if type(a) is int and type(b) is int:
            self._allow(30 * (a.bit_length() + b.bit_length()))
        elif isinstance(a, list | tuple | str) and isinstance(b, _WHOLE):
            self._allow(len(a) * int(b))
        elif isinstance(b, list | tuple | str) and isinstance(a, _WHOLE):
            self._allow(len(b) * int(a))
        return b

    def exponent(self, a: Any, b: Any) -> Any:
        """Return b, if `a ** b` is of a size that can be made."""
        if type(a) is int and type(b) is int:
            self._allow(30 * (abs(a).bit_length() - 1) * b)
        return b

    def times(self, a: Any, b: Any) -> Any:
        """`a * b`."""
        return a * self.factor(a, b)

    def power(self, a: Any, b: Any) -> Any:
        """`a ** b`."""
        return a ** self.exponent(a, b)

    def build(self, builder: Callable[..., Any], /, *arguments: Any, **options: Any) -> Any:
        """Call one of the `BUILDERS`."""
        name = getattr(builder, "__name__", "")
        sizes = [options[key] for key in options.keys() & {"shape", "num", "minlength"}]
        if name in ("range", "arange") and len(arguments) > 1:
            sizes = [_length(*arguments[:3])]
        else:
            sizes += arguments[_SIZE_ARGUMENTS.get(name, slice(1))]
        copies = 1
        # `tile` repeats an array, and `linspace` makes a row for each entry of an array of ends.
        if name in _SIZE_ARGUMENTS:
            copies = max((each.size for each in arguments if type(each) is np.ndarray), default=1)
        for argument in sizes:
            if type(argument) is list:
                self.weigh(argument)
            lengths = argument if isinstance(argument, tuple) else (argument,)
            size = math.prod(abs(int(n)) for n in lengths if isinstance(n, _WHOLE))
            weights = {"eye": size, "identity": size, "factorial": 150, "array": 0}
            self._allow(size * weights.get(name, 1) * copies)
        made = builder(*arguments, **options)
        endless = isinstance(made, itertools.count | itertools.cycle | itertools.repeat)
        return self._counted(made) if endless else made

    def decompose(self, function: Callable[..., Any], /, *arguments: Any, **options: Any) -> Any:
        """Call one of the `DECOMPOSERS`."""
        for argument in (*arguments, *options.values()):
            if np.ndim(argument):
                np.asarray_chkfinite(argument)
        return function(*arguments, **options)

    def weigh(self, items: Any) -> None:
        """Weigh a sequence. NumPy would never finish reading a list that holds itself."""
        if type(items) is np.ndarray:
            self._allow(items.size)
        elif type(items) is str:  # one `replace` can square its length
            self._allow(50 * len(items))
        elif items and type(items[-1]) is list and not is_within(items, self._largest // 30):
            self.stop("too-large")
        else:
            self._allow(len(items))

    def _counted(self, items: Iterator[Any]) -> Iterator[Any]:
        return (item for item in items if self.step())

    def _allow(self, size: int) -> None:
        if size > self._largest:
            self.stop("too-large")


def _length(start: Any, stop: Any, step: Any = 1) -> int:
    try:
        return max(0, int((stop - start) / step))
    except (ArithmeticError, TypeError, ValueError):  # which the call itself will report
        return 0


def _memory_in_use() -> int:
    import psutil  # only a call that lasts needs it

    return psutil.Process().memory_info().rss


def _is_debugging() -> bool:
    monitoring = getattr(sys, "monitoring", None)  # what debuggers use from Python 3.12 on
    tracer = sys.gettrace()
    foreign = tracer is not None and not getattr(tracer, "drives_meter", False)
    return foreign or bool(monitoring and monitoring.get_tool(monitoring.DEBUGGER_ID))
