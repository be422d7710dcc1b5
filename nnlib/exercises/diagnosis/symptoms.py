"""What can be said about wrong results from the results alone."""

import inspect
from collections.abc import Iterator
from numbers import Real
from typing import Any

import numpy as np

from nnlib.exercises.compare import is_rounding, plain, same, shape_of
from nnlib.exercises.diagnosis.finding import Finding
from nnlib.exercises.display import shown
from nnlib.exercises.records import Code
from nnlib.exercises.trials import Trial, is_right

_ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth"]


def wrong_form(exercise: Code, trials: list[Trial]) -> Finding | None:
    """The results have the right values in the wrong form, or the first is no result at all."""
    failed = [trial for trial in trials if not trial.passed and not trial.got.error]
    first, *others = (_form(exercise, trial) for trial in failed[:4])
    return first if failed[0].got.value is None or all(others) else None


def _form(exercise: Code, trial: Trial) -> Finding | None:
    value, expected = trial.got.value, trial.expected
    if value is None:
        message = (
            "Your function returned `None`. Does every path through it end in `return`, and what "
            "does that hand back on this input?"
        )
        return Finding("missing-return", message)
    if callable(value):
        message = (
            "You returned a function rather than its result. Call it with brackets: `X.mean()`."
        )
        return Finding("not-called", message)
    if inspect.isgenerator(value) or isinstance(value, map | filter | zip):
        message = f"You returned a `{type(value).__name__}`. Collect its values in a list."
        return Finding("wrong-type", message)
    if is_right(exercise, _whole(plain(value)), expected, trial.case) and not is_right(
        exercise, plain(value), expected, trial.case
    ):
        message = "The values are right, but they are floats. Positions must be whole numbers."
        return Finding("not-whole", message)
    if same(value, expected, 0, 0) and type(value) is not type(expected):
        own, wanted = type(value).__name__, type(expected).__name__
        return Finding(
            "wrong-type",
            f"The values are right, but the result must be a `{wanted}`, and yours is a `{own}`.",
        )
    got, wanted_shape = shape_of(value), shape_of(expected)
    if (
        None not in (got, wanted_shape)
        and got != wanted_shape
        and 0 not in (wanted_shape or ())
        and same(np.squeeze(plain(value)), np.squeeze(plain(expected)))
    ):
        message = (
            f"{_shapes(got, wanted_shape)} The values are right: only an axis of length 1 differs."
        )
        return Finding("wrong-shape", message)
    return None


def symptom(exercise: Code, trials: list[Trial]) -> Finding | None:
    """How the results differ from the right ones, if there is a pattern in it."""
    trials = [trial for trial in trials if trial.got.error is None]
    first = next(trial for trial in trials if not trial.passed)
    pairs = [(trial.got.value, trial.expected) for trial in trials]
    value, expected = first.got.value, first.expected
    is_tuple = isinstance(expected, tuple) and len(expected) <= len(_ORDINALS)
    if is_tuple and all(
        isinstance(a, tuple | list) and isinstance(b, tuple) and len(a) == len(b) == len(expected)
        for a, b in pairs
    ):
        wrong = [
            i
            for i in range(len(expected))
            if not all(same(a[i], b[i], exercise.tolerance) for a, b in pairs)
        ]
        if len(wrong) == 1:
            (i,) = wrong
            kind, how = _pattern(exercise, trials, [(a[i], b[i]) for a, b in pairs]) or ("", "")
            message = f"Only the {_ORDINALS[i]} of the {len(expected)} parts is wrong. {how}"
            return Finding(kind or "one-part-wrong", message.strip())
    elif is_tuple and isinstance(value, tuple) and len(value) != len(expected):
        return Finding(
            "wrong-shape",
            f"The result should have {len(expected)} parts, but yours has {len(value)}.",
        )
    found = _pattern(exercise, trials, pairs)
    return Finding(*found) if found else None


def _pattern(
    exercise: Code, trials: list[Trial], pairs: list[tuple[Any, Any]]
) -> tuple[str, str] | None:
    wrong = [pair for pair, trial in zip(pairs, trials, strict=True) if not trial.passed]
    got, wanted = map(shape_of, wrong[0])
    if isinstance(wrong[0][1], str) and not isinstance(own := wrong[0][0], str):
        return "wrong-type", f"The result should be text, but yours is a `{type(own).__name__}`."
    if got is not None and wanted is not None and got != wanted:
        is_of_length = got[1:] == wanted[1:] or (0,) in (got, wanted)
        if isinstance(wrong[0][1], list) and got and is_of_length:
            return (
                "wrong-shape",
                f"The list should have length {wanted[0]}, and yours has {got[0]}.",
            )
        return "wrong-shape", _shapes(got, wanted)
    if any(all(is_rounding(a, b, decimals) for a, b in wrong[:3]) for decimals in range(1, 7)):
        return "rounded", "This is the right result, rounded. Return it with all its digits."
    try:
        arrays = [(np.asarray(plain(a), float), np.asarray(plain(b), float)) for a, b in pairs]
        first = np.asarray(plain(wrong[0][0]), float)
    except (ValueError, TypeError, OverflowError):
        return None
    if shape_of(wrong[0][0]) is None:  # such as a list that holds None, which has become nan here
        return None
    if not np.isfinite(first).all() and np.isfinite(np.asarray(plain(wrong[0][1]), float)).all():
        return "not-finite", (
            "Your result holds `nan` or `inf`. Print your values in turn, and find the first that "
            "does. Often it is 0/0, a root or a logarithm that does not exist, or an overflow."
        )
    if len(arrays) < 5 or any(a.shape != b.shape for a, b in arrays):
        return None
    if wanted and all(same(np.sort(a, None), np.sort(b, None)) for a, b in arrays):
        return "wrong-order", "These are the right values, in another order."
    # Results that are all nearly 0 would otherwise be a tiny multiple of anything.
    floor = 1e-12 * min(1, max(np.abs(a).max(initial=0) for a, _ in arrays))
    for name, sizes in _quantities(exercise, trials, arrays):
        for kind, how, like in (
            ("constant-factor", f"{name} times the right one", np.multiply),
            ("constant-factor", f"the right one divided by {name}", np.divide),
            ("constant-offset", f"the right one plus {name}", np.add),
            ("constant-offset", f"the right one minus {name}", np.subtract),
        ):
            guesses = [like(b, size) for (_, b), size in zip(arrays, sizes, strict=True)]
            if same([a for a, _ in arrays], guesses, absolute=floor):
                return kind, f"On every input, your value is {how}."
    return None


def _quantities(
    exercise: Code, trials: list[Trial], arrays: list[Any]
) -> Iterator[tuple[str, list[Any]]]:
    """What a result may be off by: a constant, an argument, or a length. One value a case."""
    for a, b in arrays:
        if np.any(a) and np.any(b):
            own, right = (each.flat[np.abs(b).argmax()] for each in (a, b))
            for constant in (own / right, abs(own - right)):
                yield shown(float(constant)), [constant] * len(trials)
            break
    for i, name in enumerate(
        list(inspect.signature(exercise.solution).parameters)[: len(trials[0].case)]
    ):
        values = [trial.case[i] for trial in trials if i < len(trial.case)]
        ranks = {len(shape) if (shape := shape_of(value)) is not None else -1 for value in values}
        if len(values) == len(trials) and len(ranks) == 1:
            (rank,) = ranks
            if all(isinstance(value, Real) for value in values):
                yield f"`{name}`", values
            for axis, form in enumerate([f"`len({name})`", f"`{name}.shape[1]`"][: max(rank, 0)]):
                yield form, [np.shape(value)[axis] for value in values]


def _shapes(got: Any, wanted: Any) -> str:
    should, yours = (f"of shape {shape}" if shape else "a single value" for shape in (wanted, got))
    return f"The result should be {should}, but yours is {yours}."


def _whole(value: Any) -> Any:
    if isinstance(value, list):
        return [_whole(item) for item in value[:5000]]
    return int(value) if isinstance(value, float) and value.is_integer() else value
