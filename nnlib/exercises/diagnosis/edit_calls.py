"""Edits that exchange, drop or move a call, or change its options."""

import ast
import builtins
import re
from collections.abc import Iterator
from functools import cache
from typing import Any

import numpy as np

from nnlib.exercises.diagnosis.edits import Edit, Site, code, names_in
from nnlib.exercises.diagnosis.scene import Scene, is_read
from nnlib.exercises.running.rewriting import altered, called_name

# Functions that are taken for each other.
_FAMILIES = """min max; argmin argmax; min argmin; max argmax; minimum maximum; min minimum;
max maximum; sum mean prod max min median len; sum cumsum; sort argsort; sorted reversed; std var;
any all sum; log log10 log2 log1p exp; sqrt square abs; append extend add; remove pop; index count;
zeros ones; zeros_like ones_like; floor ceil round int; dot outer multiply; inv det; gamma gammaln;
keys values items; lower upper; list set sorted; vstack hstack; arange range; int float;
cov corrcoef; min nanmin; max nanmax;
 find rfind; strip lstrip rstrip; ljust rjust; isdigit isalpha isalnum"""
_RELATIVES: dict[str, list[str]] = {}
for _family in map(str.split, _FAMILIES.split(";")):
    for _name in _family:
        _RELATIVES.setdefault(_name, []).extend(other for other in _family if other != _name)


def call_edits(scene: Scene) -> Iterator[Edit]:
    """Each change to what is called, and how."""
    for site in scene.expressions:
        if isinstance(site.node, ast.Call):
            for edits in (_other_functions, _options, _dropped_or_moved):
                yield from edits(scene, site)
        yield from _brackets_of_calls(scene, site)


def _other_functions(scene: Scene, site: Site) -> Iterator[Edit]:
    call, name, func = site.node, called_name(site.node), site.node.func
    has_numpy = scene.bench.offers("np")
    say = f"`{name}` is not the function that this step needs."
    for other in _RELATIVES.get(name, ()):
        if "sort" in other and not ("sort" in name or scene.reference.has_sorting):
            continue
        if isinstance(func, ast.Attribute):
            funcs = [altered(func, attr=other)]
        else:
            known = scene.bench.offers(other) or other in vars(builtins)
            funcs = [code(other)] if known else [code(f"np.{other}")] * has_numpy
        for new in funcs:
            yield Edit(1.15, "wrong-function", say, site, altered(call, func=new), func)
    if name == "len" and has_numpy and call.args and scene.seen.sorts(call.args[0]) == {"array"}:
        say = "{it} counts the entries. Is it the count that you need, or the vector's length?"
        yield Edit(1.15, "wrong-function", say, site, altered(call, func=code("np.linalg.norm")))
    is_pythons = isinstance(func, ast.Name) and name in vars(builtins) or names_in(func) == ["math"]
    if is_pythons and has_numpy and hasattr(np, name):
        say = "{it} is Python's own, and does not treat an array as NumPy's does."
        yield Edit(1, "not-for-arrays", say, site, altered(call, func=code(f"np.{name}")), func)


def _options(scene: Scene, site: Site) -> Iterator[Edit]:
    call, name = site.node, called_name(site.node)
    given = {keyword.arg for keyword in call.keywords}

    def with_option(option: str | None, value: str | None, call: Any = call) -> ast.Call:
        kept = [keyword for keyword in call.keywords if keyword.arg != option]
        return altered(call, keywords=[*kept, ast.keyword(option, code(value))] if value else kept)

    is_numpys = scene.bench.offers("np") and scene.seen.sorts(call) != {"none"}
    if is_numpys and _takes(name, "ddof") and not given & {"ddof", "bias"}:
        say = "{it} divides either by n or by n - 1. Which does it do, and which is needed?"
        for lost in "01":
            yield Edit(1.1, "wrong-option", say, site, with_option("ddof", lost))
    subject, _ = _subject(scene, call)
    dimensions = {getattr(value, "ndim", None) for value in scene.seen.values.get(subject, ())}
    if is_numpys and ("axis" in given or (_takes(name, "axis") and dimensions != {1})):
        numpys = altered(call, func=code(f"np.{name}")) if isinstance(call.func, ast.Name) else call
        for axis in "01":
            if "axis" in given:
                say = "{it} works along the wrong axis. Is it meant for each row, or each column?"
                yield Edit(0.9, "wrong-axis", say, site, with_option("axis", axis))
            else:
                say = (
                    "{it} is not told along which axis to work. Is it for each row, or each column?"
                )
                yield Edit(
                    0.9 if numpys is call else 1.3,
                    "missing-axis",
                    say,
                    site,
                    with_option("axis", axis, numpys),
                )
                kept = with_option("keepdims", "True", with_option("axis", axis, numpys))
                yield Edit(1.45, "missing-axis", say, site, kept)
        say = "{it} loses an axis, so it no longer lines up with what it meets. Print both shapes."
        yield Edit(1.2, "wrong-shape", say, site, with_option("keepdims", "True"))
    if name in ("sort", "sorted") and "reverse" not in given:
        say = "{it} sorts from small to large. Is that the order that is needed?"
        yield Edit(1.2, "wrong-order", say, site, with_option("reverse", "True"))
    if name in ("max", "min", "sort", "sorted") and "key" not in given and subject:
        say = "{it} compares the items themselves. By what should they be compared?"
        for key in ("a.get", "lambda item: item[1]", "list(a).count"):
            new = ast.keyword("key", code(key, a=subject))
            yield Edit(
                1.6, "wrong-option", say, site, altered(call, keywords=[*call.keywords, new])
            )
    if name in ("max", "min", "sort", "sorted") and call.args and "key" not in given:
        *others, last = call.args
        if isinstance(last, ast.Lambda):
            say = "{it} is given by position, and this call takes it only by name."
            new = altered(call, args=others, keywords=[*call.keywords, ast.keyword("key", last)])
            yield Edit(0, "wrong-arguments", say, site, new, last)
    for option in given:
        say = f"The option `{option}=` does not belong in {{it}}."
        yield Edit(1.15, "wrong-option", say, site, with_option(option, None))
    for i, argument in enumerate(
        call.args if len(call.args) > 1 or subject not in call.args else ()
    ):
        new = altered(call, args=[*call.args[:i], *call.args[i + 1 :]])
        yield Edit(
            1.9,
            "wrong-arguments",
            f"{{it}} does not belong in the call of `{name}`.",
            site,
            new,
            argument,
        )
    if scene.raises(TypeError) or name in scene.program.functions:
        say = "{it} is given too little: an argument is missing."
        for other in scene.visible(site):
            for i in range(len(call.args) + 1):
                new = altered(call, args=[*call.args[:i], code(other), *call.args[i:]])
                yield Edit(1.9, "wrong-arguments", say, site, new)
        if len(call.args) > 1:
            say = f"`{name}` takes these values as one argument, and in {{it}} it gets several."
            yield Edit(
                1.4,
                "wrong-arguments",
                say,
                site,
                altered(call, args=[ast.Tuple(call.args, ast.Load())]),
            )
    if name == "replace" and len(call.args) == 2:
        say = "{it} replaces every occurrence at once. Is that what is meant?"
        yield Edit(1.3, "wrong-arguments", say, site, altered(call, args=[*call.args, code("1")]))
    if name == "reverse" and isinstance(call.func, ast.Attribute) and scene.reference.has_sorting:
        say = "{it} only turns the list round. Was it in order before?"
        sort = altered(call, func=altered(call.func, attr="sort"))
        yield Edit(1.2, "not-sorted", say, site, with_option("reverse", "True", sort))
    if name == "pop" and not call.args:
        say = "{it} takes the last item. Is that the one that is meant?"
        yield Edit(1.1, "wrong-index", say, site, altered(call, args=[code("0")]))
    if name == "range" and len(call.args) == 1:
        yield Edit(
            1.5,
            "off-by-one",
            "{it} starts at 0. Should it?",
            site,
            altered(call, args=[code("1"), *call.args]),
        )


@cache
def _takes(name: str, option: str) -> bool:
    """Whether NumPy's function of this name has the option. Not all have a signature to ask."""
    function = vars(np).get(name) or vars(np.linalg).get(name)
    return bool(re.search(rf"^ *{option} :", getattr(function, "__doc__", None) or "", re.M))


def _dropped_or_moved(scene: Scene, site: Site) -> Iterator[Edit]:
    call, name = site.node, called_name(site.node)
    inner, round_ = _subject(scene, call)
    if inner is None:
        return
    yield Edit(1.25, "step-too-many", f"`{name}` does not belong in {{it}}.", site, inner)
    say = f"`{name}` covers the wrong part of {{it}}. Which step must come first?"
    # The call goes further in, or further out.
    for field in ("left", "right", "operand", "value"):
        if isinstance(part := getattr(inner, field, None), ast.expr):
            yield Edit(
                1.35, "wrong-order-of-steps", say, site, altered(inner, **{field: round_(part)})
            )
    if isinstance(inner, ast.Call):
        innermost, inner_round = _subject(scene, inner)
        if innermost is not None:
            yield Edit(1.35, "wrong-order-of-steps", say, site, inner_round(round_(innermost)))
    if site.parent and site.field in ("left", "right", "operand"):
        new = round_(altered(site.above, **{site.field: inner}))
        yield Edit(1.35, "wrong-order-of-steps", say, site.parent, new)


def _subject(scene: Scene, call: ast.Call) -> tuple[Any, Any]:
    """What a call works on, and a function that makes the same call on something else."""
    func = call.func
    if isinstance(func, ast.Attribute) and scene.seen.sorts(func.value) != {"other"}:
        return func.value, lambda new: altered(call, func=altered(func, value=new))
    if call.args and not isinstance(call.args[0], ast.Starred):
        return call.args[0], lambda new: altered(call, args=[new, *call.args[1:]])
    return None, None


def _brackets_of_calls(scene: Scene, site: Site) -> Iterator[Edit]:
    node, kind = site.node, "wrong-kind-of-brackets"
    say = "Round brackets call a function, and square ones pick an entry. Look at {it}."
    match node:
        case ast.Call(func, [*args], []) if not all(map(callable, scene.seen.values.get(func, ()))):
            index = args[0] if len(args) == 1 else ast.Tuple(args, ast.Load())
            if args:
                yield Edit(0.5, kind, say, site, code("a[i]", a=func, i=index))
            else:
                yield Edit(0.5, kind, "{it} is a value already, and takes no brackets.", site, func)
        case ast.Call(ast.Name(name) as func) if site.field == "args" and name not in vars(
            builtins
        ):
            say = "{it} is one value of the function. Here the function itself is needed."
            yield Edit(1.1, "called-too-early", say, site, func)
        case ast.Subscript(value, index) if any(map(callable, scene.seen.values.get(value, ()))):
            yield Edit(0.5, kind, say, site, code("f(a)", f=value, a=index))
        case ast.Attribute() if is_read(site) and any(
            map(callable, scene.seen.values.get(node, ()))
        ):
            say = "{it} is the function itself. It does nothing until it is called, with brackets."
            yield Edit(
                0 if site.field == "test" else 0.5, "not-called", say, site, code("f()", f=node)
            )
        case ast.Attribute(value, "T"):
            yield Edit(
                1.5,
                "wrong-shape",
                "{it} has its rows and columns the wrong way round.",
                site,
                value,
            )
