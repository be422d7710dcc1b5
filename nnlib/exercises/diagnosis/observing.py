"""The values that a program's expressions take on a few cases, in a form that can be compared."""

import ast
import inspect
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from typing import Any

import numpy as np

from nnlib.exercises.diagnosis.bench import Run
from nnlib.exercises.running.values import is_within

_WEIGHTS = 1 + np.sin(np.arange(1.0, 401))  # no simple sum of some of them gives another
_HISTORY = 6  # values of one expression that are compared, for each case


def mark(value: Any) -> Hashable:
    """A stand-in that is equal for values that are equal up to rounding. None for odd ones."""
    if isinstance(value, float | int | np.floating | np.integer | np.bool_):
        is_huge = isinstance(value, int) and value.bit_length() > 1000
        return None if is_huge else float(f"{value:.7g}") if value == value else "nan"
    if isinstance(value, dict | set) and is_within(value, 1000):
        return frozenset(map(mark, value.items() if isinstance(value, dict) else value))
    if isinstance(value, np.ndarray | list | tuple):
        if not isinstance(value, np.ndarray) and not is_within(value, 1000):
            return None
        try:
            flat = np.asarray(value).ravel()
        except (ValueError, TypeError, OverflowError):  # ragged
            return tuple(map(mark, value[:20]))
        if flat.dtype.kind not in "biuf":
            return tuple(map(mark, flat[:20].tolist()))
        if flat.size == 1:
            return mark(flat[0])
        return flat.size, f"{flat[:400] @ _WEIGHTS[: flat.size]:.7g}"
    return value if isinstance(value, str) else None


def is_telling(marked: Hashable) -> bool:
    """Whether two programs are unlikely to come upon this value by chance."""
    if isinstance(marked, float):
        return 12 < abs(marked) < np.inf or (2 * marked) % 1 > 0
    if isinstance(marked, str | frozenset):
        return len(marked) > 1 and marked != "nan"
    return isinstance(marked, tuple) and len(marked) > 1 and marked[1] not in ("0", "nan", "inf")


def is_constant(values: list[Any]) -> bool:
    """Whether there are several values, and all are the same."""
    first = mark(values[0]) if len(values) > 4 else None
    return first is not None and all(mark(value) == first for value in values)


def is_tool(value: Any) -> bool:
    """Whether it is a module, or takes any index as `np.c_` does, so that no loop over it ends."""
    takes_any_index = hasattr(type(value), "__getitem__") and not hasattr(value, "__iter__")
    return inspect.ismodule(value) or (takes_any_index and not isinstance(value, np.generic))


def sort_of(value: Any) -> str:
    """What kind of thing a value is, as far as that decides which edits make sense."""
    for sort, types in _SORTS.items():
        if isinstance(value, types):
            return sort
    return "other"


_SORTS: dict[str, Any] = {
    "truth": bool | np.bool_,
    "whole": int | np.integer,
    "real": float | np.floating,
    "array": np.ndarray,
    "list": list | tuple | range,
    "text": str,
    "collection": dict | set,
    "none": type(None),
}
NUMBERS, SEQUENCES = {"whole", "real"}, {"array", "list"}


class Observation:
    """`values[node]` lists what an expression gave, over all the runs."""

    def __init__(self, runs: Iterable[Run]) -> None:
        self.values: dict[ast.AST, list[Any]] = {}
        self._histories: defaultdict[ast.AST, list[Hashable]] = defaultdict(list)
        for number, run in enumerate(runs):
            marks: defaultdict[ast.AST, list[Hashable]] = defaultdict(list)
            for node, value in run.seen:
                self.values.setdefault(node, []).append(value)
                if len(marks[node]) < _HISTORY:
                    marks[node].append(mark(value))
            for node, found in marks.items():
                self._histories[node].append((number, *dict.fromkeys(found)))

    def history(self, node: ast.AST) -> Hashable:
        """Equal for two expressions that take the same values on each case. None if unknown."""
        found: Any = self._histories.get(node)
        return tuple(found) if found and not any(None in each for each in found) else None

    def sorts(self, node: ast.AST) -> set[str]:
        """The sorts of the expression's values. Empty if it was never worked out."""
        values = self.values.get(node, [])
        return {sort_of(value) for value in (*values[:3], *values[-2:])}


def marks_within(value: Any) -> Iterator[Hashable]:
    """The marks of a value, its negative, and its rows, which a loop would meet one by one."""
    yield mark(value)
    if isinstance(value, float | np.ndarray) and np.asarray(value).dtype.kind == "f":
        yield mark(-value)
        for row in value[:12] if np.ndim(value) else ():  # type: ignore[index]
            yield from marks_within(row)
