"""The calls a student makes: check, hint, solution and progress.

The state kept here lasts as long as the kernel. The notebook holds the answers, so running it
again brings the progress back.
"""

import importlib
import importlib.util
from collections import Counter
from dataclasses import replace
from typing import Any

from nnlib.exercises.display import WORDS, Note, Result, Status, shown
from nnlib.exercises.judge_code import judge_code
from nnlib.exercises.judge_value import judge_choice, judge_example, judge_number
from nnlib.exercises.records import Choice, Code, Example, Exercise, Number
from nnlib.exercises.running import functions_used

_JUDGES: dict[type, Any] = {
    Code: judge_code,
    Number: judge_number,
    Choice: judge_choice,
    Example: judge_example,
}
_statuses: dict[str, Status] = {}
_hints_given: Counter[str] = Counter()


def check(id: str, answer: Any) -> Result:
    """Judge an answer: a function, a number or a choice. See `.status` of the result.

    >>> check("0.1", lambda X: X.mean(axis=0)).status
    'right'
    """
    exercise = find(id)
    if answer is ... or (isinstance(answer, tuple | list) and any(a is ... for a in answer)):
        result = Result("", "unattempted", "Put your answer in place of `...` and run the cell.")
    else:
        result = _JUDGES[type(exercise)](exercise, answer)
    if result.status == "wrong" and (message := _unfinished_helper(exercise, answer)):
        result = Result("", "wrong", message)
    _statuses[exercise.id] = result.status
    footer = result.footer
    if result.status != "right":
        calls = f'`hint("{exercise.id}")`, or as a last resort `solution("{exercise.id}")`'
        footer = f"{footer} Stuck? Run {calls}.".strip()
    return replace(result, heading=f"Exercise {exercise.id}: {exercise.title}", footer=footer)


def _unfinished_helper(exercise: Exercise, answer: Any) -> str | None:
    """If the answer calls the student's own function from an earlier exercise, judge that first."""
    used = functions_used(answer)
    for earlier in exercises_of(int(exercise.id.partition(".")[0])):
        if earlier is exercise:
            break
        if isinstance(earlier, Code) and (name := earlier.solution.__name__) in used:
            status = judge_code(earlier, used[name]).status
            if status != "right":
                state = "is still blank" if status == "unattempted" else "is not right yet"
                return (
                    f"This uses your `{name}`, which {state}. Finish exercise {earlier.id} first."
                )
    return None


def hint(id: str) -> Note:
    """Show one more hint each time. The first is a nudge, the last is nearly the answer."""
    exercise = find(id)
    _hints_given[exercise.id] += 1
    total, given = len(exercise.hints), exercise.hints[: _hints_given[exercise.id]]
    lines = [f"**Hint {i} of {total}.** {text}" for i, text in enumerate(given, 1)]
    if len(given) < total:
        return Note("\n\n".join([*lines, "Run this again for the next hint."]))
    return Note("\n\n".join([*lines, f'Still stuck? Run `solution("{exercise.id}")`.']))


def solution(id: str) -> Note:
    """Show the reference solution, and why it works."""
    exercise = find(id)
    code = exercise.source() if isinstance(exercise, Code) else shown(exercise.solution)
    heading = f"**Solution {exercise.id}: {exercise.title}**"
    return Note(f"{heading}\n\n```python\n{code}\n```\n\n{exercise.why}")


def progress(lesson: int | str | None = None) -> Note:
    """List a lesson's exercises with the verdict of their latest check in this notebook.

    With no argument, list every lesson of which an exercise has been checked.
    """
    numbers = {int(id.partition(".")[0]) for id in _statuses} if lesson is None else {int(lesson)}
    exercises = [exercise for number in sorted(numbers) for exercise in exercises_of(number)]
    if not exercises:
        return Note("Nothing to list. Check an exercise first, or name a lesson: `progress(1)`.")
    statuses = [_statuses.get(exercise.id, "unattempted") for exercise in exercises]
    rows = [
        f"| {exercise.id} {exercise.title} | {WORDS[status]} |"
        for exercise, status in zip(exercises, statuses, strict=True)
    ]
    total = f"**{statuses.count('right')} of {len(statuses)} right.**"
    return Note("\n".join([total, "", "| Exercise | Latest check |", "|:--|:--|", *rows]))


def exercises_of(lesson: int) -> list[Exercise]:
    """The records in the lesson's module; none if there is no such lesson."""
    module = f"nnlib.exercises.lesson{lesson:02}"
    return importlib.import_module(module).EXERCISES if importlib.util.find_spec(module) else []


def find(id: str) -> Exercise:
    """The record with this id."""
    lesson = str(id).partition(".")[0]
    known = {each.id: each for each in exercises_of(int(lesson))} if lesson.isdecimal() else {}
    if str(id) not in known:
        way_out = f"Lesson {lesson} has {', '.join(known)}." if known else 'An id looks like "1.3".'
        raise ValueError(f"There is no exercise {id!r}. {way_out}")
    return known[str(id)]
