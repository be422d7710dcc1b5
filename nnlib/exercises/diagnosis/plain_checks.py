"""Faults that show without running any changed code."""

import ast
import inspect
from collections.abc import Iterator
from typing import Any

import numpy as np

from nnlib.exercises.compare import same
from nnlib.exercises.diagnosis.edits import Site, names_in, parameters_of
from nnlib.exercises.diagnosis.finding import Finding
from nnlib.exercises.records import Code
from nnlib.exercises.running import run
from nnlib.exercises.running.program import Definitions, Program, names_read
from nnlib.exercises.running.rewriting import called_name
from nnlib.exercises.running.values import is_data
from nnlib.exercises.trials import Trial

NOTEBOOK_VARIABLE = (
    "`{name}` is not set in your function, so every call uses the one `{name}` of the notebook. "
    "Work from the arguments, and start your own variables inside the function."
)
RETURN_IN_LOOP = "This `return` is inside the loop, so the loop never gets to its second round."

_CHANGES = {"append", "clear", "extend", "fill", "insert", "pop", "remove", "reverse", "sort"}


def notebook_variable(function: Any, program: Program | None) -> Finding | None:
    """The function reads data from the notebook. Capitals, or a short float, mark a constant."""
    if program:
        reads = notebook_reads(program, program.definitions)
        found = [(site.node.id, [program.place(site.owner, site.node)]) for site in reads]
        values = program.outside
    else:
        values = names_read(function) if inspect.isfunction(function) else {}
        found = [(name, []) for name, value in values.items() if _is_variable(value)]
    for name, places in found:
        is_typed = isinstance(value := values[name], float) and len(repr(float(value))) <= 8
        is_constant = is_typed or (name.isupper() and len(name) > 1)
        if not is_constant and not name.startswith("_"):
            return Finding("reads-notebook-variable", NOTEBOOK_VARIABLE.format(name=name), places)
    return None


def notebook_reads(program: Program, definitions: Definitions) -> Iterator[Site]:
    """Where each variable of the notebook is first read."""
    for owner, definition in definitions.items():
        function = program.functions[owner]
        left = {name for name, value in names_read(function).items() if _is_variable(value)}
        left -= set(function.__code__.co_freevars)
        if not any(isinstance(node, ast.Global) for node in definition.body):
            left -= {
                s.targets[0].id
                for s in definition.body
                if isinstance(s, ast.Assign) and isinstance(s.targets[0], ast.Name)
            }
        for site in Site(owner, definition).walk() if left else ():
            if isinstance(site.node, ast.Name) and site.node.id in left:
                left.remove(site.node.id)
                yield site


def _is_variable(value: Any) -> bool:
    return (
        not callable(value)
        and not inspect.ismodule(value)
        and value is not np.pi
        and value is not np.inf
    )


def return_in_loop(program: Program) -> Finding | None:
    """A loop whose first round always returns."""
    for owner, definition in program.definitions.items():
        for loop in ast.walk(definition):
            if isinstance(loop, ast.For | ast.While) and always_returns(loop):
                returns = [node for node in ast.walk(loop) if isinstance(node, ast.Return)]
                last = max(returns, key=lambda node: node.lineno)
                return Finding("return-in-loop", RETURN_IN_LOOP, [program.place(owner, last)])
    return None


def always_returns(loop: ast.For | ast.While) -> bool:
    """Whether every way through the loop's body ends in `return`."""

    def ends(block: list[ast.stmt]) -> bool:
        return any(
            isinstance(statement, ast.Return)
            or (isinstance(statement, ast.If) and ends(statement.body) and ends(statement.orelse))
            for statement in block
        )

    return ends(loop.body) and not any(isinstance(node, ast.Continue) for node in ast.walk(loop))


def stops_early(program: Program, trials: list[Trial]) -> Finding | None:
    """Each wrong result is the beginning of the right one, and one loop builds it."""
    loops = [
        s for s in program.definitions[program.name].body if isinstance(s, ast.For | ast.While)
    ]
    pairs = [(trial.got.value, trial.expected) for trial in trials if not trial.passed]
    are_beginnings = all(
        isinstance(got, list | str)
        and isinstance(right, list | str)
        and same(got, right[: len(got)])
        for got, right in pairs
    )
    if len(loops) != 1 or not are_beginnings or sum(bool(got) for got, _ in pairs) < 2:
        return None
    message = (
        "Your result is right as far as it goes, but stops early. What is left when this loop ends?"
    )
    return Finding("last-one-left", message, [program.place(program.name, loops[0])])


def unread_variables(definition: ast.FunctionDef) -> dict[str, ast.Assign]:
    """Each variable that is given a value of its own and never read, with its last assignment."""
    read = names_in(definition)
    assignments = (node for node in ast.walk(definition) if isinstance(node, ast.Assign))
    targets = ((getattr(node.targets[0], "id", "_"), node) for node in assignments)
    return {name: node for name, node in targets if name not in read and name != "_"}


def unused_variable(program: Program) -> Finding | None:
    """The function works something out, and then forgets it."""
    for name, node in unread_variables(program.definitions[program.name]).items():
        message = f"You work out `{name}`, but nothing uses it. Was a later line meant to?"
        return Finding("unused-variable", message, [program.place(program.name, node)])
    return None


def unused_argument(exercise: Code, program: Program, trial: Trial) -> Finding | None:
    """The function never reads an argument that the solution cannot do without."""
    definition, solution = program.definitions[program.name], exercise.solution
    code = getattr(solution, "__code__", None)
    if code is None or definition.args.vararg:
        return None
    used = names_in(definition.body)
    for i, name in enumerate(parameters_of(definition)[: len(trial.case)]):
        without = (*trial.case[:i], None, *trial.case[i + 1 :])
        right_answers = (solution, *exercise.also_right)
        if name not in used and all(run(answer, without).error for answer in right_answers):
            message = (
                f"Your function never uses its argument `{name}`, and the result depends on it."
            )
            return Finding("unused-argument", message)
    return None


def changed_argument(
    exercise: Code, trials: list[Trial], program: Program | None
) -> Finding | None:
    """The function writes into something that it was given, and the solution does not."""
    signature = inspect.signature(exercise.solution).parameters
    names = parameters_of(program.definitions[program.name]) if program else list(signature)
    for trial in trials:
        for i, (name, before, after) in enumerate(
            zip(names, trial.case, trial.got.arguments, strict=False)
        ):
            if (
                isinstance(before, np.ndarray | list | dict)
                and is_data(before)
                and _differ(before, after)
            ):
                if _differ(before, run(exercise.solution, trial.case).arguments[i]):
                    return None
                message = (
                    f"Your function changes its argument `{name}`, so it would alter the caller's "
                    "own data. Work on a copy."
                )
                # To use up a list is a common way to work, and is seldom why a result is wrong.
                is_suspect = isinstance(before, np.ndarray)
                writes = [*_writes(program, name)] if program and is_suspect else []
                return Finding("changes-argument", message, writes[:1])
    return None


def _differ(before: Any, after: Any) -> bool:
    if isinstance(before, np.ndarray):
        return before.tobytes() != after.tobytes()
    return len(before) != len(after) or not same(after, before)


def _writes(program: Program, name: str) -> Iterator[Any]:
    """The places that write into the argument, or into a variable that is a part of it."""
    aliases = {name}
    for site in Site(program.name, program.definitions[program.name]).walk():
        match site.node:
            case ast.Assign([ast.Name(alias)], ast.Name() | ast.Subscript() as value) | ast.For(
                ast.Name(alias), value
            ):
                aliases |= {alias} if aliases & set(names_in(value)[:1]) else set()
                continue
            case (
                ast.AugAssign(target)
                | ast.Assign([ast.Subscript() as target])
                | ast.Delete([target])
            ):
                pass
            case ast.Call(ast.Attribute(target)) if called_name(site.node) in _CHANGES:
                pass
            case _:
                continue
        while isinstance(target, ast.Subscript):
            target = target.value
        if getattr(target, "id", None) in aliases:
            yield program.place(program.name, site.node)
