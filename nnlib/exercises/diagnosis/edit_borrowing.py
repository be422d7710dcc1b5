"""Edits that put a piece of a right answer into the student's code."""

import ast
from collections.abc import Iterator

from nnlib.exercises.diagnosis.edit_statements import LOOPS
from nnlib.exercises.diagnosis.edits import Edit, Site, code, names_in, parameters_of
from nnlib.exercises.diagnosis.observing import NUMBERS
from nnlib.exercises.diagnosis.pieces import HOLE, filled, pieces_for, words_of
from nnlib.exercises.diagnosis.scene import Scene, is_read
from nnlib.exercises.running.rewriting import altered, called_name

REWRITE = 4.0  # the least cost of replacing all that a line computes

_STEPS: dict[type, str] = {
    **dict.fromkeys((ast.Add, ast.Sub), "something must be added or taken away"),
    **dict.fromkeys((ast.Mult, ast.MatMult), "a factor is missing"),
    **dict.fromkeys((ast.BitAnd, ast.BitOr), "a second condition is missing"),
    ast.Div: "a division is missing",
    ast.Pow: "a power is missing",
    ast.Subscript: "an index is missing",
    ast.Call: "it must go through another function first",
}


def adding_edits(scene: Scene) -> Iterator[Edit]:
    """Put a piece round an expression, or give a call one more option."""
    for site in _open_sites(scene):
        yield from _wrapped(scene, site, blindly=False)
        if isinstance(site.node, ast.Call):
            yield from _options(scene, site)


def replacing_edits(scene: Scene) -> Iterator[Edit]:
    """Replace an expression by a piece, try any piece round it, or add a whole statement."""
    for site in _open_sites(scene):
        yield from _replaced(scene, site)
        yield from _wrapped(scene, site, blindly=True)
    for site in scene.statements:
        say = "A step is missing just before this line."
        for piece in pieces_for(scene, site.owner, "statements"):
            for new in filled(scene, site, piece):
                yield Edit(2.9, "missing-step", say, site, [new, site.node])


def _open_sites(scene: Scene) -> Iterator[Site]:
    """All but the table that a loop runs over: a piece there would do the work of the loop."""
    for site in filter(is_read, scene.expressions):
        if site.field != "iter" or getattr(scene.seen.values.get(site.node, [0])[0], "ndim", 0) < 2:
            yield site


def borrowed_values(scene: Scene, site: Site) -> Iterator[str]:
    """The source of the short pieces that could stand at this site."""
    for piece in pieces_for(scene, site.owner, "values"):
        if piece.words.total() <= 7:
            yield from map(ast.unparse, filled(scene, site, piece))


def _replaced(scene: Scene, site: Site) -> Iterator[Edit]:
    node = site.node
    words, sorts, history = words_of(node), scene.seen.sorts(node), scene.seen.history(node)
    holder = site.parent if isinstance(site.above, ast.Tuple | ast.Call) else site
    is_whole = isinstance(site.above, ast.stmt) or isinstance(
        holder and holder.above, ast.Return if isinstance(site.above, ast.Tuple) else ast.Expr
    )
    size, is_in_loop = words.total(), any(isinstance(s.node, LOOPS) for s in site.ancestors())
    inner = [s.node for s in site.ancestors() if isinstance(s.node, ast.FunctionDef | ast.Lambda)]
    given = set(parameters_of(inner[0]) if len(inner) > 1 else ()) & set(names_in(node))
    for piece in pieces_for(scene, site.owner, "values"):
        if history is not None and history == piece.history:
            continue
        if is_in_loop and piece.history == scene.reference.result:
            continue  # it would do the work of the whole loop
        if not is_whole and abs(size - piece.words.total()) > 7:
            continue
        shared = sum(min(count, piece.words[word]) for word, count in words.items())
        changed = size + piece.words.total() - 2 * shared
        is_like = bool(sorts & piece.sorts) or (sorts | piece.sorts) <= NUMBERS
        if (changed <= 4 and is_like) or (changed <= 7 and shared >= max(changed, 2)):
            cost, say = 2.4 + changed / 12, "{it} is not the right expression for this step."
        elif is_whole and piece.words.total() > 1:
            cost = REWRITE + changed / 20
            say = "{it} does not compute what this step needs."
        else:
            continue
        for new in filled(scene, site, piece):
            if not given or given & set(names_in(new)):  # an inner function must stay a function
                yield Edit(cost, "wrong-expression", say, site, new)


def _wrapped(scene: Scene, site: Site, blindly: bool) -> Iterator[Edit]:
    """The pieces that a right answer puts round this very value or, `blindly`, round its like."""
    sorts = scene.seen.sorts(site.node)
    histories = set(map(scene.seen.history, (site.node, *_wholes(site)))) - {None}
    is_inner = isinstance(site.node, ast.Constant) or isinstance(site.above, ast.Expr)
    for piece in pieces_for(scene, site.owner, "surroundings") if not is_inner else ():
        is_same = piece.history in histories
        is_like = not is_same and sorts & piece.sorts and piece.words.total() <= 5
        if not (is_like if blindly else is_same):
            continue
        cost, step = 2.7 if blindly else 1.95, code(piece.text)
        what = _STEPS.get(type(getattr(step, "op", step)), "something must be applied to it")
        say = f"{{it}} needs one more step here: {what}."
        for new in filled(scene, site, piece, **{HOLE: site.node}):
            yield Edit(cost + piece.words.total() / 50, "missing-step", say, site, new)


def _wholes(site: Site) -> Iterator[ast.AST]:
    """What it is one item of. A loop does to each item what a right answer may do to the whole."""
    for outer in site.ancestors():
        for loop in getattr(outer.node, "generators", [outer.node]):
            match site.node, getattr(loop, "target", None):
                case ast.Name(name), ast.Name(item) if name == item and hasattr(loop, "iter"):
                    yield loop.iter
                case ast.Subscript(whole, index), ast.Name(item) if item in names_in(index):
                    yield whole


def _options(scene: Scene, site: Site) -> Iterator[Edit]:
    call = site.node
    for piece in pieces_for(scene, site.owner, "options"):
        for other in filled(scene, site, piece):
            (option,) = other.keywords
            is_alike = called_name(other).removesuffix("ed") == called_name(call).removesuffix("ed")
            if is_alike and all(given.arg != option.arg for given in call.keywords):
                say = "{it} needs one more option. Its help page lists them."
                yield Edit(
                    1.6, "wrong-option", say, site, altered(call, keywords=[*call.keywords, option])
                )
