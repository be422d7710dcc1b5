"""Puts into words a call that raised an error, or that had to be stopped."""

import re
from collections.abc import Container
from typing import Any

import numpy as np

from nnlib.exercises.diagnosis.finding import Finding
from nnlib.exercises.trials import Trial

# In these words, @ stands for the student's line or, without source, for their function.
_HALTS = {
    "endless-loop": "@ was still running long after it should have ended, so I stopped it. What is "
    "meant to end the loop, and does that ever happen on this input?",
    "too-large": "@ makes a value far too large for the input, so I stopped it.",
    "waits-for-input": "@ waits for typing. All that the function needs comes as its arguments.",
    "ready-made": "@ leaves the work to a library, and the exercise is to write it yourself. You "
    "may build on NumPy, and on your own earlier functions.",
}
# What an error means, by a piece of Python's or NumPy's own text.
_MEANINGS = {
    "RecursionError": "@ recurses again and again, and never reaches a case that ends it.",
    "NameError": "@ uses a name that has not been set or imported.",
    "UnboundLocalError": "@ uses a variable that has not been given a value on this input.",
    "ZeroDivisionError": "@ divides by zero on this input.",
    "OverflowError": "@ makes a number that is too large for a float.",
    "'NoneType'": "@ works on something that is `None`. Where did it get that value?",
    "truth value of an": "@ needs one True or False, and gets a whole array of them.",
    "broadcast|mismatch|not aligned": "@ combines arrays whose shapes do not fit together.",
    "indices|only integer|as an integer": "@ needs a whole number, and gets something else.",
    "IndexError": "@ asks for a position that does not exist.",
    "KeyError": "@ looks up a key that is not there.",
    "empty": "@ needs something to work on, and gets nothing.",
    "to unpack|cannot unpack": "@ has another number of names than of values to give them.",
    "positional argument|keyword argument": "The arguments of a call do not fit its `def` line.",
    "AttributeError": "@ asks a value for a method or a field that its type does not have.",
}


def failure(trial: Trial, proven: Container[str] = ()) -> Finding:
    """The error or the halt of this trial, with what the line's variables held.

    An error inside a `proven` helper is the fault of the line that called it.
    """
    got, error = trial.got, trial.got.error or ""
    stop = next((stop for stop in reversed(got.stack) if stop.function not in proven), None)
    line = stop.place.text if stop else ""
    if got.halted:
        kind, message = error, _HALTS[error]
    elif stop and stop is not got.stack[-1]:
        helper = got.stack[-1].function
        kind, message = (
            "wrong-arguments",
            f"Your `{helper}` is right, but @ gives it something that it cannot use.",
        )
    else:
        kind = "endless-recursion" if error.startswith("RecursionError") else "raises-an-error"
        meanings = (text for sign, text in _MEANINGS.items() if re.search(sign, error))
        message = next(meanings, "@ raised an error on this input.")
    message = message.replace("@", "this line" if line else "your function")
    variables = stop.variables if stop else {}
    names = [
        name for name in dict.fromkeys(re.findall(r"(?<![.\w])\w+", line)) if name in variables
    ]
    held = [f"`{name}` {text}" for name in names if (text := _described(variables[name]))]
    message += f" Here {', '.join(held[:4])}." if held else ""
    return Finding(kind, message[0].upper() + message[1:], [stop.place] if stop else [], trial)


def _described(value: Any) -> str | None:
    if isinstance(value, np.ndarray):
        return f"has shape {value.shape}"
    if isinstance(value, list | tuple | dict | set):
        return f"is a {type(value).__name__} of {len(value)}"
    if isinstance(value, float | np.floating):
        return f"is the float {value:.6g}"
    return (
        f"is {value}"
        if value is None or isinstance(value, int | np.integer) and abs(int(value)) < 1e15
        else None
    )
