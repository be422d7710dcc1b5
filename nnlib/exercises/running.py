"""Run a student's function on one case, and keep whatever came of it."""

import contextlib
import copy
import dis
import inspect
import io
import traceback
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from nnlib.exercises.display import shortened

_IDLE_STEPS = {"RESUME", "NOP", "LOAD_CONST", "RETURN_CONST", "RETURN_VALUE"}


@dataclass(frozen=True)
class Outcome:
    """What one call returned or raised, what it printed, and its arguments afterwards."""

    value: Any
    error: str | None
    line: str | None  # the student's own line that raised
    printed: str
    arguments: tuple[Any, ...]


def run(function: Callable[..., Any], case: tuple[Any, ...]) -> Outcome:
    """Call the function on a copy of the case. Only an interrupt gets out."""
    arguments, printed = copy.deepcopy(case), io.StringIO()
    value = error = line = None
    with contextlib.redirect_stdout(printed), warnings.catch_warnings(action="ignore"):
        try:
            value = function(*arguments)
        except KeyboardInterrupt:
            raise
        except BaseException as raised:  # exit() too
            error = shortened(traceback.format_exception_only(raised)[0].strip())
            line = _own_line(function, raised)
    return Outcome(value, error, line, shortened(printed.getvalue().strip()), arguments)


def is_blank(function: Any) -> bool:
    """Whether a function's body is still `...`, so that all it does is return None."""
    return inspect.isfunction(function) and all(
        step.opname in _IDLE_STEPS and ("CONST" not in step.opname or step.argval is None)
        for step in dis.get_instructions(function)
    )


def functions_used(function: Any) -> dict[str, Any]:
    """The functions of the notebook that this one calls by name, and those that they call."""
    found: dict[str, Any] = {}
    notebook = getattr(function, "__globals__", {})
    waiting = [function.__code__] if inspect.isfunction(function) else []
    while waiting:
        code = waiting.pop()
        waiting += filter(inspect.iscode, code.co_consts)  # comprehensions and inner functions
        for name in set(code.co_names) - found.keys():
            used = notebook.get(name)
            if inspect.isfunction(used) and used is not function and used.__globals__ is notebook:
                found[name] = used
                waiting.append(used.__code__)
    return found


def _own_line(function: Callable[..., Any], error: BaseException) -> str | None:
    """The innermost line of the traceback that lies in the student's notebook, not in a library."""
    notebook = getattr(function, "__globals__", None)
    own = [
        (frame, number)
        for frame, number in traceback.walk_tb(error.__traceback__)
        if frame.f_globals is notebook
    ]
    if not own:
        return None
    last = traceback.StackSummary.extract(iter(own[-1:]))[0]
    return f"{last.line}    (line {last.lineno} of its cell, in {last.name})"
