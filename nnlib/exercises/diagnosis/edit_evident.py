"""Edits for slips that are plain to see. They are tried first, or the search finds nonsense."""

import ast
import builtins
import difflib
from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from nnlib.exercises.diagnosis.edit_borrowing import borrowed_values
from nnlib.exercises.diagnosis.edits import Edit, Site, code, names_in, statement_of, substituted
from nnlib.exercises.diagnosis.isolation import leads_outside
from nnlib.exercises.diagnosis.plain_checks import (
    NOTEBOOK_VARIABLE,
    RETURN_IN_LOOP,
    always_returns,
    notebook_reads,
    unread_variables,
)
from nnlib.exercises.diagnosis.scene import Scene, is_read
from nnlib.exercises.running.rewriting import altered, called_name

_ONLY_ACTS = {"add", "append", "extend", "fill", "insert", "remove", "reverse", "sort", "update"}
_ACTS_AND_RETURNS = {"pop", "popleft", "popitem", "setdefault", "heappop", "next", "print"}


def evident_edits(scene: Scene) -> Iterator[Edit]:
    """Those that cost 0 are faults whether or not the edit cures them."""
    yield from _outside_names(scene)
    yield from _unknown_attributes(scene)
    yield from _unused_variables(scene)
    for site in scene.all_sites:
        if isinstance(site.node, ast.stmt):
            for edits in (_lost_results, _early_return, _changing_list, _loop_variable):
                yield from edits(scene, site)
        else:
            yield from _kept_none(scene, site)


def _outside_names(scene: Scene) -> Iterator[Edit]:
    """Put something of the function's own in place of a name that it never sets."""
    for site in notebook_reads(scene.program, scene.definitions):
        say = NOTEBOOK_VARIABLE.format(name=site.node.id)
        yield from _replacements(scene, site, 0.2, "reads-notebook-variable", say)
    unknown = {
        getattr(run.error, "name", None) for run in scene.runs if type(run.error) is NameError
    }
    set_at_first, set_now = (
        set(names_in([*each.values()], ast.Store))
        for each in (scene.program.definitions, scene.definitions)
    )
    unknown -= set_at_first - set_now  # an earlier edit lost these, and not the student
    for site in scene.expressions:
        if isinstance(site.node, ast.Name) and (name := site.node.id) in unknown:
            unknown.remove(name)
            say = "Python does not know the name {it}. Is it misspelt, or was it never set?"
            yield from _replacements(scene, site, 0.3, "unknown-name", say)
            known = [*scene.program.notebook, *vars(builtins)]
            for other in difflib.get_close_matches(name, known):
                if scene.bench.offers(other) or other in ("True", "False", "None", "len", "range"):
                    yield Edit(0.3, "unknown-name", say, site, code(other))
            if scene.bench.offers("np") and hasattr(scene.program.notebook["np"], name):
                say = (
                    "Python does not know the name {it} by itself. Which library does it belong to?"
                )
                yield Edit(0.2, "unknown-name", say, site, code(f"np.{name}"))


def _unknown_attributes(scene: Scene) -> Iterator[Edit]:
    missing = {run.error.name for run in scene.runs if isinstance(run.error, AttributeError)}
    for site in scene.expressions:
        node = site.node
        if isinstance(node, ast.Attribute) and node.attr in missing:
            for owner in scene.seen.values.get(node.value, [])[-1:]:
                say = f"There is no `{node.attr}` in `{ast.unparse(node.value)}`. Look up the name."
                for other in difflib.get_close_matches(node.attr, dir(owner), 4, 0.5):
                    if not leads_outside(other):
                        yield Edit(0.6, "unknown-name", say, site, altered(node, attr=other))


def _replacements(scene: Scene, site: Site, cost: float, kind: str, say: str) -> Iterator[Edit]:
    name, definition = site.node.id, scene.definitions[site.owner]
    root = Site(site.owner, definition)
    for form in dict.fromkeys(
        [*scene.visible(site), *scene.sizes(site), *borrowed_values(scene, site)]
    ):
        body = substituted(definition.body, {name: form if form.isidentifier() else code(form)})
        yield Edit(
            cost + len(form) / 1000, kind, say, root, altered(definition, body=body), site.node
        )
    for start in ("[]", "0", "{}"):
        body = [
            code(f"{name} = {start}"),
            *(s for s in definition.body if not isinstance(s, ast.Global)),
        ]
        yield Edit(cost + 0.2, kind, say, root, altered(definition, body=body), site.node)


def _unused_variables(scene: Scene) -> Iterator[Edit]:
    """A variable that is worked out and never read was most likely meant to be used somewhere."""
    for owner, definition in scene.suspects.items():
        for name in unread_variables(definition):
            say = f"You work out `{name}` but never use it, and {{it}} is not what belongs here."
            for site in scene.expressions:
                if site.owner == owner and is_read(site) and name in scene.visible(site):
                    is_result = isinstance(site.above, ast.Return)
                    if is_result or scene.seen.sorts(site.node) & scene.sorts_of(owner, name):
                        yield Edit(1.1, "unused-variable", say, site, code(name))


def _lost_results(scene: Scene, site: Site) -> Iterator[Edit]:
    new: Any
    match site.node:
        case ast.Expr(ast.Call(ast.Name("print"), [*_, value] as values)):
            if site.node is site.siblings[-1] and scene.gives_none:
                nodes = ast.walk(scene.definitions[site.owner])
                cost = 0.3 * any(isinstance(node, ast.Return) for node in nodes)
                say = "This shows the result, but does not hand it back. `print` is not `return`."
                for new in (value, ast.Tuple(values, ast.Load())):
                    yield Edit(cost, "prints-the-result", say, site, ast.Return(new))
        case ast.Expr(value) if not isinstance(value, ast.Constant | ast.Yield | ast.YieldFrom):
            if scene.seen.sorts(value) - {"none"}:
                yield from _kept(scene, site, value)


def _kept_none(scene: Scene, site: Site) -> Iterator[Edit]:
    """A call like `items.sort()` where a value is needed."""
    call, statement = site.node, statement_of(site)
    is_used = isinstance(site.above, ast.Assign | ast.AugAssign | ast.Return) or site.field in (
        "args",
        "iter",
    )
    if not is_used or not isinstance(call, ast.Call) or not _only_acts(scene, call):
        return
    match site.above:
        case ast.Assign([ast.Name(name)]):
            outcome = f"so `{name}` becomes `None`"
        case other:
            outcome = f"which you then {'hand back' if isinstance(other, ast.Return) else 'use'}"
    say = f"{{it}} changes the thing in place and returns `None`, {outcome}."
    subject: Any = call.func.value  # type: ignore[attr-defined]
    inner = next(s for s in Site(site.owner, statement.node).walk() if s.node is call)
    for value in (subject, *call.args[:1]):
        new = [ast.Expr(call), inner.replaced(value)]
        yield Edit(0 if value is subject else 0.1, "keeps-none", say, statement, new, call)
    copies = {"sort": altered(call, func=code("sorted"), args=[subject])}
    copies["reverse"] = code("a[::-1]", a=subject)
    if called_name(call) in copies:
        yield Edit(0.1, "keeps-none", say, site, copies[called_name(call)])


def _only_acts(scene: Scene, call: ast.Call) -> bool:
    """Whether it is a method like `list.append`, which returns None."""
    if not isinstance(call.func, ast.Attribute) or call.func.attr not in _ONLY_ACTS:
        return False
    subject = call.func.value
    is_module = isinstance(subject, ast.Name) and scene.bench.offers(subject.id)
    return not is_module and scene.seen.sorts(call) <= {"none"}


def _kept(scene: Scene, site: Site, value: Any) -> Iterator[Edit]:
    """Keep the value of an expression that stands alone on its line."""
    kind = "result-thrown-away"
    say = "The result of {it} is thrown away: nothing keeps it, and nothing is changed by it."
    name = called_name(value) if isinstance(value, ast.Call) else ""
    is_own = name in scene.program.functions or any(
        k.arg == "out" for k in getattr(value, "keywords", ())
    )
    if is_own or name in _ACTS_AND_RETURNS:
        say = "The result of {it} is thrown away. A call cannot set its caller's variables."
    cost = 0.6 if is_own else 1.9 if name in _ACTS_AND_RETURNS else 0
    visible = scene.visible(site)
    match value:
        case ast.Compare(ast.Name() | ast.Subscript() as left, [ast.Eq()], [right]):
            say = "{it} only compares. It sets nothing."
            yield Edit(
                0, kind, say, site, ast.Assign([altered(left, ctx=ast.Store())], right), value
            )
    if site.node is site.siblings[-1] and (
        scene.gives_none or isinstance(site.above, ast.FunctionDef)
    ):
        unreturned = "{it} is worked out, but not handed back: `return` is missing."
        yield Edit(cost, "missing-return", unreturned, site, ast.Return(value), value)
    targets = [name for name in dict.fromkeys(names_in(value)) if name in visible]
    returned = (s.node.value for s in scene.all_sites if isinstance(s.node, ast.Return))
    targets += [ast.unparse(each) for each in returned if each and _is_names(each)]
    for target in dict.fromkeys(targets):
        yield Edit(cost, kind, say, site, code(f"{target} = __value__", __value__=value), value)


def _is_names(node: Any) -> bool:
    return all(isinstance(part, ast.Name) for part in getattr(node, "elts", None) or [node])


def _early_return(scene: Scene, site: Site) -> Iterator[Edit]:
    loop = site.node
    if isinstance(loop, ast.For | ast.While) and always_returns(loop):
        returns = [s for s in Site(site.owner, loop).walk() if isinstance(s.node, ast.Return)]
        for inner in returns[::-1]:
            new = [inner.replaced([]), inner.node]
            yield Edit(0, "return-in-loop", RETURN_IN_LOOP, site, new, inner.node)


def _changing_list(scene: Scene, site: Site) -> Iterator[Edit]:
    """A loop over a list, or over its positions, that makes it longer or shorter and goes on."""
    loop = site.node
    nodes = list(ast.walk(loop)) if isinstance(loop, ast.For) else []
    if not nodes or any(isinstance(node, ast.Return | ast.Break) for node in nodes):
        return
    longer, shorter = (_resized(nodes, m) for m in (("append", "insert"), ("remove", "pop")))
    match loop.iter:
        case ast.Name(name):
            is_endless = any(probe.got.halted for probe in scene.probes)  # else it may be a queue
            if name in (longer if is_endless else shorter):
                say = "This loop changes the length of {it}, the very list that it runs over."
                new = altered(loop, iter=code("list(a)", a=loop.iter))
                cost = 0 if is_endless else 0.3
                yield Edit(cost, "changed-while-looping", say, site, new, loop.iter)
        case ast.Call(ast.Name("range"), [end] | [_, end]) if scene.raises(IndexError):
            picks = {ast.unparse(node) for node in nodes if isinstance(node, ast.Subscript)}
            for name in sorted((shorter - longer).intersection(names_in(end))):
                if f"{name}[{ast.unparse(loop.target)}]" in picks:
                    say = f"{{it}} is counted once, at the start, and the loop shortens `{name}`."
                    new = altered(loop, iter=code("a[::-1]", a=loop.iter))
                    yield Edit(0, "changed-while-looping", say, site, new, loop.iter)


def _resized(nodes: list[Any], methods: tuple[str, ...]) -> set[str]:
    """The variables on which one of these methods is called."""
    owners = (getattr(node.func, "value", None) for node in nodes if called_name(node) in methods)
    return {owner.id for owner in owners if isinstance(owner, ast.Name)}


def _loop_variable(scene: Scene, site: Site) -> Iterator[Edit]:
    """A loop that sets its own variable to no effect, or that uses the whole in place of it."""
    match site.node:
        case ast.For(ast.Name(item), items, body):
            if (
                isinstance(items, ast.Name)
                and item not in names_in(body)
                and items.id in names_in(body)
            ):
                first = next(
                    s
                    for s in site.walk()
                    if s.node is not items and getattr(s.node, "id", "") == items.id
                )
                say = f"Here {{it}} is the whole, and the loop never uses its one item, `{item}`."
                new = altered(site.node, body=substituted(body, {items.id: item}))
                yield Edit(0.8, "wrong-variable", say, site, new, first.node)
            for inner in site.walk():
                if not _sets_in_vain(inner, item, site):
                    continue
                say = f"This gives the name `{item}` a new value. The entry stays as it was."
                if isinstance(other := inner.node.value, ast.Name):
                    say = f"This sets `{item}`, which is never read. What was meant to change?"
                    yield Edit(0, "sets-loop-variable", say, inner, code(f"{other.id} = {item}"))
                new = code(f"{item}[:] = __value__", __value__=inner.node.value)
                yield Edit(0, "sets-loop-variable", say, inner, new)


def _sets_in_vain(site: Site, name: str, loop: Site) -> bool:
    """Whether the statement sets the name, and nothing that can follow it in the round reads it."""
    if not isinstance(site.node, ast.Assign) or names_in(site.node, ast.Store) != [name]:
        return False
    way = [site, *takewhile(lambda outer: outer is not loop, site.ancestors())]
    if any(isinstance(each.node, ast.For | ast.While) for each in way):
        return False
    later = [node for each in (*way, loop) for node in each.siblings[each.number :][1:]]
    return name not in names_in(later)
