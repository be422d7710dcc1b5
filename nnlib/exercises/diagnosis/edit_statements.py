"""Edits that change, add or drop a whole statement."""

import ast
from collections.abc import Iterator
from typing import Any

from nnlib.exercises.diagnosis.bench import Run
from nnlib.exercises.diagnosis.edits import (
    Edit,
    Site,
    code,
    is_remark,
    names_in,
    parameters_of,
    statement_of,
)
from nnlib.exercises.diagnosis.observing import SEQUENCES
from nnlib.exercises.diagnosis.scene import Scene, is_read
from nnlib.exercises.running.rewriting import altered
from nnlib.exercises.running.values import is_data, size_of
from nnlib.exercises.trials import Trial

LOOPS = (ast.For, ast.While)


def statement_edits(scene: Scene) -> Iterator[Edit]:
    """Each change to the statements of the program."""
    for site in scene.statements:
        for edits in (_changed, _added, _dropped):
            yield from edits(scene, site)
    for site in scene.all_sites:
        if isinstance(site.node, ast.FunctionDef):
            yield from _at_the_ends(scene, site)


def _dropped(scene: Scene, site: Site) -> Iterator[Edit]:
    above, rest = site.above, site.replaced([])
    is_last_return = isinstance(site.node, ast.Return) and above in scene.suspects.values()
    is_whole_if = isinstance(above, ast.If) and above.body == [site.node] and not above.orelse
    lost = set(names_in(site.node, ast.Store)) - {*names_in(rest, ast.Store), *parameters_of(rest)}
    is_loop = any(isinstance(node, LOOPS) for node in ast.walk(site.node))
    if not (is_last_return or is_whole_if or is_loop or lost.intersection(names_in(rest))):
        say = "This statement does harm. What would happen without it?"
        yield Edit(2.0, "line-too-many", say, site, [])


def _changed(scene: Scene, site: Site) -> Iterator[Edit]:
    new: Any
    node = site.node
    match node:
        case ast.Assign([ast.Name() | ast.Subscript() as target], value) if not _builds_up(node):
            say = "{it} is overwritten here, and what it held is lost. Should it build up?"
            name = getattr(target, "id", None)
            if name is None or name in scene.visible(site):
                is_dict = name and scene.sorts_of(site.owner, name) == {"collection"}
                for op in [ast.BitOr()] if is_dict else [ast.Add(), ast.Mult()]:
                    yield Edit(1, "overwrites", say, site, ast.AugAssign(target, op, value), target)
            if isinstance(target, ast.Subscript):
                yield from _stored_by_index(scene, site, say)
            if name and "list" in scene.sorts_of(site.owner, name):
                yield Edit(
                    1.2,
                    "overwrites",
                    say,
                    site,
                    ast.Expr(code(f"{name}.append(a)", a=value)),
                    target,
                )
        case ast.AugAssign(target, op, value):
            if isinstance(target, ast.Name) and "list" in scene.sorts_of(site.owner, target.id):
                say = "On a list, `+=` adds the parts of {it} one by one. Should it go in whole?"
                yield Edit(
                    0.95,
                    "wrong-operator",
                    say,
                    site,
                    altered(node, value=code("[a]", a=value)),
                    value,
                )
            say = "{it} builds on what it held before. Should it?"
            yield Edit(1.3, "wrong-operator", say, site, ast.Assign([target], value), target)
            if isinstance(target, ast.Name) and scene.sorts_of(site.owner, target.id) & SEQUENCES:
                say = "This changes {it} in place: its type stays, and its other names change too."
                new = ast.Assign([target], ast.BinOp(code(target.id), op, value))
                yield Edit(1, "changes-in-place", say, site, new, target)
        case ast.Break() | ast.Continue() | ast.Pass() | ast.Return() if _in_loop(site):
            say = "Should the loop end at {it}, or go on to its next round?"
            for other in (ast.Break, ast.Continue):
                if not isinstance(node, other):
                    yield Edit(
                        1.4 + 0.5 * isinstance(node, ast.Return), "wrong-exit", say, site, other()
                    )
        case ast.If(test, body, orelse):
            say = "These lines run only if {it}. Is that condition needed?"
            yield Edit(
                1.3 if len(body + orelse) == 1 else 2.1,
                "wrong-test",
                say,
                site,
                [*body, *orelse],
                test,
            )
            yield Edit(2.2, "wrong-test", say, site, body, test)
            if not orelse:
                say = "The test {it} is made once. Is once always enough?"
                yield Edit(2.1, "wrong-exit", say, site, ast.While(test, body, []), test)
                for after in site.siblings[site.number + 1 :][:1]:  # type: ignore[operator]
                    say = "This runs whether or not the test above it held. Should it?"
                    cost = 1.1 if isinstance(after, ast.If) else 1.8  # `if` for `elif`
                    new = altered(node, orelse=[after])
                    yield Edit(cost, "wrong-indent", say, site, new, after, 2)
    if isinstance(node, ast.Return):
        say = "{it} is not what the function should hand back."
        for ending in (each.node for each in scene.all_sites if each.owner == site.owner):
            if isinstance(ending, ast.Return) and ending is not node:
                new = code(ast.unparse(ending))
                yield Edit(1.8, "returns-wrong-thing", say, site, new, node.value)
        for name in scene.visible(site):
            yield Edit(2.4, "returns-wrong-thing", say, site, code(f"return {name}"), node.value)
            say_more = "{it} is only part of what the function should hand back."
            if isinstance(scene.probes[0].expected, tuple):
                parts = getattr(node.value, "elts", [node.value] if node.value else [])
                for new in ([*parts, code(name)], [code(name), *parts]):
                    yield Edit(
                        1.8,
                        "returns-wrong-thing",
                        say_more,
                        site,
                        ast.Return(ast.Tuple(new, ast.Load())),
                        node.value,
                    )


def _builds_up(node: ast.stmt) -> bool:
    """Whether it makes a new value from the old, as `total += x` and `total = total + x` do."""
    if not isinstance(node, ast.Assign):
        return isinstance(node, ast.AugAssign)
    operands = ast.iter_child_nodes(node.value) if isinstance(node.value, ast.BinOp) else ()
    return ast.unparse(node.targets[0]) in map(ast.unparse, operands)


def _stored_by_index(scene: Scene, site: Site, overwritten: str) -> Iterator[Edit]:
    (target,), value = site.node.targets, site.node.value
    if scene.seen.sorts(target.value) == {"collection"}:
        new = altered(
            site.node, value=code("x.get(i, 0) + a", x=target.value, i=target.slice, a=value)
        )
        yield Edit(1.1, "overwrites", overwritten, site, new, target)
    elif scene.raises(IndexError):
        say = "{it} is not there yet, and a list does not grow when you set an entry."
        new = ast.Expr(code("x.append(a)", x=target.value, a=value))
        yield Edit(1, "wrong-index", say, site, new, target)


def _added(scene: Scene, site: Site) -> Iterator[Edit]:
    new: Any
    node = site.node
    if isinstance(node, ast.While):
        # A step that stands just after the loop needs moving in, and not writing again.
        after = site.siblings[site.number :][1:2]
        moved_on = names_in([*filter(_builds_up, after)], ast.Store)
        for name in dict.fromkeys(names_in(node.test)):
            if "whole" in scene.sorts_of(site.owner, name) and name not in moved_on:
                say = f"`{name}` does not move on in every round of this loop."
                for sign in "+-":
                    new = altered(node, body=[*node.body, code(f"{name} {sign}= 1")])
                    yield Edit(1.5, "endless-loop", say, site, new)
    if isinstance(node, ast.If) and _in_loop(site):
        say = "The loop goes on after {it} has held, and later rounds spoil the result."
        new = altered(node, body=[*node.body, ast.Break()])
        yield Edit(1.8, "wrong-exit", say, site, new, node.test)


def _at_the_ends(scene: Scene, root: Site) -> Iterator[Edit]:
    """Add a first or a last statement to a function."""
    definition = root.node
    body = [site for site in scene.all_sites if site.above is definition and site.field == "body"]
    first, last = body[0], ([site for site in body if not is_remark(site.node)] or body)[-1]
    if not isinstance(last.node, ast.Return):
        say = "After this, your function can reach its end without meeting a `return`."
        end = last._replace(node=altered(last.node, lineno=last.node.end_lineno + 1))
        final = _last_step(last.node)
        returns = (node for node in ast.walk(definition) if isinstance(node, ast.Return))
        values = [*scene.visible(end)[::-1], *scene.sizes(end), "False", "True", "0", "-1"]
        values += [ast.unparse(node.value) for node in returns if node.value]
        for value in dict.fromkeys(values):
            yield Edit(
                0.9, "missing-return", say, last, [last.node, code(f"return {value}")], final
            )
    for error in (run.error for run in scene.runs if isinstance(run.error, NameError)):
        raised_at = {probe.got.place.number for probe in scene.probes if probe.got.place}
        for site in sorted(scene.expressions, key=lambda s: s.node.lineno not in raised_at):
            if is_read(site) and f"'{getattr(site.node, 'id', '')}'" in str(error):
                say = "{it} is used here before it has been given a value."
                for value in ("0", "1", "[]", "{}", "None", "float('inf')"):
                    new = [code(f"{site.node.id} = {value}"), first.node]
                    yield Edit(1.2, "never-started", say, first, new, site.node)
                break
    if root.owner == scene.program.name and not root.parent:
        yield from _guards(scene, first)


def _last_step(statement: Any) -> Any:
    """The last line of a statement. Of an `if`, that of a branch which does not return."""
    blocks = filter(None, (getattr(statement, field, None) for field in ("orelse", "body")))
    ends = [_last_step(block[-1]) for block in blocks]
    return min(ends, key=lambda end: isinstance(end, ast.Return), default=statement)


def _guards(scene: Scene, first: Site) -> Iterator[Edit]:
    """A test for an empty input, unless the student has one, which is then the place to mend."""
    parameters = parameters_of(first.above)
    tests = [node.test for node in first.siblings if isinstance(node, ast.If)]
    for probe, run in zip(scene.probes, scene.runs, strict=True):
        for name, value in zip(parameters, probe.case, strict=False):
            is_guarded = any(_asks_if_empty(test, name) for test in tests)
            if (
                _is_empty(value)
                and not is_guarded
                and is_data(probe.expected)
                and size_of(probe.expected) <= 1
            ):
                test = f"{name} is None" if value is None else f"len({name}) == 0"
                new = [code(f"if {test}: return {probe.expected!r}"), first.node]
                say = f"An empty `{name}` gets as far as this line, which cannot cope with one."
                yield Edit(
                    0.8 if _fails_only_when_empty(scene) else 1.9,
                    "empty-input",
                    say,
                    first,
                    new,
                    _where_it_ends(scene, probe, run),
                )


def _asks_if_empty(test: ast.expr, name: str) -> bool:
    """Whether it holds the argument against nothing but 0, None or something empty."""
    has_number = any(isinstance(node, ast.Constant) and node.value for node in ast.walk(test))
    return set(names_in(test)) - {"len"} == {name} and not has_number


def _is_empty(value: Any) -> bool:
    return value is None or (hasattr(value, "__len__") and size_of(value) == 0)


def _fails_only_when_empty(scene: Scene) -> bool:
    """The probes include a failure of middling size, if there is one."""
    return all(any(map(_is_empty, probe.case)) for probe in scene.probes)


def _where_it_ends(scene: Scene, probe: Trial, run: Run) -> Any:
    """The line that raised on this probe, or else the last that was worked on."""
    sites = (site for site in scene.all_sites if not is_remark(statement_of(site).node))
    nodes = [site.node for site in sites if site.owner == scene.program.name]
    place, seen = probe.got.place, [node for node, _ in run.seen if node in nodes]
    raising = (node for node in nodes if place and getattr(node, "lineno", 0) == place.number)
    return next(raising, seen[-1] if seen else nodes[0])


def _in_loop(site: Site) -> bool:
    return any(isinstance(outer.node, LOOPS) for outer in site.ancestors())
