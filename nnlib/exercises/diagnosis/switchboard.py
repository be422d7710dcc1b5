"""Compiles many edits into one program, in which each can be switched on.

To compile a changed program takes longer than to run it. So where edits offer `a - b` and `a * b`
for `a + b`, the program gets all three, and a switch that chooses between them. Edits at different
spots can then be tried together too. Mutation testers call this a mutant schema (Untch, Offutt and
Harrold, 1993).
"""

import ast
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from typing import Any

from nnlib.exercises.diagnosis.bench import SWITCHES, Bench, Call, Run
from nnlib.exercises.diagnosis.edits import Edit, Site, names_in, parameters_of, placed
from nnlib.exercises.diagnosis.scene import is_read
from nnlib.exercises.running.program import Definitions
from nnlib.exercises.running.rewriting import Unwatched, altered, position_of

Spot = tuple[Any, ...]  # a function's name, then the field and the position of each step into it


class Switchboard:
    """Runs a program with some of these edits, which are named by their positions in the list."""

    def __init__(self, bench: Bench, definitions: Definitions, edits: Sequence[Edit]) -> None:
        self.edits, self._bench, self._definitions = edits, bench, definitions
        self._variants = {i: found for i, edit in enumerate(edits) if (found := _variant(edit))}
        spots: defaultdict[Spot, list[int]] = defaultdict(list)
        for i, (spot, _) in self._variants.items():
            spots[spot].append(i)
        self._switch_of = {i: group[0] for group in spots.values() for i in group}
        switched = {spot: partial(self._switch, group) for spot, group in spots.items()}
        try:
            self._call = bench.load(_changed(definitions, switched), variants=len(self._variants))
        except (SyntaxError, ValueError, TypeError):  # some edit makes no program
            self._variants = {}

    def load(self, *chosen: int) -> Call | None:
        """The program with one edit, or with several that are `apart`. None if it is no program."""
        if chosen[0] in self._variants:
            return partial(self._run, {self._switch_of[i]: i for i in chosen})
        with suppress(SyntaxError, ValueError, TypeError):
            return self._bench.load(self.applied(*chosen))
        return None

    def applied(self, *chosen: int) -> Definitions:
        """The definitions with those edits, and no switches."""
        if len(chosen) == 1:
            return self.edits[chosen[0]].applied(self._definitions)
        variants = (self._variants[i] for i in chosen)
        return _changed(self._definitions, {spot: partial(_instead, new) for spot, new in variants})

    def are_apart(self, i: int, j: int) -> bool:
        """Whether both edits have a switch, and neither lies within the other."""
        if i not in self._variants or j not in self._variants:
            return False
        a, b = self._variants[i][0], self._variants[j][0]
        return a[: len(b)] != b[: len(a)]

    def _run(self, switches: dict[int, int], *arguments: Any) -> Run:
        self._bench.switches.clear()
        self._bench.switches.update(switches)
        return self._call(*arguments)

    def _switch(self, group: list[int], own: Any) -> Any:
        """The student's own node or, if its switch is set, one of the group's variants."""
        at = position_of(own)
        switches, switch = ast.Name(SWITCHES, ast.Load(), **at), ast.Constant(group[0], **at)
        setting = ast.Subscript(switches, switch, ast.Load(), **at)

        def either(test: ast.expr, a: Any, b: Any) -> Any:
            if isinstance(own, ast.expr):
                return ast.IfExp(test, a, b, **at)
            blocks = (each if isinstance(each, list) else [each] for each in (a, b))
            return ast.If(test, *(block or [ast.Pass(**at)] for block in blocks), **at)

        def one_of(some: list[int]) -> Any:
            if (half := len(some) // 2) == 0:
                return self._variants[some[0]][1]
            is_early = Unwatched(setting, [ast.Lt()], [ast.Constant(some[half], **at)], **at)
            return either(is_early, one_of(some[:half]), one_of(some[half:]))

        return either(Unwatched(switch, [ast.In()], [switches], **at), one_of(group), own)


def _variant(edit: Edit) -> tuple[Spot, Any] | None:
    """The smallest value or statement round the edit, and what it becomes. A loop is too large."""
    site, new = edit.site, placed(edit.new, edit.blamed)
    while site.parent and not _can_be_switched(site):
        site, new = site.parent, site.holder_with(new)
    if edit.span > 1 or isinstance(site.node, ast.FunctionDef | ast.For | ast.While):
        return None
    if isinstance(site.node, ast.stmt):
        function = next(s.node for s in site.ancestors() if isinstance(s.node, ast.FunctionDef))
        if not _own_names(function).issuperset(names_in(new, ast.Store)):
            return None  # the name would become local even with the switch off
    steps = [(each.field, each.number) for each in (site, *site.ancestors()) if each.parent]
    return (site.owner, *reversed(steps)), new


@lru_cache(maxsize=8)
def _own_names(function: ast.FunctionDef) -> set[str]:
    return {*parameters_of(function), *names_in(function, ast.Store)}


def _can_be_switched(site: Site) -> bool:
    return isinstance(site.node, ast.stmt) or (isinstance(site.node, ast.expr) and is_read(site))


def _instead(new: Any, _: Any) -> Any:
    return new


def _changed(definitions: Definitions, changes: Mapping[Spot, Callable[[Any], Any]]) -> Definitions:
    """The definitions, with the node at each of these spots put through its function."""
    on_the_way = {spot[:length] for spot in changes for length in range(1, len(spot) + 1)}

    def changed(node: Any, spot: Spot) -> Any:
        if spot not in on_the_way:
            return node
        parts = {}
        for field, part in ast.iter_fields(node):
            if isinstance(part, list):
                items = [changed(item, (*spot, (field, i))) for i, item in enumerate(part)]
                parts[field] = [x for new in items for x in (new if type(new) is list else [new])]
                if part and not parts[field]:
                    parts[field] = [ast.Pass(**position_of(node))]
            else:
                parts[field] = changed(part, (*spot, (field, None)))
        new = altered(node, **parts)
        return changes[spot](new) if spot in changes else new

    return {name: changed(tree, (name,)) for name, tree in definitions.items()}
