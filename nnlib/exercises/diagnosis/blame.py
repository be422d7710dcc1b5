"""Chooses one of the cures, and decides how much of it can be told.

A cure that passes may only make up for a slip on another line. So each line gets a suspicion, and
then each edit gets two chances: that its line is at fault, and that its words are fair too. All
three come by logistic regression on signs. `python -m benchmarks.feedback.fit` finds the weights.
"""

import json
import math
from functools import cache
from pathlib import Path
from typing import NamedTuple

from nnlib.exercises.diagnosis.edits import Edit, names_in
from nnlib.exercises.diagnosis.grading import Version
from nnlib.exercises.diagnosis.lines import Signs, signs_of_lines
from nnlib.exercises.diagnosis.plain_checks import unread_variables
from nnlib.exercises.diagnosis.search import Search
from nnlib.exercises.diagnosis.signs import chance, signs_of, signs_of_suspicion
from nnlib.exercises.diagnosis.waste import waste_in

EDIT_WEIGHTS = Path(__file__).with_name("edit_weights.json")  # in its line, and in its words
LINE_WEIGHTS = Path(__file__).with_name("line_weights.json")
_MOST_WEIGHED = 8
# The chances from which a line is shown with its words, and without. A student can test words
# against the code, but must take a bare line on trust. A further line adds little, and has words.
_WORDED, _SURE, _FURTHER = 0.9, 0.96, 0.985
_RISK = 0.03  # the most by which words may lower the chance that all that is told is true
# The worth of words that say little, where others have 1. A line alone has the least of these.
_WORTH = {"wrong-expression": 0.7, "missing-step": 0.9}
VAGUE = "This line does not do what this step needs."


class Blame(NamedTuple):
    """A cure or half of one, and the edits that the student is told of."""

    cure: Version
    told: list[Edit]
    is_sure: bool = False  # that one line is at fault, and which


class _Chances(NamedTuple):
    edit: Edit
    line: float
    words: float

    @property
    def worth(self) -> float:
        """What the student can expect to gain from it."""
        return self.line * max(self.words * _WORTH.get(self.edit.kind, 1), min(_WORTH.values()))

    @property
    def is_fair(self) -> bool:
        """Whether its words can be trusted, given that the line is shown."""
        return self.line - self.words < _RISK

    def is_shown(self, is_likeliest: bool) -> bool:
        """Whether the student is told of its line."""
        if is_likeliest:
            return self.line > (_WORDED if self.is_fair else _SURE)
        return self.is_fair and self.line > _FURTHER

    def told(self) -> Edit:
        """The edit, with the words that can be trusted."""
        return self.edit if self.is_fair else self.edit._replace(kind="wrong-expression", say=VAGUE)


def likeliest(search: Search, cures: list[Version]) -> Blame:
    """The cure whose edits are most likely all to be true."""
    cures = contenders(cures)
    lines = signs_of_lines(search, cures).items()
    suspicion = {line: _log_odds(signs, LINE_WEIGHTS, 0) for line, signs in lines}
    weighed = []
    for cure, signs in zip(cures, signs_of(search, cures), strict=True):
        more = signs_of_suspicion(suspicion, [edit.line for edit in cure.edits])
        each = zip(cure.edits, signs, more, strict=True)
        weighed.append((cure, [_chances(edit, first | second) for edit, first, second in each]))
    cure, own = max(weighed, key=lambda pair: math.prod(each.worth for each in pair[1]))
    if len(own) == 1 and cure.grade.is_right and (source := _at_its_source(cure, own[0].edit)):
        return Blame(cure, [source])
    # A later edit of the same spot is about what the first put there, which the student never saw.
    own = [
        each for i, each in enumerate(own) if all(each.edit.spot != e.edit.spot for e in own[:i])
    ]
    best = max(own, key=lambda each: each.line)
    told = [each.told() for each in own if each.is_shown(is_likeliest=each is best)]
    is_one_line = len({edit.line for edit in cure.edits}) == 1
    wastes_more = waste_in(search, cure) - waste_in(search, search.start)
    return Blame(cure, told, is_sure=is_one_line and best.line > _SURE and not wastes_more)


def contenders(cures: list[Version]) -> list[Version]:
    """The cheapest cure for each choice of lines, and then the others that are told differently."""
    by_lines: dict[frozenset[object], Version] = {}
    by_words: dict[frozenset[object], Version] = {}
    for cure in sorted(cures, key=lambda each: each.cost):
        by_lines.setdefault(frozenset(edit.line for edit in cure.edits), cure)
        by_words.setdefault(frozenset(edit.remark for edit in cure.edits), cure)
    distinct = {id(cure): cure for cure in (*by_lines.values(), *by_words.values())}
    return list(distinct.values())[:_MOST_WEIGHED]


def _chances(edit: Edit, signs: Signs) -> _Chances:
    return _Chances(edit, *(chance(_log_odds(signs, EDIT_WEIGHTS, column)) for column in (0, 1)))


def _log_odds(signs: Signs, file: Path, column: int) -> float:
    weights = _weights(file)
    return sum(value * weights[name][column] for name, value in signs.items() if name in weights)


@cache
def _weights(file: Path) -> dict[str, list[float]]:
    return json.loads(file.read_text(encoding="utf-8"))


def _at_its_source(cure: Version, edit: Edit) -> Edit | None:
    """If the cure just stops using a variable, the slip is in how that variable is worked out."""
    unread = unread_variables(cure.definitions[edit.site.owner])
    name = next((name for name in names_in(edit.site.node) if name in unread), None)
    if edit.kind == "wrong-variable" and name:
        say = f"`{name}` does not hold what is needed where you use it."
        return edit._replace(kind="wrong-expression", say=say, at=unread[name])
    return None
