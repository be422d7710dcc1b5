"""Edits of operators, tests and brackets."""

import ast
import itertools
from collections.abc import Iterator
from typing import Any

from nnlib.exercises.diagnosis.edits import Edit, Site, code
from nnlib.exercises.diagnosis.scene import Scene
from nnlib.exercises.running.rewriting import altered

# Each operator, and those that it is written for: first the likely ones, then the others.
_OPERATORS = {
    "+": ("- *", "/ & |"),
    "-": ("+ /", "*"),
    "*": ("/ @ ** +", "- &"),
    "/": ("* // -", "% ** +"),
    "//": ("/ %", "*"),
    "%": ("//", "/"),
    "**": ("*", "/"),
    "@": ("*", ""),
    "&": ("|", ""),
    "|": ("&", ""),
    "^": ("& |", ""),
}
_REMARKS = {
    ("*", "@"): " It multiplies entry by entry, and sums nothing.",
    ("//", "/"): " It rounds down.",
    ("/", "//"): " It never gives a whole number, even where the division comes out even.",
}
_TESTS = ["<", "<=", ">", ">=", "==", "!=", "in", "not in", "is", "is not"]
_EDGES = [{"<", "<="}, {">", ">="}]
_OPPOSITES = [{"<", ">"}, {"<=", ">="}, {"<", ">="}, {">", "<="}, {"==", "!="}]
_OPPOSITES += [{"in", "not in"}, {"is", "is not"}]
_LIKE_TESTS = [{"is", "=="}, {"is not", "!="}, {"in", "=="}, {"not in", "!="}]

_NODES: dict[str, Any] = {sign: code(f"a {sign} b").op for sign in _OPERATORS}
_NODES |= {sign: code(f"a {sign} b").ops[0] for sign in _TESTS}
_SIGNS = {type(node): sign for sign, node in _NODES.items()}

_BRACKETS = "Python does not group {it} in the way that is needed. Look at the brackets."
_REVERSED = "The test {it} is the wrong way round."


def formula_edits(scene: Scene) -> Iterator[Edit]:
    """Each small change to how an expression joins its parts."""
    for site in scene.statements:
        if isinstance(site.node, ast.AugAssign):
            yield from _operators(site)
    for site in scene.expressions:
        for edits in (_operators, _tests, _brackets, _order):
            yield from (edit for edit in edits(site) if not does_nothing(edit.new))
        yield from _of_whole_arrays(scene, site)


def does_nothing(node: Any) -> bool:
    """Whether it is like `k * 1` or `k - -1`: a roundabout edit, which would be misnamed."""
    match node:
        case ast.BinOp(_, ast.Mult() | ast.Div() | ast.FloorDiv() | ast.Pow(), ast.Constant(1)):
            return True
        case ast.BinOp(_, ast.Add() | ast.Sub(), ast.Constant(0) | ast.UnaryOp(ast.USub())):
            return True
    return False


def _operators(site: Site) -> Iterator[Edit]:
    node = site.node
    if isinstance(node, ast.BinOp | ast.AugAssign) and (sign := _SIGNS.get(type(node.op))):
        wrong = f"The `{sign}` in {{it}} is not the operation that this step needs."
        for cost, others in zip((1, 2.1), _OPERATORS[sign], strict=True):
            for other in others.split():
                say = wrong + _REMARKS.get((sign, other), "")
                yield Edit(cost, "wrong-operator", say, site, altered(node, op=_NODES[other]))
    match node:
        case ast.BinOp(left, _, right):
            if sign in ("+", "-") and getattr(right, "value", None) == 1:
                yield Edit(1.1, "off-by-one", "{it} is off by one.", site, left)
            for kept, dropped in ((left, right), (right, left)):
                say = f"The `{sign}` with {{it}} does not belong in this step."
                yield Edit(1.5, "step-too-many", say, site, kept, dropped)
            if sign == "/" and isinstance(getattr(left, "op", 0), ast.Mult):
                say = "{it} has a factor too many."
                yield Edit(1.3, "step-too-many", say, site, left.left)  # type: ignore[attr-defined]
            if sign == "*" and isinstance(left, ast.Constant):
                yield Edit(1.3, "wrong-operator", wrong, site, code("a / b", a=right, b=left))
        case ast.UnaryOp(ast.USub(), operand):
            yield Edit(1, "wrong-sign", "The sign of {it} is wrong.", site, operand)
        case ast.UnaryOp(ast.Not() | ast.Invert() as op, operand):
            yield Edit(1, "reversed-test", _REVERSED, site, operand)
            other = "~a" if isinstance(op, ast.Not) else "not a"
            say = "`not` turns round one truth value, and `~` a whole array. Look at {it}."
            yield Edit(1, "wrong-logic", say, site, code(other, a=operand))


def _of_whole_arrays(scene: Scene, site: Site) -> Iterator[Edit]:
    """An operator that is taken to do with two arrays what only a function does."""
    match site.node:
        case ast.BinOp(a, op, b) if scene.seen.sorts(a) == {"array"} and scene.bench.offers("np"):
            if isinstance(op, ast.Add):
                say = "On arrays, the `+` in {it} adds entry by entry. It does not join them."
                new = code("np.concatenate([a, b])", a=a, b=b)
                yield Edit(1.2, "wrong-operator", say, site, new)
            elif isinstance(op, ast.Mult | ast.MatMult) and _is_vector(scene.seen.values[a][0]):
                say = "{it} does not make a table of all the products. Print its `.shape`."
                yield Edit(1.4, "wrong-shape", say, site, code("np.outer(a, b)", a=a, b=b))


def _is_vector(array: Any) -> bool:
    return array.squeeze().ndim <= 1


def _tests(site: Site) -> Iterator[Edit]:
    node = site.node
    if isinstance(node, ast.Compare):
        for i, op in enumerate(node.ops):
            for other in _TESTS:
                pair = {_SIGNS[type(op)], other}
                new = altered(node, ops=[*node.ops[:i], _NODES[other], *node.ops[i + 1 :]])
                if pair in _EDGES:
                    say = "Look at the test {it}. What should happen when both sides are equal?"
                    yield Edit(0.9, "wrong-at-equality", say, site, new)
                elif pair in _OPPOSITES:
                    yield Edit(1, "reversed-test", _REVERSED, site, new)
                elif len(pair) == 2 and (pair in _LIKE_TESTS or pair <= set(_TESTS[:6])):
                    yield Edit(1.5, "wrong-test", "{it} is not the test that is needed.", site, new)
        if site.field in ("body", "value") and [type(op) for op in node.ops] == [ast.Eq]:
            say = "{it} is only True or False. Is a number needed here?"
            difference = code("a - b", a=node.left, b=node.comparators[0])
            yield Edit(1.6, "wrong-operator", say, site, difference)
    elif isinstance(node, ast.BoolOp):
        is_and = isinstance(node.op, ast.And)
        say = "Look at how {it} joins its tests. Must all of them hold, or is one enough?"
        yield Edit(1, "wrong-logic", say, site, altered(node, op=ast.Or() if is_and else ast.And()))
        if is_and and site.field == "value":
            say = "`and` keeps only one of the values in {it}. It does not hand on all of them."
            yield Edit(0.9, "wrong-logic", say, site, ast.Tuple(node.values, ast.Load()))
        first, *rest = node.values
        others = rest[0] if len(rest) == 1 else altered(node, values=rest)
        say = "`and` and `or` join single truth values, but in {it} they meet whole arrays."
        yield Edit(
            1, "wrong-logic", say, site, code("a & b" if is_and else "a | b", a=first, b=others)
        )
        say = "The tests in {it} are made from left to right. Which must come first?"
        yield Edit(1.1, "wrong-order-of-steps", say, site, altered(node, values=[*rest, first]))
        if isinstance(first, ast.Compare) and not isinstance(others, ast.Compare | ast.BoolOp):
            say = "{it} is compared with nothing. Each side of `and` or `or` needs its own test."
            both = altered(node, values=[first, ast.Compare(first.left, first.ops[:1], [others])])
            yield Edit(0.5, "wrong-logic", say, site, both, others)
        for kept, dropped in ((first, others), (others, first)):
            yield Edit(
                1.8, "wrong-test", "The condition {it} does not belong.", site, kept, dropped
            )
    if site.field in ("test", "ifs") and not isinstance(node, ast.Compare | ast.UnaryOp):
        yield Edit(1.2, "reversed-test", _REVERSED, site, code("not a", a=node))


def _brackets(site: Site) -> Iterator[Edit]:
    node = site.node
    regrouped: list[ast.AST] = []
    if isinstance(node, ast.BinOp):
        left, right = node.left, node.right
        if isinstance(left, ast.BinOp):
            regrouped.append(altered(left, right=altered(node, left=left.right)))
            if isinstance(left.left, ast.BinOp):  # three terms move in together
                inner = altered(node, left=altered(left, left=left.left.right))
                regrouped.append(altered(left.left, right=inner))
        if isinstance(right, ast.BinOp):
            regrouped.append(altered(right, left=altered(node, right=right.left)))
        if isinstance(left, ast.UnaryOp):
            regrouped.append(altered(left, operand=altered(node, left=left.operand)))
    match node:
        case ast.UnaryOp(_, ast.BinOp() as inner):
            regrouped.append(altered(inner, left=altered(node, operand=inner.left)))
        case ast.Compare(ast.UnaryOp(ast.Invert(), a)):
            regrouped.append(code("~a", a=altered(node, left=a)))
        case ast.Compare(a, [first, second], [ast.BinOp(b, op, c), d]):  # a == b & c == d
            regrouped.append(
                ast.BinOp(ast.Compare(a, [first], [b]), op, ast.Compare(c, [second], [d]))
            )
    for new in regrouped:
        yield Edit(0.95, "brackets", _BRACKETS, site, new)


def _order(site: Site) -> Iterator[Edit]:
    node, say = site.node, "Two parts of {it} have changed places."
    if isinstance(node, ast.BinOp) and not isinstance(node.op, ast.Mult | ast.BitAnd | ast.BitOr):
        yield Edit(1.1, "swapped", say, site, altered(node, left=node.right, right=node.left))
    elif isinstance(node, ast.IfExp):
        yield Edit(1.1, "swapped", say, site, altered(node, body=node.orelse, orelse=node.body))
    elif isinstance(node, ast.Tuple | ast.List | ast.Call):
        field = "args" if isinstance(node, ast.Call) else "elts"
        items = getattr(node, field)[:6]
        for i, j in itertools.combinations(range(len(items)), 2):
            swapped = list(getattr(node, field))
            swapped[i], swapped[j] = swapped[j], swapped[i]
            is_named = isinstance(getattr(node, "ctx", None), ast.Store)  # as in `n, d = X.shape`
            yield Edit(
                1.1 + 0.35 * is_named, "swapped", say, site, altered(node, **{field: swapped})
            )
