"""Which two edits are worth trying together. Each is named by its position in a list."""

import ast
import heapq
import itertools
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from functools import cache

from nnlib.exercises.diagnosis.edits import Edit, Site, statement_of
from nnlib.exercises.diagnosis.pieces import words_of

Pairs = Iterator[tuple[int, int]]


def twins(edits: Sequence[Edit], in_copies: bool = False) -> Pairs:
    """Pairs that mend one slip in two places, for who makes it once tends to make it again.

    With `in_copies`, only at the same spot of two lines that are built alike.
    """
    build = cache(_build)

    def within_line(site: Site) -> Hashable:
        depth = sum(isinstance(outer.node, ast.expr) for outer in site.ancestors())
        return build(statement_of(site).node), depth, site.number if depth else 0

    spots: defaultdict[Hashable, list[int]] = defaultdict(list)
    for i, edit in enumerate(edits):
        if isinstance(edit.new, ast.AST):
            spots[edit.say, edit.site.field, in_copies and within_line(edit.site)].append(i)
    for some in spots.values():
        alike = defaultdict(list)
        for i in some if len({edits[i].spot for i in some}) > 1 else ():
            own, new = words_of(edits[i].site.node), words_of(edits[i].new)
            alike[*(new - own), "for", *(own - new)].append(i)
        for group in alike.values():
            pairs = itertools.combinations(group[:8], 2)
            yield from ((i, j) for i, j in pairs if not in_copies or edits[i].line != edits[j].line)


def _build(line: ast.stmt) -> tuple[type, ...]:
    """What stays the same when a line is copied and its names and signs are changed."""
    head = getattr(line, "test", line)
    return tuple(type(node) for node in ast.walk(head) if isinstance(node, ast.expr))


def by_sum(values: list[float]) -> Pairs:
    """Each pair of positions in a sorted list, by the sum of their values.

    >>> list(by_sum([1, 2, 3, 9]))
    [(0, 1), (0, 2), (1, 2), (0, 3), (1, 3), (2, 3)]
    """

    def row(i: int) -> Iterator[tuple[float, int, int]]:
        return ((values[i] + values[j], i, j) for j in range(i + 1, len(values)))

    return ((i, j) for _, i, j in heapq.merge(*map(row, range(len(values)))))
