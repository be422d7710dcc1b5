"""Compiles a student's function anew, so that it reports to a `Meter` as it runs.

The file and the line numbers stay as they were. So a debugger's breakpoints still hold, and the
trace function, of which there is only one, is left to the debugger.
"""

import ast
import inspect
from types import CodeType, FunctionType
from typing import Any, TypeVar

from nnlib.exercises.running.meter import BUILDERS, DECOMPOSERS

METER, SEE = "__meter__", "__see__"  # the names that the namespace must supply

_WEIGHED = {ast.Mult: ("times", "factor"), ast.Pow: ("power", "exponent")}
_LOAD = ast.Load()

Node = TypeVar("Node", bound=ast.AST)


class Unwatched(ast.Compare):
    """A test of our own, which is compiled as it stands."""


_LEFT_ALONE = (Unwatched, ast.pattern, ast.JoinedStr)  # in the last two, no call may stand


def altered(node: Node, **fields: Any) -> Node:
    """A copy of the node with these fields changed. Trees are shared, so none is ever changed."""
    new = type(node).__new__(type(node))
    new.__dict__.update(node.__dict__, **fields)
    new.__dict__.pop("is_placed", None)  # a mark on the one node, which its parts may not bear out
    return new


def called_name(call: ast.AST) -> str:
    """The last name before a call's bracket: "sum" for `sum(x)`, `np.sum(x)` and `x.sum()`."""
    function = getattr(call, "func", None)
    return getattr(function, "attr", None) or getattr(function, "id", "")


class Compiler:
    """Makes functions from definitions. Parts that two definitions share are rewritten once.

    The value of each expression of a `watched` type goes through `SEE(number, value)`, where
    `nodes[number]` is the expression.
    """

    def __init__(self, watched: tuple[type, ...] = ()) -> None:
        self.nodes: list[Any] = []
        self._watched = watched
        self._done: dict[tuple[ast.AST, str], Any] = {}
        self._codes: dict[ast.AST, CodeType] = {}

    def function(
        self, definition: ast.FunctionDef, original: FunctionType, namespace: dict[str, Any]
    ) -> FunctionType:
        """A function with this definition, the original's defaults, and these globals."""
        if definition not in self._codes:
            file = original.__code__.co_filename
            signature = altered(definition.args, defaults=[])
            signature.kw_defaults = [None] * len(signature.kwonlyargs)
            bare = altered(definition, args=signature, decorator_list=[], returns=None)
            module = compile(ast.Module([self._rewritten(bare, file)], []), file, "exec")
            self._codes[definition] = [*filter(inspect.iscode, module.co_consts)][-1]
        function = FunctionType(self._codes[definition], namespace, None, original.__defaults__)
        function.__kwdefaults__ = original.__kwdefaults__
        return function

    def _rewritten(self, node: Any, file: str) -> Any:
        if type(node) is list:
            return [self._rewritten(item, file) for item in node]
        if not getattr(node, "_fields", None) or isinstance(node, _LEFT_ALONE):
            return node
        if (new := self._done.get((node, file))) is None:
            new = altered(node)
            for name in node._fields:
                setattr(new, name, self._rewritten(getattr(node, name, None), file))
            new = self._done[node, file] = self._seen(node, _metered(new, called_name(node), file))
        return new

    def _seen(self, node: Any, new: Any) -> Any:
        if not isinstance(node, self._watched) or type(getattr(node, "ctx", _LOAD)) is not ast.Load:
            return new
        at, number = position_of(node), len(self.nodes)
        self.nodes.append(node)
        return ast.Call(ast.Name(SEE, _LOAD, **at), [ast.Constant(number, **at), new], [], **at)


def _metered(node: Any, called: str, file: str) -> Any:
    """The node, which is a fresh copy, with the calls to the meter that its type needs."""
    match node:
        case ast.For() | ast.While():
            loop = ast.Constant((file, node.lineno), **position_of(node))  # type: ignore[arg-type]
            count = "step" if isinstance(node, ast.For) else "round"
            node.body = [_tell(node, count, loop), *node.body]
            if isinstance(node, ast.For):
                node.iter = getattr(node.iter, "unweighed", node.iter)  # it is taken item by item
            return ast.Try([node], [], [], [_tell(node, "leave", loop)], **position_of(node))
        case ast.FunctionDef():
            node.body = [_tell(node, "step"), *node.body]
        case ast.Lambda():
            node.body = ast.BoolOp(ast.And(), [_ask(node, "step"), node.body], **position_of(node))
        case ast.comprehension():
            node.ifs = [_ask(node.iter, "step"), *node.ifs]
            node.iter = getattr(node.iter, "unweighed", node.iter)
        case ast.BinOp(left, ast.Mult() | ast.Pow() as op, right):
            return _ask(node, _WEIGHED[type(op)][0], left, right)
        case ast.AugAssign(ast.Name() as target, ast.Mult() | ast.Pow() as op, value):
            node.value = _ask(node, _WEIGHED[type(op)][1], altered(target, ctx=_LOAD), value)
        case ast.Call() if called in BUILDERS:
            call = altered(_ask(node, "build", node.func, *node.args), keywords=node.keywords)
            return altered(call, unweighed=node) if called == "range" else call
        case ast.Call() if called in DECOMPOSERS:
            return altered(_ask(node, "decompose", node.func, *node.args), keywords=node.keywords)
    return node


def _ask(node: Any, method: str, *arguments: ast.expr) -> ast.Call:
    at = position_of(node)
    function = ast.Attribute(ast.Name(METER, _LOAD, **at), method, _LOAD, **at)
    return ast.Call(function, list(arguments), [], **at)


def _tell(node: Any, method: str, *arguments: ast.expr) -> ast.Expr:
    return ast.Expr(_ask(node, method, *arguments), **position_of(node))


def position_of(node: Any) -> dict[str, Any]:
    """Where the node begins, as the keywords that put a new node there."""
    line, column = node.lineno, node.col_offset
    return {"lineno": line, "end_lineno": line, "col_offset": column, "end_col_offset": column}
