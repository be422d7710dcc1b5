"""Kinds of mistake in words, for `progress` and the class report."""

from nnlib.exercises.catalogue import find

# A kind's name reads as a phrase, as in "wrong-axis". These are the engine's that need more words.
_PHRASES = {
    "brackets": "brackets missing or misplaced",
    "called-too-early": "calling a function that should be passed on",
    "caret-for-power": "^ written for a power",
    "changes-argument": "changing an argument",
    "changes-in-place": "changing an array in place",
    "complement": "a value taken for its complement",
    "constant-factor": "a result that is off by a factor",
    "constant-offset": "a result that is off by a term",
    "empty-input": "no thought for an empty input",
    "first-occurrence": "taking an item's position from `index`",
    "fixed-number": "a fixed number in place of an input",
    "inside-the-loop": "a line inside a loop that belongs outside",
    "keeps-none": "keeping the None that a method returns",
    "last-one-left": "a loop that never deals with the last group",
    "missing-abs": "a missing absolute value",
    "never-started": "a variable with no first value",
    "not-called": "a function that is named but not called",
    "not-clipped": "a negative value that should count as 0",
    "not-finite": "a result that is nan or inf",
    "not-for-arrays": "Python's own function used on an array",
    "not-updated": "a variable that a loop does not keep up to date",
    "not-whole": "a float where a whole number is needed",
    "one-list-shared": "one list where several were meant",
    "outside-the-loop": "a line outside a loop that belongs inside",
    "overwrites": "overwriting what should build up",
    "prints-the-result": "print in place of return",
    "raises-an-error": "code that raises an error",
    "reads-notebook-variable": "reading a variable of the notebook",
    "ready-made": "leaving the work to a library",
    "rounded": "rounding a result",
    "sets-loop-variable": "setting a loop's variable in place of the entry",
    "swapped": "two things that have changed places",
    "too-few-decimals": "rounding too early",
    "too-large": "making a huge value",
    "unfinished-helper": "building on an exercise that is not right yet",
    "wrong-at-equality": "a comparison that is wrong when both sides are equal",
    "wrong-branch": "one branch that goes wrong",
    "wrong-exit": "ending a loop at the wrong time",
    "wrong-size": "counting the wrong thing",
}


def explain_kind(id: str, kind: str) -> str:
    """A short phrase for a kind of mistake that was made in this exercise or drill.

    >>> explain_kind("1.1", "no-square-root"), explain_kind("1.7", "option-a")
    ('no square root', 'option (a) of "The dip at k = 2"')
    """
    if kind.startswith("option-"):
        try:
            return f'option ({kind[-1]}) of "{find(id).title}"'
        except ValueError:  # an exercise that this course folder does not have
            pass
    return _PHRASES.get(kind, kind.replace("-", " "))
