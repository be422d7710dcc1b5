"""Edits for Python's traps: code that reads as if it were right, and means something else."""

import ast
import builtins
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from nnlib.exercises.diagnosis.edits import Edit, Site, code, names_in, substituted
from nnlib.exercises.diagnosis.observing import NUMBERS
from nnlib.exercises.diagnosis.scene import Scene
from nnlib.exercises.running.rewriting import altered, called_name


def trap_edits(scene: Scene) -> Iterator[Edit]:
    """Each trap that the program may have fallen into."""
    for site in (*scene.statements, *scene.expressions):
        for edits in (_shared, _first_occurrence, _hidden_variable, _number_as_test, _misread):
            yield from edits(scene, site)
    for site in scene.statements:
        yield from _broken_formula(site)
        yield from _retyped(scene, site)
    for owner, definition in scene.suspects.items():
        yield from _hidden_function(scene, Site(owner, definition))


def _shared(scene: Scene, site: Site) -> Iterator[Edit]:
    """One list where several were meant."""
    match site.node:
        case ast.BinOp(ast.List([item]), ast.Mult(), count) if _can_change(scene, item):
            say = "{it} holds the same thing many times, so a change to one is a change to all."
            new = code("[item for _ in range(count)]", item=item, count=count)
            yield Edit(0.3, "one-list-shared", say, site, new)
        case ast.Assign([_, _, *_] as targets, value) if _can_change(scene, value):
            say = "This gives several names to one thing, so a change to one is a change to all."
            each = [altered(site.node, targets=[target]) for target in targets]
            yield Edit(0.3, "one-list-shared", say, site, each)


def _can_change(scene: Scene, node: ast.AST) -> bool:
    return bool(scene.seen.sorts(node) & {"list", "array", "collection"})


def _first_occurrence(scene: Scene, site: Site) -> Iterator[Edit]:
    """A loop asks `index` where its item is."""
    match site.node:
        case ast.For(ast.Name(item) as target, items):
            for inner in Site(site.owner, site.node).walk():
                if called_name(inner.node) == "index" and ast.unparse(inner.node) == (
                    f"{ast.unparse(items)}.index({item})"
                ):
                    say = (
                        "{it} finds the first item that is equal. Is that always this round's item?"
                    )
                    both = ast.Tuple([altered(target, id=f"{item}_at"), target], ast.Store())
                    loop = inner.replaced(code(f"{item}_at"))
                    new = altered(loop, target=both, iter=code("enumerate(a)", a=items))
                    yield Edit(0.5, "first-occurrence", say, site, new, inner.node)


def _hidden_variable(scene: Scene, site: Site) -> Iterator[Edit]:
    """A loop's variable has the name of one that is still needed afterwards."""
    match site.node:
        case ast.For(target, _, body):
            outer = (each for each in (site, *site.ancestors()) if each.field == "body")
            later = names_in([each.siblings[each.number :][1:] for each in outer])
            for own in ast.walk(target):
                if (name := getattr(own, "id", "")) in later and name in scene.visible(site):
                    say = "This loop takes the name {it}, and the value that it had before is lost."
                    target_, body_ = substituted([target, body], {name: f"{name}_"})
                    new = altered(site.node, target=target_, body=body_)
                    yield Edit(0.5, "overwrites", say, site, new, own)


def _hidden_function(scene: Scene, root: Site) -> Iterator[Edit]:
    """A variable has the name of a function that is called too, as in `sum = sum(values)`."""
    sites = [site for site in root.walk() if isinstance(site.node, ast.Name)]
    called = {site.node.id for site in sites if site.field == "func"}
    for site in sites:
        name, is_set = site.node.id, isinstance(site.node.ctx, ast.Store)
        is_tool = name in vars(builtins) or name in scene.program.notebook
        if is_set and name in called and is_tool and any(run.error for run in scene.runs):
            called.remove(name)
            say = "This variable takes the name {it}, so the function of that name is out of reach."
            yield Edit(0.2, "overwrites", say, root, _renamed(root, name), site.node)


def _renamed(root: Site, name: str) -> ast.FunctionDef:
    """The function with another name for the variable, and the old one wherever it is called."""
    for site in root.walk():
        if isinstance(site.node, ast.Name) and site.node.id == name and site.field != "func":
            changed = site.replaced(altered(site.node, id=f"{name}_"))
            return _renamed(Site(root.owner, changed), name)
    return root.node


def _number_as_test(scene: Scene, site: Site) -> Iterator[Edit]:
    is_test = site.field == "test" or isinstance(getattr(site.above, "op", 0), ast.boolop | ast.Not)
    if is_test and scene.seen.sorts(site.node) & NUMBERS:
        say = "{it} is a number. As a test, 0 counts as false and every other number as true."
        form = "a >= 0" if called_name(site.node) == "find" else "a is not None"
        yield Edit(0.8, "wrong-test", say, site, code(form, a=site.node))


def _broken_formula(site: Site) -> Iterator[Edit]:
    """A formula goes on in the next line, with no brackets round it."""
    match site.siblings[site.number :]:
        case [ast.Assign() | ast.AugAssign() | ast.Return() as first, ast.Expr(rest), *_]:
            if first.value and (text := ast.unparse(rest))[0] in "+-":
                say = "Python reads this as a line of its own. Brackets would join it to the last."
                new = altered(first, value=code(f"__first__ {text}", __first__=first.value))
                yield Edit(0, "brackets", say, site, new, rest, span=2)


def _misread(scene: Scene, site: Site) -> Iterator[Edit]:
    """A number or a text that Python reads in another way than a person does."""
    match site.node:
        case ast.Tuple([ast.Constant(int()), ast.Constant(int())]) if site.field == "value":
            text = scene.program.text(site.owner, site.node)
            is_named = isinstance(getattr(site.above, "targets", [0])[0], ast.Name)
            if is_named and re.fullmatch(r"\d+,\d*[1-9]", text):
                say = "{it} is a pair of numbers. Python writes decimals with a point."
                yield Edit(0.3, "wrong-type", say, site, code(text.replace(",", ".")))
        case ast.Constant(str(text)) if not isinstance(site.above, ast.Attribute):
            names = re.findall(r"\{(\w+)\}", text)
            if names and set(names) <= set(scene.visible(site)):
                say = "{it} is plain text, so the names in its braces are not filled in."
                filled = ", ".join(f"{name}={name}" for name in set(names))
                yield Edit(0.3, "wrong-type", say, site, code(f"{text!r}.format({filled})"))


def _retyped(scene: Scene, site: Site) -> Iterator[Edit]:
    """A sign that also changes how the formula is grouped, so the text is changed and read anew."""
    field = "test" if hasattr(site.node, "test") else "value"
    if (value := getattr(site.node, field, None)) not in scene.bench.originals:
        return  # or the student's text would undo an earlier edit
    written = partial(scene.program.text, site.owner)
    for node in ast.walk(value):
        match node:
            case ast.BinOp(op=ast.BitXor()):
                is_sure = scene.raises(TypeError)
                cost, kind = 0 if is_sure else 0.5, "caret-for-power"
                new = written(value).replace("^", "**")
                say = "In Python `^` is not a power. A power is written `**`."
            case ast.BinOp(_, ast.Pow(), ast.Constant(1)):
                cost, kind = 0.4, "brackets"
                new = re.sub(r"\*\* *(1 */ *[\w.]+)", r"**(\1)", written(value))
                say = "The power in {it} is 1, and the division comes after it. Add brackets."
            case ast.Call(factor, [_], []) if scene.seen.sorts(factor) & (NUMBERS | {"array"}):
                product = f"({written(factor)}) * ({written(node.args[0])})"
                cost, kind = 0.5, "missing-operator"
                new = written(value).replace(written(node), product)
                say = "Python takes {it} for a call. It never multiplies without a sign."
            case _:
                continue
        if new != written(value):
            with suppress(SyntaxError):  # the same characters may stand in a quotation
                retyped = altered(site.node, **{field: code(f"({new})")})
                yield Edit(cost, kind, say, site, retyped, node)
