"""Chooses one of the cures, and decides how much of it can be told.

A cure that passes may only make up for a slip on another line. So each edit gets two chances, by
logistic regression on its `signs`: that its line is at fault, and that its words are fair too.
`python -m benchmarks.feedback.fit` finds the weights.
"""

import json
import math
from functools import cache
from pathlib import Path
from typing import NamedTuple

from nnlib.exercises.diagnosis.edits import FAR_FETCHED, PLAIN, Edit
from nnlib.exercises.diagnosis.grading import Version
from nnlib.exercises.diagnosis.plain_checks import unread_variables
from nnlib.exercises.diagnosis.search import Search
from nnlib.exercises.diagnosis.signs import Signs, signs_of

WEIGHTS = Path(__file__).with_name("weights.json")  # for each sign: in the line, and in the words
_MOST_WEIGHED = 6
# The chances from which a line is shown, its words are said, and a listed mistake gets the line.
_SHOWN, _SAID, _SURE = 0.8, 0.88, 0.9
VAGUE = "This line does not do what this step needs."


class Blame(NamedTuple):
    """A cure, and the edits that the student is told of."""

    cure: Version
    told: list[Edit]
    is_sure: bool = False  # that one line is at fault, and which


class _Chances(NamedTuple):
    edit: Edit
    line: float
    words: float
    was_right: bool  # whether the line had a value that a right answer has

    @property
    def worth(self) -> float:
        """Words held back tell as much as vague ones. In a close call, a right line is spared."""
        words = _SAID if self.edit.is_vague else max(self.words, _SAID)
        return self.line * words - 0.03 * self.was_right

    def told(self) -> Edit:
        """The edit, with the words that can be trusted."""
        is_fair = self.words > _SAID
        return self.edit if is_fair else self.edit._replace(kind="wrong-expression", say=VAGUE)


def likeliest(search: Search, cures: list[Version]) -> Blame:
    """The cure whose edits are most likely all to be true."""
    cures = contenders(cures)
    weighed = (
        (cure, list(map(_chances, cure.edits, signs)))
        for cure, signs in zip(cures, signs_of(search, cures), strict=True)
    )
    cure, own = max(weighed, key=lambda pair: math.prod(each.worth for each in pair[1]))
    if len(own) == 1 and (source := _at_its_source(cure, own[0].edit)):
        return Blame(cure, [source])
    is_one_line = len({edit.line for edit in cure.edits}) == 1
    best = max(own, key=lambda each: each.line * each.words)
    # Beside a doubtful edit, another may only prepare the way for it.
    is_clear = len(own) < 4 and all(e.words > _SAID and e.edit.cost < FAR_FETCHED for e in own)
    kept = [each for each in own if is_clear or each is best or each.edit.cost < PLAIN]
    told = [each.told() for each in kept if each.line > _SHOWN]
    return Blame(cure, told, is_sure=is_one_line and best.line > _SURE)


def contenders(cures: list[Version]) -> list[Version]:
    """The cheapest cures that would each be told differently."""
    distinct: dict[frozenset[object], Version] = {}
    for cure in sorted(cures, key=lambda each: each.cost):
        distinct.setdefault(frozenset((edit.say, edit.spot) for edit in cure.edits), cure)
    return list(distinct.values())[:_MOST_WEIGHED]


def _chances(edit: Edit, signs: Signs) -> _Chances:
    weighed = [(value, _weights().get(name, (0, 0))) for name, value in signs.items()]
    sums = (sum(value * weights[i] for value, weights in weighed) for i in range(2))
    line, words = (1 / (1 + math.exp(-total)) for total in sums)
    return _Chances(edit, line, words, bool(signs["the line was a right step"]))


@cache
def _weights() -> dict[str, tuple[float, float]]:
    return json.loads(WEIGHTS.read_text(encoding="utf-8"))


def _at_its_source(cure: Version, edit: Edit) -> Edit | None:
    """If the cure just stops using a variable, the slip is in how that variable is worked out."""
    unread = unread_variables(cure.definitions[edit.site.owner])
    if edit.kind == "wrong-variable" and (name := getattr(edit.site.node, "id", "")) in unread:
        say = f"`{name}` does not hold what is needed where you use it."
        return edit._replace(kind="wrong-expression", say=say, at=unread[name])
    return None
