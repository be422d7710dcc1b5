"""Notices when an answer leaves the exercise's work to a library, or to the solution.

It goes by the functions that are really entered, so no alias and no way of importing hides one.
"""

import fnmatch
import inspect
import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from types import CodeType, FrameType
from typing import Any

from nnlib.exercises.records import Code
from nnlib.exercises.running.calling import quiet
from nnlib.exercises.running.tracing import watching_calls
from nnlib.exercises.running.values import copied, is_library
from nnlib.exercises.trials import answer_key

_ALWAYS = ("nnlib", "sklearn")
_ENGINE, _COURSE = ["nnlib.exercises"], ["nnlib.course"]
_IMPORTING = ["importlib", "_frozen_importlib"]


def is_on_record(exercise: Code, function: Any) -> bool:
    """Whether the function is itself one of the answers that the record holds."""
    own = [exercise.solution, *exercise.also_right, *(each.answer for each in exercise.mistakes)]
    return any(function is answer for answer in own)


def barrier(exercise: Code, function: Any, for_marks: bool) -> Callable[[FrameType], bool] | None:
    """A test of whether a frame does the exercise's job. None for the record's own answers.

    Unless it is for marks, a function that stands in a file rather than in a notebook is taken for
    an author's, and may build on the solution.
    """
    if is_on_record(exercise, function):
        return None
    by_author = not for_marks and "__file__" in getattr(function, "__globals__", ())
    solution = getattr(exercise.solution, "__code__", None)
    patterns = (name if "*" in name else f"{name}.*" for name in (*_ALWAYS, *exercise.ready_made))
    barred = re.compile("|".join(map(fnmatch.translate, patterns))).match
    allowed = _under([*_ENGINE, *exercise.may_call, *(_COURSE if by_author else ())])
    called_by_solution = _called_by_solution(exercise)

    def is_barred(frame: FrameType) -> bool:
        if frame.f_code is solution:
            return not by_author
        if not barred(_full_name(frame)) or _module(frame).startswith(allowed):
            return False
        caller = frame.f_back
        while caller and is_library(caller.f_globals):
            if _module(caller).startswith(_under(_ENGINE)):
                break
            if barred(_full_name(caller)) or _module(caller).startswith(_under(_IMPORTING)):
                return False
            caller = caller.f_back
        return frame.f_code not in called_by_solution

    return is_barred


@lru_cache(maxsize=256)
def _called_by_solution(exercise: Code) -> set[CodeType]:
    """What the solution and its helpers call. A student may call it too."""
    called, home = set(), getattr(inspect.unwrap(exercise.solution), "__globals__", None)

    def note(frame: FrameType) -> None:
        caller = frame.f_back
        if caller and (caller.f_globals is home or _module(caller).startswith(_under(_COURSE))):
            called.add(frame.f_code)

    for case, _ in answer_key(exercise, 0):
        arguments = copied(case)
        with quiet(), watching_calls(note):
            exercise.solution(*arguments)
    return called


def _module(frame: FrameType) -> str:
    return f"{frame.f_globals.get('__name__')}."


def _full_name(frame: FrameType) -> str:
    return _module(frame) + frame.f_code.co_name


def _under(packages: Iterable[str]) -> tuple[str, ...]:
    return tuple(f"{package}." for package in packages)
