"""How code looks, with the names of its variables left out."""

import ast
from collections import Counter
from collections.abc import Iterable, Iterator

from nnlib.exercises.running.rewriting import called_name


def word_for(node: object) -> str:
    """The sign, the number or the function that stands at the top of a tree."""
    match node:
        case ast.Constant(value):
            return "text" if isinstance(value, str) else repr(value)
        case ast.Compare(ops=[op, *_]) | ast.AST(op=op):  # type: ignore[misc]
            return type(op).__name__
        case ast.Call() if name := called_name(node):
            return name
    return type(node).__name__


def idioms_of(trees: Iterable[ast.AST]) -> Counter[str]:
    """What stands directly in what, as "abs in sum"."""
    nodes = (node for tree in trees for node in ast.walk(tree))
    pairs = ((node, part) for node in nodes for part in ast.iter_child_nodes(node))
    return Counter(
        f"{word_for(b)} in {word_for(a)}" for a, b in pairs if isinstance(b, ast.expr | ast.stmt)
    )


def phrases_of(node: ast.AST, *round_it: str) -> Iterator[str]:
    """Each word alone and with its neighbours, as "Sub in abs in sum" or "len Sub 1"."""
    words = (word_for(node), *round_it[:2])
    yield from (" in ".join(words[: count + 1]) for count in range(len(words)))
    match node:
        case ast.BinOp(left, _, right) | ast.Compare(left, _, [right, *_]):
            yield f"{word_for(left)} {words[0]} {word_for(right)}"
    for part in ast.iter_child_nodes(node):
        if isinstance(part, ast.keyword):
            yield f"{part.arg}={word_for(part.value)} in {words[0]}"
        elif isinstance(part, ast.expr | ast.comprehension):
            yield from phrases_of(part, *words)
