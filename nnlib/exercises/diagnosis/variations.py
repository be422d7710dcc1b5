"""Further cases for an exercise whose own are fixed, so that a repair cannot fit them by luck."""

import itertools
import operator
import random
from collections.abc import Sequence, Sized
from functools import lru_cache
from typing import Any

from nnlib.exercises.records import Code
from nnlib.exercises.running import Runner
from nnlib.exercises.running.values import size_of
from nnlib.exercises.trials import Case, Trial, cases_of

_COUNT, _LARGEST = 40, 60


@lru_cache(maxsize=64)
def variations(exercise: Code) -> list[Trial]:
    """Cases that are drawn anew from the parts of the given ones. None if the seed changes those.

    Lengths stay, and so does an order or a lack of repeats that all cases share. A variation may
    still break some other promise of the exercise, so it is evidence and no verdict.
    """
    cases = cases_of(exercise)
    if repr(cases) != repr(cases_of(exercise, seed=1)) or len(set(map(len, cases))) != 1:
        return []
    rng, solution, columns = (
        random.Random(0),
        Runner(exercise.solution),
        [*zip(*cases, strict=True)],
    )
    promised, known = set.intersection(*map(_relations, cases)), set(map(repr, cases))
    trials: list[Trial] = []
    for old in ([case for case in cases if size_of(case) <= _LARGEST] * 3 * _COUNT)[: 3 * _COUNT]:
        case = tuple(_varied(*pair, rng) for pair in zip(old, columns, strict=True))
        if repr(case) not in known and promised <= _relations(case) and len(trials) < _COUNT:
            known.add(repr(case))
            if (got := solution(case)).error is None:
                trials.append(Trial(case, got.value, got, True))
            elif got.halted:  # each of those takes its time
                break
    return trials


def _varied(value: Any, others: Sequence[Any], rng: random.Random) -> Any:
    """Another value for an argument, given all that it has in the cases."""
    if all(type(other) is int for other in others):
        near = rng.choice([value, value, rng.choice(others)]) + rng.choice([-1, 0, 0, 0, 1])
        return min(max(near, min(others)), max(others))
    if type(value) is dict:
        return dict(zip(value, rng.sample([*value.values()], len(value)), strict=True))
    if all(type(other) in (list, tuple, str) for other in others):
        may_repeat = any(len(set(map(repr, other))) < len(other) for other in others)
        draw = rng.choices if may_repeat and rng.random() < 0.5 else rng.sample
        positions = draw(range(len(value)), k=len(value))
        items = [value[i] for i in (sorted(positions) if _are_sorted(others) else positions)]
        return "".join(items) if isinstance(value, str) else type(value)(items)
    return value


def _relations(case: Case) -> set[Any]:
    """Which of its numbers and lengths are below which, as in `k <= len(items)`."""
    sizes = (len(value) if isinstance(value, Sized) else value for value in case)
    pairs = itertools.permutations([p for p in enumerate(sizes) if type(p[1]) is int], 2)
    return {(i, j, op) for (i, a), (j, b) in pairs for op in (operator.lt, operator.le) if op(a, b)}


def _are_sorted(sequences: Sequence[Any]) -> bool:
    try:
        return all(list(each) in (sorted(each), sorted(each)[::-1]) for each in sequences)
    except (TypeError, ValueError):  # items that have no order
        return False
