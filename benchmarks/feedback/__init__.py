"""How well `check` explains wrong answers. docs/feedback.md gives the method."""

import ast
import itertools
import json
import linecache
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from nnlib.exercises.catalogue import find
from nnlib.exercises.judge_code import judge_code
from nnlib.exercises.judging import judge
from nnlib.exercises.records import Code

_cell_numbers = itertools.count()


def run_cell(source: str, notebook: dict[str, Any]) -> dict[str, Any]:
    """Run source in the notebook's namespace, and keep its text on record as IPython does."""
    file = f"<cell {next(_cell_numbers)}>"
    linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
    exec(compile(source, file, "exec"), notebook)
    return notebook


def answers(part: str) -> Iterator[tuple[dict[str, Any], Any, Any]]:
    """Each answer of "develop" or "report": its labels, its exercise and its function."""
    folder = Path(__file__).parent / part
    tasks = json.loads((folder / "tasks.json").read_text(encoding="utf-8"))
    records = {name: _record(name, task) for name, task in tasks.items()}
    for line in (folder / "answers.jsonl").read_text(encoding="utf-8").splitlines():
        answer = json.loads(line)
        notebook = run_cell(answer["source"], run_cell(answer["setup"], {"__name__": "__main__"}))
        exercise = records.get(answer["exercise"]) or find(answer["exercise"])
        yield answer, exercise, notebook[answer["function"]]


def judged(answer: dict[str, Any], exercise: Any, function: Any) -> Any:
    """The verdict. A course's exercise may build on earlier ones, and a list task stands alone."""
    return (judge_code if answer["exercise"].isidentifier() else judge)(exercise, function)


def _record(name: str, task: dict[str, str]) -> Code:
    """An instructor's exercise at its barest: plain lists, fixed cases, no listed mistakes."""
    solution, cases = run_cell(task["reference"], {})[name], ast.literal_eval(task["cases"])
    return Code(id=name, title=name, solution=solution, cases=lambda _: cases, why="", hints=[])
