"""Cuts the right answers into pieces, and writes those in the student's own names."""

import ast
import builtins
import itertools
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from nnlib.exercises.diagnosis.edits import Site, code, names_in, parameters_of
from nnlib.exercises.diagnosis.observing import is_tool
from nnlib.exercises.diagnosis.reference import Answer
from nnlib.exercises.diagnosis.scene import Scene, is_read
from nnlib.exercises.running.rewriting import altered, called_name

HOLE, _FREE = "__hole__", "__free_"


class Piece(NamedTuple):
    """An expression or a statement. One that goes round an expression has a `HOLE` for it."""

    text: str
    sorts: set[str]  # of its value or, where it has a hole, of what goes into that
    history: Any  # likewise
    names: set[str]  # the student's variables that it needs
    free: dict[str, set[str]]  # its variables that have no twin, and their sorts
    words: Counter[str]


def filled(scene: Scene, site: Site, piece: Piece, **parts: Any) -> Iterator[Any]:
    """The piece, with each choice of the student's variables for those that have no twin."""
    if piece.names.issubset(scene.visible(site)):
        choices = [scene.variables(site, sorts) for sorts in piece.free.values()]
        for chosen in itertools.islice(itertools.product(*choices), 8):
            if len(set(chosen)) == len(chosen):
                yield code(piece.text, **parts, **dict(zip(piece.free, chosen, strict=True)))


def pieces_for(scene: Scene, owner: str, use: str) -> list[Piece]:
    """The "values", "surroundings", "options" or "statements" that fit the named function."""
    if (owner, use) in scene.pieces:
        return scene.pieces[owner, use]
    found: dict[str, Piece] = {}
    for answer in scene.reference.answers:
        parts = [(node, like) for own_use, node, like in _parts(answer) if own_use == use]
        for twins in (True, False) if parts else ():
            translator = _Translator(scene, owner, answer, twins)
            for piece in filter(None, (translator.piece(*part) for part in parts)):
                found.setdefault(piece.text, piece)
    return scene.pieces.setdefault((owner, use), list(found.values()))


def _parts(answer: Answer) -> Iterator[tuple[str, Any, Any]]:
    """Each part of a right answer: its use, its tree, and the node whose values describe it."""
    name = answer.program.name
    for site in Site(name, answer.program.definitions[name]).walk():
        node = site.node
        if isinstance(node, ast.AugAssign | ast.If | ast.Expr) and len(words_of(node)) in range(
            2, 12
        ):
            yield "statements", node, node
        elif isinstance(node, ast.keyword):
            yield (
                "options",
                ast.Call(code(f"''.{called_name(site.above) or 'f'}"), [], [node]),
                node,
            )
        elif isinstance(node, ast.expr) and is_read(site) and node in answer.seen.values:
            if is_tool(answer.seen.values[node][0]):
                continue
            yield "values", node, node
            outer = (
                site.parent.parent if site.parent and site.parent.field == "func" else site.parent
            )
            if outer and isinstance(outer.node, ast.Call | ast.BinOp | ast.Subscript):
                inner = next(s for s in Site(name, outer.node).walk() if s.node is node)
                yield "surroundings", inner.replaced(code(HOLE)), node


class _Translator:
    """Writes parts of a right answer in the student's names.

    With `twins`, a part whose values a variable of theirs holds is replaced by that variable.
    """

    def __init__(self, scene: Scene, owner: str, answer: Answer, twins: bool) -> None:
        self._scene, self._answer = scene, answer
        theirs, ours = scene.definitions[owner], answer.program.definitions[answer.program.name]
        self._variables = {*parameters_of(theirs), *names_in(theirs, ast.Store)}
        self._twins = {
            scene.seen.history(node): name
            for (function, name), nodes in scene.held.items()
            if twins and function == owner and name in self._variables
            for node in nodes
        }
        self._twins.pop(None, None)
        self._names = {answer.program.name: scene.program.name}
        if owner == scene.program.name:
            self._names |= zip(parameters_of(ours), parameters_of(theirs), strict=False)
        self._own = Counter([*parameters_of(ours), *names_in(ours, ast.Store)])
        self._formulas = dict(_assignments(ours))

    def piece(self, node: Any, like: Any) -> Piece | None:
        """The part as a piece, unless it needs something that the student's notebook lacks."""
        self._free: dict[str, set[str]] = {}
        try:
            new = self._translated(node, set(), is_top=True)
        except LookupError:
            return None
        seen, names = self._answer.seen, set(names_in(new)) - set(names_in(new, ast.Store))
        if len(self._free) > 2:
            return None
        text = ast.unparse(new) if isinstance(new, ast.stmt) else f"({ast.unparse(new)})"
        return Piece(
            text,
            seen.sorts(like),
            seen.history(like),
            names & self._variables,
            self._free,
            words_of(new),
        )

    def _translated(self, node: Any, bound: set[str], is_top: bool = False) -> Any:
        if isinstance(node, list):
            return [self._translated(item, bound) for item in node]
        if not getattr(node, "_fields", None) or isinstance(node, ast.Constant):
            return node
        name = node.id if isinstance(node, ast.Name) else None
        if name in bound or name == HOLE:
            return node
        if name in self._names:
            return altered(node, id=self._names[name])
        twin = self._twins.get(self._answer.seen.history(node))
        if twin and not is_top and not bound & set(names_in(node)):
            return code(twin)
        if name in self._formulas and self._own[name] == 1:
            return self._translated(self._formulas[name], set())
        if name in self._own:
            self._free.setdefault(f"{_FREE}{name}", set()).update(self._answer.seen.sorts(node))
            return altered(node, id=f"{_FREE}{name}")
        if name and not (self._scene.bench.offers(name) or name in vars(builtins)):
            raise LookupError(name)
        targets = [generator.target for generator in getattr(node, "generators", ())]
        bound = bound | {
            *names_in(targets, ast.Store),
            *(parameters_of(node) if isinstance(node, ast.Lambda) else ()),
        }
        return altered(
            node, **{f: self._translated(part, bound) for f, part in ast.iter_fields(node)}
        )


def _assignments(definition: ast.FunctionDef) -> Iterator[tuple[str, Any]]:
    """Each variable that is simply a name for a formula, with that formula."""
    for node in ast.walk(definition):
        match node:
            case ast.Assign(value=ast.List([]) | ast.Dict([])):
                continue  # it is filled later
            case ast.Assign([ast.Name(name)], value):
                yield name, value
            case ast.Assign([ast.Tuple(targets)], value):
                parts = getattr(
                    value, "elts", [code(f"a[{i}]", a=value) for i in range(len(targets))]
                )
                yield from (
                    (t.id, part)
                    for t, part in zip(targets, parts, strict=False)
                    if isinstance(t, ast.Name)
                )


def words_of(tree: ast.AST) -> Counter[str]:
    """The names, numbers and signs of a tree, by which two expressions are compared."""
    words: Counter[str] = Counter()
    for node in ast.walk(tree):
        match node:
            case ast.Name(word) | ast.Attribute(_, word) if word not in ("np", HOLE):
                words[word] += 1
            case ast.Constant(value):
                words[repr(value)] += 1
            case (
                ast.operator() | ast.cmpop() | ast.unaryop() | ast.Subscript() | ast.comprehension()
            ):
                words[type(node).__name__] += 1
    return words
