"""Edits of numbers, names and indices."""

import ast
import difflib
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from nnlib.exercises.diagnosis.edit_formulas import does_nothing
from nnlib.exercises.diagnosis.edits import (
    Edit,
    Site,
    code,
    names_in,
    parameters_of,
    substituted,
)
from nnlib.exercises.diagnosis.observing import NUMBERS, SEQUENCES
from nnlib.exercises.diagnosis.scene import Scene, is_read, loop_variables
from nnlib.exercises.running.rewriting import altered, called_name


def value_edits(scene: Scene) -> Iterator[Edit]:
    """Each change to what an expression works on."""
    for site in scene.statements:
        yield from _throughout(scene, site)
    for site in scene.expressions:
        yield from _indices(scene, site)
        yield from _guarded_or_narrowed(scene, site)
        for edit in _numbers(scene, site) if is_read(site) else ():
            if site.field != "right" or not does_nothing(altered(site.above, right=edit.new)):
                yield edit
        if isinstance(site.node, ast.Name):
            yield from _names(scene, site)
        elif isinstance(site.node, ast.Attribute) and is_read(site):
            yield from _fields(scene, site)
        elif isinstance(site.node, ast.Subscript) and is_read(site):
            say = "{it} is not the value that belongs here. One of your variables holds it."
            sorts = scene.seen.sorts(site.node)
            for name in scene.variables(site, sorts) if sorts else ():
                if name not in names_in(site.node):
                    yield Edit(1.7, "wrong-variable", say, site, code(name))
            if scene.seen.sorts(site.node.slice) & {"whole", "array"}:
                say = "{it} is the thing at a position. Is it the position that you need?"
                yield Edit(1.4, "value-for-position", say, site, site.node.slice)


def _guarded_or_narrowed(scene: Scene, site: Site) -> Iterator[Edit]:
    node = site.node
    if site.field == "test" and scene.raises(IndexError):
        for pick in ast.walk(node):
            if isinstance(pick, ast.Subscript) and scene.seen.sorts(pick.slice) == {"whole"}:
                say = "{it} is looked up without first asking whether that position exists."
                for form in ("i < len(x) and test", "i >= len(x) or test"):
                    new = code(form, i=pick.slice, x=pick.value, test=node)
                    yield Edit(1.5, "wrong-index", say, site, new, pick)
    for pick in ast.walk(node) if site.field == "test" else ():
        match pick:
            case ast.Subscript(_, ast.BinOp(i, ast.Sub()) as at) if _is_ever(scene, at, -1):
                say = "{it} can be asked for position -1, which to Python is the last item."
                yield Edit(1.5, "wrong-index", say, site, code("i > 0 and a", i=i, a=node), pick)
    match node:
        case ast.Compare(
            left, [ast.Eq() | ast.Is()], [ast.Tuple([]) | ast.List([]) | ast.Constant(None | 0)]
        ) if scene.seen.sorts(left) & SEQUENCES and _misses_an_empty_one(scene, node):
            say = "{it} does not hold for every empty sequence. Ask for the length."
            yield Edit(0.5, "empty-input", say, site, code("len(a) == 0", a=left))
        case ast.UnaryOp(ast.Not(), operand) if scene.seen.sorts(operand) == {"array"}:
            say = "{it} does not ask whether an array is empty. Ask for the length."
            yield Edit(0.5, "empty-input", say, site, code("len(a) == 0", a=operand))
    match node:
        case ast.Compare(left, ops, [right]) if scene.seen.sorts(left) in ({"list"}, {"text"}):
            say = "{it} compares whole items. What about them should decide?"
            for form in ("a[0]", "a[1]", "len(a)"):
                first, second = (code(form, a=side) for side in (left, right))
                yield Edit(1.4, "wrong-test", say, site, ast.Compare(first, ops, [second]))


def _is_ever(scene: Scene, node: ast.AST, number: int) -> bool:
    return scene.seen.sorts(node) == {"whole"} and number in scene.seen.values[node]


def _misses_an_empty_one(scene: Scene, test: ast.Compare) -> bool:
    """`items == []` is a sound test as long as it is given lists."""
    nothing = ast.literal_eval(test.comparators[0])
    types = {type(value) for value in scene.seen.values[test.left]}
    return isinstance(test.ops[0], ast.Is) or types != {type(nothing)}


def _indices(scene: Scene, site: Site) -> Iterator[Edit]:
    node = site.node
    if not isinstance(node, ast.Subscript):
        return
    match node.slice:
        case ast.Slice(low, high, step):
            others = [(high, low, step), (None, high, step), (low, None, step), (low, high, None)]
            others += [(None, code("-a", a=low), step)] if low and not high else []
            others += [(None, low.operand, step)] if isinstance(low, ast.UnaryOp) else []
            others += [(None, code("a - b", a=high, b=low), step)] if low and high else []
            news: list[Any] = [ast.Slice(*each) for each in others if each != (low, high, step)]
            news += filter(None, [low, high])
        case ast.Tuple(parts):
            news = [part for part in parts if not isinstance(part, ast.Slice)]
            news += [
                ast.Tuple([*parts[:i], ast.Slice(), *parts[i + 1 :]], ast.Load())
                for i in range(len(parts))
            ]
        case index:
            forms = ["x[:, i]", "x[:i]", "x[i:]", "x[i : i + 1]"]
            if "array" not in scene.seen.sorts(node.value):
                forms = forms[1:3]  # a slice of one would only hush an index that is out of range
            news = [code(form, i=index).slice for form in forms]
    say = "{it} picks out the wrong part. Print it, and its shape."
    for new in news:
        yield Edit(1.3, "wrong-index", say, site, altered(node, slice=new))
    if isinstance(inner := node.value, ast.Subscript):
        new = altered(node, value=altered(inner, slice=node.slice), slice=inner.slice)
        yield Edit(1.2, "swapped", "The indices of {it} have changed places.", site, new)
    if isinstance(node.ctx, ast.Load):
        yield Edit(1.6, "wrong-index", "The index in {it} does not belong.", site, node.value)


def _numbers(scene: Scene, site: Site) -> Iterator[Edit]:
    node, sorts = site.node, scene.seen.sorts(site.node)
    is_size = _is_size(node)
    if is_size or (isinstance(node, ast.Name) and called_name(site.above) == "range"):
        say = "{it} counts the wrong thing. What should be counted here?"
        if sorts & SEQUENCES and scene.raises(TypeError):
            say = "{it} is a sequence, and one number is needed here."
        for other in (*scene.sizes(site), *(scene.variables(site, {"whole"}) if is_size else ())):
            yield Edit(1.05 if is_size else 1.45, "wrong-size", say, site, code(other))
    if not isinstance(node, ast.Constant):
        if "whole" in sorts and (is_size or isinstance(node, ast.Name | ast.BinOp | ast.Call)):
            cost = 1.3 if site.field in ("slice", "lower", "upper", "args") else 1.7
            for form in ("a + 1", "a - 1"):
                yield Edit(cost, "off-by-one", "{it} is off by one.", site, code(form, a=node))
    elif isinstance(value := node.value, bool):
        yield Edit(
            1.1,
            "wrong-constant",
            "{it} is the opposite of what is needed here.",
            site,
            code(str(not value)),
        )
    elif isinstance(value, str):
        if re.fullmatch(r"True|False|None|0|[1-9][0-9]*", value):
            say = "{it} is text, because of its quotation marks."
            yield Edit(0.7, "wrong-type", say, site, ast.Constant(ast.literal_eval(value)))
        words = {part for probe in scene.probes for part in probe.case if isinstance(part, str)}
        for word in difflib.get_close_matches(value, sorted(words - {value})):
            say = "{it} is not spelt as the text that your function is given."
            yield Edit(0.5, "wrong-constant", say, site, ast.Constant(word))
    elif value is None:
        for name in scene.visible(site):
            yield Edit(1.9, "fixed-number", "{it} is not what belongs here.", site, code(name))
    elif isinstance(value, int | float) and getattr(site.above, "arg", None) != "axis":
        is_kept = _target_of(site) is not None
        starts = is_kept and _is_start(scene, site)
        say = (
            "{it} is not the right value to start from."
            if starts
            else "{it} is not the right number here."
        )
        others = [value + 1, value - 1, 0, 1, 2, 2 * value, value / 2]
        if value and not isinstance(site.above, ast.UnaryOp):
            yield Edit(1.2, "wrong-sign", "The sign of {it} is wrong.", site, code("-a", a=node))
        forms = [repr(other) for other in dict.fromkeys(others) if other != value]
        forms += ["float('inf')", "-float('inf')"] if is_kept else []
        forms += [f"{name}[0]" for name in scene.variables(site, SEQUENCES)] if starts else []
        for i, form in enumerate(forms):
            yield Edit(1.2 if i < 3 or starts else 1.9, "wrong-constant", say, site, code(form))
        fixed = (
            say if starts else "{it} is a fixed number, but what belongs here depends on the input."
        )
        for form in (*scene.variables(site, NUMBERS), *scene.sizes(site)):
            yield Edit(1.5, "fixed-number", fixed, site, code(form))


def _target_of(site: Site) -> Any:
    """What the value at this site is assigned to, also in `a, b = 0, 1`."""
    if isinstance(site.above, ast.Tuple) and site.parent:
        targets = getattr(_target_of(site.parent), "elts", [])
        return targets[site.number] if len(targets) == len(site.siblings) else None  # type: ignore[index]
    return site.above.targets[0] if isinstance(site.above, ast.Assign) else None


def _is_start(scene: Scene, site: Site) -> bool:
    """Whether the constant is the first value of a variable that is set again later."""
    target = getattr(_target_of(site), "id", None)
    sites = (s for s in scene.all_sites if s.owner == site.owner and isinstance(s.node, ast.Name))
    return sum(s.node.id == target and isinstance(s.node.ctx, ast.Store) for s in sites) > 1


def _is_size(node: ast.AST) -> bool:
    match node:
        case ast.Call(ast.Name("len")) | ast.Attribute(_, "size" | "ndim" | "shape"):
            return True
        case ast.Subscript(ast.Attribute(_, "shape")):
            return True
    return False


def _names(scene: Scene, site: Site) -> Iterator[Edit]:
    name, visible = site.node.id, scene.visible(site)
    sorts = scene.sorts_of(site.owner, name)
    if name not in visible and scene.bench.offers(name) and site.field != "func":
        return  # a module
    say = "{it} is not the variable that belongs here."
    is_stored = isinstance(site.node.ctx, ast.Store)
    is_changed = is_stored or (
        site.field == "value" and isinstance(getattr(site.above, "ctx", None), ast.Store)
    )
    if site.field == "func":
        others = scene.variables(site, {"other"}) + list(scene.program.functions)
        say = "{it} is not the function that belongs here."
    else:
        others = visible if not is_stored or site.field in ("target", "targets") else []
    left_over = scene.counters.difference(loop_variables(site.ancestors()))  # seldom meant
    for other in others:
        if other != name:
            own = scene.sorts_of(site.owner, other)
            is_like = not sorts or not own or sorts & own or (sorts | own) <= NUMBERS
            cost = (1.25 if is_like else 2.2) + 0.5 * is_stored
            cost += is_changed and other in parameters_of(scene.definitions[site.owner])
            cost += other in left_over
            cost -= 0.1 * difflib.SequenceMatcher(None, name, other).quick_ratio()
            yield Edit(cost, "wrong-variable", say, site, altered(site.node, id=other))
    if isinstance(site.above, ast.AugAssign) and not is_stored and sorts == {"whole"}:
        yield Edit(1.5, "wrong-variable", say, site, code("1"))


def _fields(scene: Scene, site: Site) -> Iterator[Edit]:
    """One field for another that the program reads from the same thing, as `left` for `right`."""
    node, say = site.node, "{it} is not the field that belongs here."
    if node.value in scene.tools:
        return
    fields = (s.node for s in scene.all_sites if isinstance(s.node, ast.Attribute) and is_read(s))
    others = (each.attr for each in fields if names_in(each.value) == names_in(node.value))
    for other in dict.fromkeys(others):
        if other != node.attr:
            yield Edit(1.2, "wrong-variable", say, site, altered(node, attr=other))


def _throughout(scene: Scene, site: Site) -> Iterator[Edit]:
    """A line has the wrong name each time, as when it was copied from the line above."""
    value = getattr(site.node, "value", None)
    for name, count in Counter(names_in(value or [])).items():
        if count > 1 and name in scene.visible(site):
            say = f"`{name}` is not the variable that belongs here."
            for other in scene.variables(site, scene.sorts_of(site.owner, name)):
                if other != name:
                    new = altered(site.node, value=substituted(value, {name: other}))
                    yield Edit(1.4, "wrong-variable", say, site, new)
