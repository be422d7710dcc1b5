"""Edits that add what a loop forgot: to keep a variable up to date, or to finish its last round."""

import ast
from collections.abc import Iterator
from typing import Any

from nnlib.exercises.diagnosis.edit_statements import LOOPS
from nnlib.exercises.diagnosis.edits import Edit, Site, code, names_in, parameters_of, substituted
from nnlib.exercises.diagnosis.scene import Scene
from nnlib.exercises.running.rewriting import altered


def bookkeeping_edits(scene: Scene) -> Iterator[Edit]:
    """For each loop, each branch in one, and each pair of lines that tries to swap two values."""
    for site in scene.statements:
        yield from _swap(site)
        loops = [outer for outer in site.ancestors() if isinstance(outer.node, LOOPS)]
        if loops and isinstance(site.above, ast.If):
            yield from _updates(scene, site, loops[-1])
            yield from _once_more(site, loops[0])
        if loops:
            yield from _used_up(site)
            yield from _skipped(site, loops[0])
        if isinstance(site.node, LOOPS):
            yield from _never_moved_on(scene, site)
            yield from _left_over(site)


def _never_moved_on(scene: Scene, loop: Site) -> Iterator[Edit]:
    """A variable that starts before the loop and is read in it, such as the previous item."""
    body = loop.node.body
    last = Site(loop.owner, body[-1], loop, "body", len(body) - 1)
    only_read = set(names_in(body)) - set(names_in(body, ast.Store))
    for name in filter(only_read.__contains__, _started_before(loop)):
        say = f"`{name}` keeps its first value in every round. Should it?"
        for other in scene.variables(last, scene.sorts_of(loop.owner, name)):
            if other in names_in(loop.node, ast.Store):
                yield Edit(1.3, "not-updated", say, last, [last.node, code(f"{name} = {other}")])


def _skipped(site: Site, loop: Site) -> Iterator[Edit]:
    """`continue` leaps over the line that ends each round, such as the one that counts."""
    last = loop.node.body[-1]
    if isinstance(site.node, ast.Continue) and isinstance(last, ast.Assign | ast.AugAssign):
        say = "`continue` skips all the rest of the round. Must some of it happen every time?"
        yield Edit(1, "not-updated", say, site, [last, site.node])


def _left_over(loop: Site) -> Iterator[Edit]:
    """A loop's variable is read after the loop, in place of what the loop found."""
    item, later = (
        getattr(getattr(loop.node, "target", None), "id", ""),
        loop.siblings[loop.number :][1:],
    )
    reads = [node for each in later for node in ast.walk(each) if getattr(node, "id", None) == item]
    if len(reads) > 1 and item not in names_in(later, ast.Store):
        say = "After its loop, {it} is simply the last item. Is that the one that you want?"
        for other in dict.fromkeys(names_in(loop.node.body, ast.Store)):
            new = [loop.node, *substituted(later, {item: other})]
            yield Edit(1, "wrong-variable", say, loop, new, reads[0], 1 + len(later))


def _used_up(site: Site) -> Iterator[Edit]:
    """A round replaces an argument by a part of it, and the next round has only that part."""
    function = next(s.node for s in site.ancestors() if isinstance(s.node, ast.FunctionDef))
    match site.siblings[site.number :]:
        case [ast.Assign([ast.Name(name) as target], value), *later] if later:
            if name in parameters_of(function) and name in names_in(value):
                say = "{it} is replaced here, so the next round no longer has the original."
                new = [
                    code(f"{name}_ = __value__", __value__=value),
                    *substituted(later, {name: f"{name}_"}),
                ]
                yield Edit(1.1, "overwrites", say, site, new, target, 1 + len(later))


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
    return dict(pair for node in earlier for t in node.targets for pair in _given(t, node.value))


def _given(target: ast.expr, value: ast.expr) -> Iterator[tuple[str, ast.expr]]:
    """Each name with its value, also in `a, b = 0, 1`."""
    if isinstance(target, ast.Name):
        yield target.id, value
    elif isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
        for pair in zip(target.elts, value.elts, strict=False):
            yield from _given(*pair)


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
