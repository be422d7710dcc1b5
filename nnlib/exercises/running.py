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


def blank_helper(function: Any) -> str | None:
    """The name of a function that this one calls and that is still blank, if there is one."""
    if not inspect.isfunction(function):
        return None
    codes = [function.__code__, *filter(inspect.iscode, function.__code__.co_consts)]
    names = [name for code in codes for name in code.co_names]
    return next((name for name in names if is_blank(function.__globals__.get(name))), None)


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
