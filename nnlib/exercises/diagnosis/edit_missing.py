"""Edits that put a missing step round an expression."""

import ast
from collections.abc import Iterator
from typing import Any

import numpy as np

from nnlib.exercises.diagnosis.edits import Edit, Site, code
from nnlib.exercises.diagnosis.observing import NUMBERS, SEQUENCES, sort_of
from nnlib.exercises.diagnosis.scene import Scene, is_read, loop_variables
from nnlib.exercises.running.rewriting import called_name

_NUMERIC, _MANY = NUMBERS | {"array"}, SEQUENCES | {"collection", "text"}
_OF_FRACTIONS = ("missing-root", "missing-power", "missing-log", "missing-exp", "upside-down")
_ROOT = "{it} needs one more step: a root is missing."
_TERM = "{it} needs one more step: something must be added or taken away."
_NEGATIVE = "{it} can be negative. What should count then?"
_CONVERSIONS = {"whole": "int(a)", "text": "str(a)", "list": "list(a)"}
_COMBINE = "{it} holds several values, and here they must be combined."
_SHAPE = "{it} does not have the shape that is needed here. Print its `.shape`."
_TYPE = "{it} is not the type of thing that is needed here. Print its `type`."
# What may be missing round an expression `a`: the form, for which sorts, cost, kind, and words.
_MISSING: list[tuple[str, set[str], float, str, str]] = [
    ("abs(a)", _NUMERIC, 1.4, "missing-abs", "{it} can be negative. Should its sign count?"),
    ("a ** 0.5", _NUMERIC, 1.4, "missing-root", _ROOT),
    ("a ** 2", _NUMERIC, 1.5, "missing-power", "{it} needs one more step: a power is missing."),
    ("-a", _NUMERIC, 1.7, "wrong-sign", "The sign of {it} is wrong."),
    (
        "np.log(a)",
        _NUMERIC,
        1.8,
        "missing-log",
        "{it} needs one more step: a logarithm is missing.",
    ),
    ("np.exp(a)", {"real", "fractions"}, 1.9, "missing-exp", "{it} is still a logarithm here."),
    ("a + 1", {"real", "array"}, 1.9, "missing-term", _TERM),
    ("a - 1", {"real", "array"}, 1.9, "missing-term", _TERM),
    ("1 - a", _NUMERIC, 2.1, "complement", "{it} is the complement of what is needed here."),
    ("1 / a", _NUMERIC, 2.1, "upside-down", "{it} is upside down: its reciprocal is needed."),
    (
        "np.linalg.inv(a)",
        {"square"},
        1.5,
        "missing-inverse",
        "{it} must be undone here, not applied.",
    ),
    ("np.sum(a)", {"array"}, 1.8, "missing-sum", _COMBINE),
    ("sum(a)", {"list"}, 1.95, "missing-sum", _COMBINE),
    ("a.sum(axis=1)", {"array"}, 2.2, "missing-sum", _COMBINE),
    ("a[0]", SEQUENCES, 1.9, "wrong-shape", "{it} holds several things, and one is needed."),
    ("a[1]", {"list"}, 2.1, "wrong-shape", "{it} holds several things, and one is needed."),
    (
        "a[0][0]",
        {"list"},
        1.95,
        "wrong-shape",
        "What is needed lies inside {it}. Print it, and see.",
    ),
    (
        "np.diag(a)",
        {"square"},
        1.7,
        "wrong-shape",
        "{it} is a whole table, and only part is needed.",
    ),
    ("list(a)", {"tuple"}, 1.2, "wrong-type", "{it} is a tuple, which cannot be changed."),
    ("a.T", {"array"}, 1.6, "wrong-shape", "{it} has its rows and columns the wrong way round."),
    ("a[:, None]", {"array"}, 2.1, "wrong-shape", _SHAPE),
    ("a[None]", {"array"}, 2.1, "wrong-shape", _SHAPE),
    ("a.ravel()", {"array"}, 2.1, "wrong-shape", _SHAPE),
    ("[a]", NUMBERS | {"text", "list"}, 2.1, "wrong-type", _TYPE),
    ("(a,)", NUMBERS | {"text", "list"}, 2.2, "wrong-type", _TYPE),
    (
        "np.array(a)",
        {"list"},
        1.6,
        "wrong-type",
        "{it} is not an array, and here it must be one.",
    ),
    ("list(a)", {"array", "collection", "other"}, 2.1, "wrong-type", _TYPE),
    ("int(a)", {"text"}, 1.8, "wrong-type", _TYPE),
    ("str(a)", {"whole"}, 2.2, "wrong-type", _TYPE),
    ("a.split()", {"text"}, 1.9, "wrong-type", "{it} is one text, whose items are its characters."),
    ("np.maximum(a, 0)", {"fractions"}, 1.95, "not-clipped", _NEGATIVE),
    ("max(a, 0)", NUMBERS, 2.2, "not-clipped", _NEGATIVE),
    ("a.items()", {"collection"}, 1.8, "wrong-type", "{it} gives the keys alone."),
    ("int(a)", {"real"}, 1.9, "not-whole", "{it} is a float, and a whole number is needed."),
    ("a.astype(int)", {"array"}, 2.2, "not-whole", "{it} does not hold whole numbers, and must."),
    (
        "a.astype(float)",
        {"no fractions"},
        0.9,
        "wrong-type",
        "{it} holds whole numbers or truth values only.",
    ),
    ("np.sort(a)", {"array"}, 2.1, "not-sorted", "{it} is not in order, and here it must be."),
    (
        "sorted(a)",
        {"list", "collection"},
        2.1,
        "not-sorted",
        "{it} is not in order, and here it must be.",
    ),
    (
        "a[::-1]",
        SEQUENCES | {"text"},
        1.98,
        "wrong-order",
        "{it} is in the opposite order to the one needed.",
    ),
    ("len(a)", _MANY, 2.1, "wrong-type", "{it} is a collection, and a count is needed."),
]


def missing_edits(scene: Scene) -> Iterator[Edit]:
    """Each step that is often forgotten, round each expression whose values it suits."""
    for site in scene.expressions:
        if is_read(site) and not isinstance(site.node, ast.Constant):
            yield from _missing_steps(scene, site)


def _missing_steps(scene: Scene, site: Site) -> Iterator[Edit]:
    node, sorts = site.node, scene.seen.sorts(site.node)
    if not sorts or isinstance(site.above, ast.Expr) or callable(scene.seen.values[node][0]):
        return
    if isinstance(site.above, ast.Assign) and isinstance(site.above.targets[0], ast.Tuple):
        sorts -= {"list"}  # several values at once, which no one step would suit
    if isinstance(first := scene.seen.values[node][0], np.ndarray):
        sorts |= {"fractions" if first.dtype.kind == "f" else "no fractions"}
        sorts |= {"square"} if first.shape == first.shape[:1] * 2 != () else set()
    sorts |= {"tuple"} if isinstance(first, tuple) else set()
    # A step is more often lost round a whole result than round one of its ingredients.
    extra = 0.0 if site.field == "value" and isinstance(site.above, ast.stmt) else 0.02
    wanted = {sort_of(probe.expected) for probe in scene.probes}
    is_returned_as_another_type = isinstance(site.above, ast.Return) and not sorts & wanted
    for form, suited, cost, kind, say in _MISSING:
        if site.field == "value" and isinstance(site.above, ast.Attribute) and "a." not in form:
            cost += 0.6  # round the subject of a method, it is seldom what was meant
        is_out_of_place = (kind == "not-sorted" and not scene.reference.has_sorting) or (
            kind in _OF_FRACTIONS and not scene.reference.has_fractions
        )
        if is_out_of_place:
            continue
        if kind == "not-sorted" and site.field == "iter":
            cost += 1.2  # that tends to do the work of the loop
        if kind == "missing-root" and "exp" in scene.reference.calls:
            say = (
                "{it} is the square of what is needed. A root is missing, or a half in an exponent."
            )
        if is_returned_as_another_type and form in map(_CONVERSIONS.get, wanted):
            cost = 0.8
        if sorts & suited and ("np." not in form or scene.bench.offers("np")):
            yield Edit(cost + extra, kind, say, site, code(form, a=node))
    if "square" in sorts and isinstance(node, ast.BinOp) and isinstance(node.op, ast.Div | ast.Pow):
        say = "{it} works on each entry by itself, which does not invert a matrix."
        matrix = node.right if isinstance(node.op, ast.Div) else node.left
        if scene.bench.offers("np"):
            yield Edit(0.8, "missing-inverse", say, site, code("np.linalg.inv(a)", a=matrix))
    if site.field == "iter" and called_name(node) != "range":
        say = "The loop runs over {it} itself. Is it the items that you need, or their positions?"
        for form in ("range(len(a))", "range(a)", "enumerate(a)"):
            yield Edit(1.4, "items-or-positions", say, site, code(form, a=node))
    if sorts & {"array", "list", "collection"} and isinstance(node, ast.Name | ast.Subscript):
        if site.field == "iter":
            say = "{it} is changed while the loop runs over it, so the loop loses its place."
            yield Edit(1.2, "changed-while-looping", say, site, code("list(a)", a=node))
        elif isinstance(site.above, ast.Assign | ast.Call):
            say = "{it} is not copied here. A change under one name shows under the other too."
            yield Edit(1, "missing-copy", say, site, code("a.copy()", a=node))
    if sorts & {"whole", "array", "list"}:
        say = "{it} is a position, and what is needed here is the thing at that position."
        for name in scene.variables(site, SEQUENCES):
            if _are_positions(scene.seen.values[node][0]):
                yield Edit(1.92, "position-for-value", say, site, code(f"{name}[a]", a=node))
    if sorts & SEQUENCES and isinstance(node, ast.Name):
        say = "{it} is the whole, and this round of the loop needs only its own part."
        for name in loop_variables(site.ancestors()):
            if scene.sorts_of(site.owner, name) <= {"whole"} and site.field != "iter":
                yield Edit(1.5, "wrong-index", say, site, code(f"a[{name}]", a=node))
    if sorts & _NUMERIC and (
        not extra or isinstance(site.above, ast.Tuple) or site.field == "right"
    ):
        for other in (*scene.variables(site, NUMBERS), *scene.sizes(site), "2"):
            say = "{it} is not the whole of this step: a factor or a divisor is missing."
            for sign in "/*":
                yield Edit(2.3, "missing-factor", say, site, code(f"a {sign} {other}", a=node))


def _are_positions(value: Any) -> bool:
    first = value[0] if isinstance(value, list | tuple) and value else value
    return isinstance(first, int) or getattr(getattr(first, "dtype", None), "kind", "") == "i"
