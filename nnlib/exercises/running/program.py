"""Finds the source of a student's function and of its helpers, and what else they read."""

import ast
import copy
import dis
import inspect
import linecache
import sys
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from types import CodeType, FunctionType
from typing import Any, NamedTuple

from nnlib.exercises.running.values import home_of, is_data, is_library

Definitions = dict[str, ast.FunctionDef]  # under the names by which they are called

_IDLE_STEPS = {"RESUME", "NOP", "LOAD_CONST", "RETURN_CONST", "RETURN_VALUE"}


class Place(NamedTuple):
    """A line of the student's code."""

    file: str
    number: int

    @property
    def text(self) -> str:
        """The line itself, or nothing where there is no source."""
        return linecache.getline(self.file, self.number).strip()


@dataclass(frozen=True)
class Program:
    """A function and its helpers, the function first. `outside` holds all else that they read."""

    functions: dict[str, FunctionType]
    definitions: Definitions
    outside: dict[str, Any]
    proven: frozenset[str] = frozenset()  # the helpers that are known to be right

    @property
    def name(self) -> str:
        """The name of the function itself."""
        return next(iter(self.functions))

    @property
    def notebook(self) -> dict[str, Any]:
        """The globals of the function."""
        return self.functions[self.name].__globals__

    def imports(self) -> Iterator[str]:
        """The full names of what its functions import when they run."""
        for node in (node for tree in self.definitions.values() for node in ast.walk(tree)):
            if isinstance(node, ast.Import | ast.ImportFrom):
                source = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                yield from (source + alias.name for alias in node.names)

    def is_whole(self) -> bool:
        """Whether `definitions` holds all of the student's code that a call can reach."""
        packages = {name.partition(".")[0] for name in self.imports()} - sys.stdlib_module_names
        return all(home_of(sys.modules.get(package)) for package in packages) and all(
            home_of(value) or is_data(value) for value in self.outside.values()
        )

    def place(self, name: str, node: ast.AST) -> Place:
        """Where a node of the named function stands."""
        return Place(self.functions[name].__code__.co_filename, node.lineno)  # type: ignore[attr-defined]

    def text(self, name: str, node: ast.AST) -> str:
        """What the student wrote at a node of the named function."""
        source = "".join(linecache.getlines(self.functions[name].__code__.co_filename))
        return ast.get_source_segment(source, node) or ""


def read_program(function: Any, leave: Any = None) -> Program | None:
    """The program, or None where there is no source. `leave` is never taken for a helper."""
    if not inspect.isfunction(function) or not (definition := _definition(function)):
        return None
    found: dict[str, Any] = {}
    trees, waiting = {function: definition}, [function]
    while waiting:
        reader = waiting.pop()
        for name, value in (_names_written(reader, trees[reader]) | names_read(reader)).items():
            if found.setdefault(name, value) is not value:
                return None  # one name with two meanings, which one namespace cannot hold
            if inspect.isfunction(value) and value not in trees and value is not leave:
                own = value.__globals__ is function.__globals__ or not is_library(value.__globals__)
                if own and (definition := _definition(value)):
                    trees[value] = definition
                    waiting.append(value)
    name = trees[function].name
    while found.get(name, function) is not function:  # its name has since gone to another
        name += "_"
    helpers = {
        n: value for n, value in found.items() if inspect.isfunction(value) and value in trees
    }
    functions = {name: function} | helpers
    outside = {n: value for n, value in found.items() if n not in functions}
    return Program(functions, {n: copy.copy(trees[f]) for n, f in functions.items()}, outside)


def names_read(function: FunctionType) -> dict[str, Any]:
    """What the function takes from the notebook, or from a function round it, by name."""
    notebook, code = function.__globals__, function.__code__
    steps = (step for inner in _codes(code) for step in dis.get_instructions(inner))
    names = [step.argval for step in steps if step.opname in ("LOAD_GLOBAL", "LOAD_NAME")]
    found = {name: notebook[name] for name in names if name in notebook}
    for name, cell in zip(code.co_freevars, function.__closure__ or (), strict=True):
        try:
            found[name] = cell.cell_contents
        except ValueError:  # not set yet
            continue
    return found


def _names_written(function: FunctionType, definition: ast.FunctionDef) -> dict[str, Any]:
    """The notebook's names in the text. Python compiles no line that can never be reached."""
    nodes = [node for statement in definition.body for node in ast.walk(statement)]
    names = [node for node in nodes if isinstance(node, ast.Name)]
    own = {node.id for node in names if not isinstance(node.ctx, ast.Load)}
    own.update(*(code.co_varnames + code.co_cellvars for code in _codes(function.__code__)))
    notebook = function.__globals__
    return {n.id: notebook[n.id] for n in names if n.id not in own and n.id in notebook}


def functions_used(function: Any) -> dict[str, FunctionType]:
    """The functions of the notebook that this one calls by name, and those that they call."""
    found: dict[str, FunctionType] = {}
    waiting = [function] if inspect.isfunction(function) else []
    while waiting:
        for name, used in names_read(waiting.pop()).items():
            is_new = inspect.isfunction(used) and used is not function and name not in found
            if is_new and used.__globals__ is function.__globals__:
                found[name] = used
                waiting.append(used)
    return found


def is_blank(function: Any) -> bool:
    """Whether a function's body is still `...`, or nbgrader's `raise NotImplementedError()`."""
    if not inspect.isfunction(function):
        return False
    steps = list(dis.get_instructions(function))
    if function.__code__.co_names == ("NotImplementedError",):
        return not any("JUMP" in step.opname or "RETURN" in step.opname for step in steps)
    return all(
        step.opname in _IDLE_STEPS and ("CONST" not in step.opname or step.argval is None)
        for step in steps
    )


def _definition(function: FunctionType) -> ast.FunctionDef | None:
    """The function's `def`, if the text on record is really what it was compiled from."""
    code = function.__code__
    module, compiled = _parsed("".join(linecache.getlines(code.co_filename)))
    if _essence(code) not in compiled:
        return None
    spots = [(line, column) for line, _, column, end in code.co_positions() if end]
    found: Any = None
    node: Any
    for node in ast.walk(module):  # outermost first, so the innermost that fits is kept
        if isinstance(node, ast.FunctionDef) and node.name == code.co_name:
            if min([node.lineno, *(d.lineno for d in node.decorator_list)]) == code.co_firstlineno:
                found = node
        elif isinstance(node, ast.Lambda) and code.co_name == "<lambda>":
            body: Any = node.body
            start, end = (body.lineno, body.col_offset), (body.end_lineno, body.end_col_offset)
            if node.lineno == code.co_firstlineno and all(start <= s < end for s in spots):
                found = ast.copy_location(ast.parse("def answer(): 0").body[0], node)
                found.args, found.body = node.args, [ast.copy_location(ast.Return(body), body)]
    shared = (n for n in ast.walk(found or module) if isinstance(n, ast.Nonlocal))
    return None if any(set(n.names) & set(code.co_freevars) for n in shared) else found


@lru_cache(maxsize=32)
def _parsed(source: str) -> tuple[ast.Module, set[Any]]:
    """A cell's tree, and its functions as compiled whole or, like IPython, a statement a time."""
    try:
        with warnings.catch_warnings(action="ignore"):
            module = ast.parse(source)
            units = [module, *(ast.Module([statement], []) for statement in module.body)]
            flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
            codes = [compile(unit, "", "exec", flags, dont_inherit=True) for unit in units]
    except (SyntaxError, ValueError):
        return ast.Module([], []), set()
    return module, {_essence(inner) for code in codes for inner in _codes(code)}


def _codes(code: CodeType) -> Iterator[CodeType]:
    yield code
    for inner in filter(inspect.iscode, code.co_consts):  # comprehensions and inner functions
        yield from _codes(inner)


def _essence(code: CodeType) -> Any:
    constants = tuple(_essence(c) if inspect.iscode(c) else c for c in code.co_consts)
    return code.co_firstlineno, code.co_code, code.co_names, code.co_varnames, constants
