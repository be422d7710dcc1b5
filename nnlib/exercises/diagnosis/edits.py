"""An edit of a syntax tree, the place where it is made, and how new code is put together."""

import ast
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from nnlib.exercises.running.program import Definitions
from nnlib.exercises.running.rewriting import altered, called_name

_PASSED_BY = {"decorator_list", "returns", "annotation", "pattern", "handlers"}

# An edit that costs less than PLAIN mends a fault that is plain to see, and one below EARLY is
# tried before the usual slips. From UNLIKELY on a cure needs more proof, and from FAR_FETCHED more.
PLAIN, EARLY, UNLIKELY, FAR_FETCHED = 0.55, 0.85, 1.8, 2.3

_POSITION = ("lineno", "col_offset", "end_lineno", "end_col_offset")


class Site(NamedTuple):
    """A node, and the way to it from the definition of the function named `owner`."""

    owner: str
    node: Any
    parent: "Site | None" = None
    field: str = ""
    number: int | None = None  # its position, if that field is a list

    @property
    def above(self) -> Any:
        """The node that holds this one."""
        return self.parent and self.parent.node

    @property
    def siblings(self) -> list[Any]:
        """The list in which the node stands."""
        return getattr(self.above, self.field)

    def ancestors(self) -> Iterator["Site"]:
        """The sites round this one, from the inside out."""
        if self.parent:
            yield self.parent
            yield from self.parent.ancestors()

    def walk(self) -> Iterator["Site"]:
        """This site and all within it."""
        yield self
        for field, value in ast.iter_fields(self.node):
            for number, child in enumerate(value) if isinstance(value, list) else [(None, value)]:
                is_code = isinstance(child, ast.expr | ast.stmt | ast.keyword | ast.comprehension)
                if is_code and field not in _PASSED_BY and not isinstance(child, ast.JoinedStr):
                    yield from Site(self.owner, child, self, field, number).walk()

    def replaced(self, new: Any, span: int = 1) -> ast.FunctionDef:
        """The definition with `new` here. In a list, several may take the place of `span`."""
        return self.parent.replaced(self.holder_with(new, span)) if self.parent else new

    def holder_with(self, new: Any, span: int = 1) -> Any:
        """The node that holds this one, with `new` here."""
        if self.number is not None:
            old, items = self.siblings, new if isinstance(new, list) else [new]
            new = [*old[: self.number], *items, *old[self.number + span :]]
            if not new and self.field == "body":
                new = [ast.copy_location(ast.Pass(), self.node)]
        return altered(self.above, **{self.field: new})


class Edit(NamedTuple):
    """A change, and what it would mean if it were the cure.

    `cost` is low for a slip that people often make, and 0 for one that is plain to see. In `say`,
    "{it}" stands for what the student wrote at `at`, which is the site's node unless given.
    """

    cost: float
    kind: str
    say: str
    site: Site
    new: Any
    at: Any = None
    span: int = 1

    @property
    def blamed(self) -> Any:
        """The node whose line is at fault."""
        return self.at or self.site.node

    @property
    def is_vague(self) -> bool:
        """Whether it replaces an expression outright, and so cannot say what was wrong."""
        return self.kind == "wrong-expression"

    @property
    def line(self) -> tuple[str, int]:
        """The function, and the first line of the statement that is changed."""
        return self.site.owner, statement_of(self.site).node.lineno

    @property
    def spot(self) -> tuple[str, int, int, int]:
        """Where that node stands in the student's text, in every version."""
        node = self.blamed
        return self.site.owner, node.lineno, node.col_offset, node.end_col_offset

    @property
    def remark(self) -> tuple[str, tuple[str, int, int, int]]:
        """Equal for two edits of which the student would be told the same."""
        return self.say, self.spot

    def applied(self, definitions: Definitions) -> Definitions:
        """The changed definitions. New nodes take the position of the student's own."""
        return definitions | {
            self.site.owner: self.site.replaced(placed(self.new, self.blamed), self.span)
        }


def statement_of(site: Site) -> Site:
    """The statement to which a site belongs."""
    while not isinstance(site.node, ast.stmt) and site.parent:
        site = site.parent
    return site


def is_remark(statement: ast.AST) -> bool:
    """Whether it is what is left of a task's template: a docstring, `...` or `pass`."""
    return isinstance(statement, ast.Pass) or (
        isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    )


def is_print(statement: ast.AST) -> bool:
    """Whether it only shows something."""
    return isinstance(statement, ast.Expr) and called_name(statement.value) == "print"


def code(template: str, /, **parts: Any) -> Any:
    """The tree of an expression or a statement, with `parts` in place of those names.

    >>> ast.unparse(code("a / len(b)", a=code("x + 1"), b="x"))
    '(x + 1) / len(x)'
    """
    return substituted(_template(template), parts) if parts else _template(template)


def substituted(node: Any, parts: dict[str, Any]) -> Any:
    """The tree with other nodes, or other names, in place of some names."""
    if isinstance(node, list):
        return [substituted(item, parts) for item in node]
    if isinstance(node, ast.Name) and node.id in parts:
        part = parts[node.id]
        if isinstance(part, str):
            return altered(node, id=part)
        return part if isinstance(node.ctx, ast.Load) else node
    if not getattr(node, "_fields", None):
        return node
    return altered(node, **{name: substituted(part, parts) for name, part in ast.iter_fields(node)})


def names_in(node: Any, context: type = ast.Load) -> list[str]:
    """The names that are read in a tree or, with `ast.Store`, set in it."""
    if isinstance(node, list):
        return [name for each in node for name in names_in(each, context)]
    return [name.id for name in _names(node) if isinstance(name.ctx, context)]


@lru_cache(maxsize=4096)  # no tree is ever changed, and most are shared between many edits
def _names(tree: ast.AST) -> list[ast.Name]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.Name)]


def parameters_of(function: ast.FunctionDef | ast.Lambda) -> list[str]:
    """The names of its parameters, in order."""
    given = function.args
    every = (*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs, given.kwarg)
    return [argument.arg for argument in every if argument]


@lru_cache(maxsize=4096)
def _template(text: str) -> ast.AST:
    statement = ast.parse(text).body[0]
    for node in ast.walk(statement):
        for name in _POSITION:
            vars(node).pop(name, None)
    return statement.value if isinstance(statement, ast.Expr) else statement


def placed(node: Any, like: Any) -> Any:
    """The tree, with the position of `like` on each node that has none."""
    if type(node) is list:
        return [placed(item, like) for item in node]
    if hasattr(node, "is_placed") or not (
        getattr(node, "_fields", ()) or isinstance(node, ast.stmt)
    ):
        return node
    parts = {name: placed(part, like) for name, part in ast.iter_fields(node)}
    if node._attributes and not hasattr(node, "lineno"):
        node = altered(node, **parts, **{name: getattr(like, name) for name in _POSITION})
    elif any(part != getattr(node, name) for name, part in parts.items()):
        node = altered(node, **parts)
    node.is_placed = True  # so that the student's own code is walked only once
    return node
