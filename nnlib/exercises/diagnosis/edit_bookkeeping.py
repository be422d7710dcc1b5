"""Edits that add what a loop forgot: to keep a variable up to date, or to finish its last round."""

import ast
from collections.abc import Iterator
from typing import Any

from nnlib.exercises.diagnosis.edit_statements import LOOPS
from nnlib.exercises.diagnosis.edits import Edit, Site, code, names_in
from nnlib.exercises.diagnosis.scene import Scene
from nnlib.exercises.running.rewriting import altered


def bookkeeping_edits(scene: Scene) -> Iterator[Edit]:
    """For each branch in a loop, and each pair of lines that tries to swap two values."""
    for site in scene.statements:
        yield from _swap(site)
        loops = [outer for outer in site.ancestors() if isinstance(outer.node, LOOPS)]
        if loops and isinstance(site.above, ast.If):
            yield from _updates(scene, site, loops[-1])
            yield from _once_more(site, loops[0])


def _updates(scene: Scene, site: Site, loop: Site) -> Iterator[Edit]:
    """Set a variable that lasts from round to round: afresh, or to the value of another."""
    node, test = site.node, site.above.test
    for name, start in _started_before(loop).items():
        say = f"When the loop gets to this line, `{name}` must change too, and it does not."
        if node is site.siblings[-1]:
            values = [start, *map(code, scene.variables(site, scene.sorts_of(site.owner, name)))]
            values += [test.left, *test.comparators] if isinstance(test, ast.Compare) else []
            is_set = name in names_in(site.siblings, ast.Store)
            for value in {ast.unparse(value): value for value in values if not is_set}.values():
                cost = 1.1 if name in names_in(test) else 1.6
                new = [node, code(f"{name} = __value__", __value__=value)]
                yield Edit(cost, "not-updated", say, site, new)
            if site.parent and not site.above.orelse:
                say = f"When {{it}} does not hold, `{name}` must change, and it does not."
                other = altered(site.above, orelse=[code(f"{name} = __value__", __value__=start)])
                yield Edit(1.4, "not-updated", say, site.parent, other, test)
        for lost in names_in(getattr(node, "targets", []), ast.Store):
            say = f"This line overwrites `{lost}`, and what it held is still needed."
            yield Edit(1.6, "overwrites", say, site, [code(f"{name} = {lost}"), node])


def _started_before(loop: Site) -> dict[str, Any]:
    earlier = (node for node in loop.siblings[: loop.number] if isinstance(node, ast.Assign))
    return {t.id: node.value for node in earlier for t in node.targets if isinstance(t, ast.Name)}


def _once_more(site: Site, loop: Site) -> Iterator[Edit]:
    """A loop that deals with a group only when it is complete never deals with the last."""
    say = "The loop can end with something that has not been through this step. What becomes of it?"
    if not isinstance(site.node, ast.Return | ast.Break | ast.Continue):
        names = set(names_in(site.node)) & set(_started_before(loop))
        for last in (site.node, *(ast.If(code(name), [site.node], []) for name in sorted(names))):
            yield Edit(1.5, "last-one-left", say, loop, [loop.node, last], site.node)


def _swap(site: Site) -> Iterator[Edit]:
    match site.siblings[site.number :]:
        case [ast.Assign([a], new_a), ast.Assign([b], new_b), *_]:
            saved = (getattr(before, "value", None) for before in site.siblings[: site.number])
            is_swap = [ast.unparse(a), ast.unparse(b)] == [ast.unparse(new_b), ast.unparse(new_a)]
            if is_swap and ast.unparse(a) not in map(ast.unparse, filter(None, saved)):
                say = "This is no swap: {it} is overwritten before the next line reads it."
                both, values = ast.Tuple([a, b], ast.Store()), ast.Tuple([new_a, new_b], ast.Load())
                new = altered(site.node, targets=[both], value=values)
                yield Edit(0.4, "overwrites", say, site, new, a, span=2)
