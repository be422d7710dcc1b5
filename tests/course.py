"""Finds every lesson, exercise and experiment, so that a new one is tested with no wiring."""

import ast
import importlib
import inspect
import pkgutil
from pathlib import Path

import nbformat

from nnlib import experiments
from nnlib.exercises.engine import exercises_of, find
from nnlib.exercises.records import Code
from nnlib.experiments.frame import Experiment

ROOT = Path(__file__).parent.parent
LESSONS = sorted(source.stem for source in (ROOT / "notebooks/src").glob("*.py"))
EXERCISES = [exercise for lesson in LESSONS for exercise in exercises_of(int(lesson[:2]))]


def notebook(lesson):
    return nbformat.read(ROOT / f"notebooks/{lesson}.ipynb", as_version=4)


def experiment_makers():
    """Each public function of an `experiments.lessonNN` module that returns an Experiment."""
    for found in pkgutil.iter_modules(experiments.__path__):
        if found.name.startswith("lesson"):
            module = importlib.import_module(f"nnlib.experiments.{found.name}")
            for name, function in inspect.getmembers(module, inspect.isfunction):
                own = function.__module__ == module.__name__ and not name.startswith("_")
                if own and inspect.get_annotations(function).get("return") is Experiment:
                    yield function


def blank_of(source):
    """The exercise of a cell and the statement that holds its `...`, or None."""
    statements = ast.parse(source).body
    match statements[-1:]:
        case [ast.Expr(ast.Call(ast.Name("check"), [ast.Constant(id), ast.Name(name)]))]:
            for statement in statements:
                match statement:
                    case ast.FunctionDef(body=[*_, ast.Expr(ast.Constant(value))]):
                        defined = statement.name
                    case ast.Assign([ast.Name(defined)], ast.Constant(value)):
                        pass
                    case _:
                        continue
                if defined == name and value is ...:
                    return find(id), statement
    return None


def solved(source):
    """The cell with the reference solution in place of its blank."""
    if not (blank := blank_of(source)):
        return source
    exercise, statement = blank
    if isinstance(exercise, Code):
        answer = exercise.source()
    else:
        answer = f"{statement.targets[0].id} = {exercise.solution!r}"
    lines = source.splitlines()
    return "\n".join([*lines[: statement.lineno - 1], answer, *lines[statement.end_lineno :]])
