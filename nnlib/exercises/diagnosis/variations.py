"""Further cases for an exercise whose own are fixed, so that a repair cannot fit them by luck."""

import random
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from nnlib.exercises.compare import same
from nnlib.exercises.records import Code
from nnlib.exercises.running import Runner
from nnlib.exercises.running.values import size_of
from nnlib.exercises.trials import Case, Trial, answer_key

FRESH_SEEDS = (101, 202)  # of the cases on which a repair is confirmed
_COUNT, _LARGEST = 40, 60


@lru_cache(maxsize=64)
def variations(exercise: Code) -> list[Trial]:
    """Cases whose lists are drawn anew from their own items. None if the seed changes the cases.

    Lengths stay, and so does an order or a lack of repeats that all cases share. A variation may
    still break some other promise of the exercise, so it is evidence and no verdict.
    """
    cases, others = ([case for case, _ in answer_key(exercise, s)] for s in (0, FRESH_SEEDS[0]))
    if not same(cases, others, 0, 0) or len(set(map(len, cases))) != 1:
        return []
    rng, solution = random.Random(0), Runner(exercise.solution)
    fit = [case for case in cases if 2 < size_of(case) <= _LARGEST or str in map(type, case)]
    drawn = [tuple(_varied(case, cases, rng)) for case in (fit * _COUNT)[:_COUNT]]
    outcomes = ((case, solution(case)) for case in {repr(case): case for case in drawn}.values())
    return [Trial(case, got.value, got, True) for case, got in outcomes if got.error is None]


def _varied(case: Case, cases: list[Case], rng: random.Random) -> Iterator[Any]:
    for value, others in zip(case, zip(*cases, strict=True), strict=True):
        if type(value) in (list, tuple, str) and all(type(o) in (list, tuple, str) for o in others):
            may_repeat = any(len(set(map(repr, other))) < len(other) for other in others)
            draw = rng.choices if may_repeat and rng.random() < 0.5 else rng.sample
            positions = draw(range(len(value)), k=len(value))
            items = [value[i] for i in (sorted(positions) if _are_sorted(others) else positions)]
            value = "".join(items) if isinstance(value, str) else type(value)(items)
        yield value


def _are_sorted(sequences: Sequence[Any]) -> bool:
    try:
        return all(list(each) in (sorted(each), sorted(each)[::-1]) for each in sequences)
    except (TypeError, ValueError):  # items that have no order
        return False
