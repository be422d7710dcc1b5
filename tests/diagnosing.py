"""What the tests of the diagnosis share. In a cell, "#!" marks each line at fault."""

import numpy as np

from benchmarks.feedback import run_cell
from nnlib.exercises.diagnosis.bench import Bench
from nnlib.exercises.diagnosis.grading import Grader
from nnlib.exercises.diagnosis.search import Search
from nnlib.exercises.records import Code
from nnlib.exercises.running import Runner
from nnlib.exercises.trials import trials_of


def without_repeats(items):
    return list(dict.fromkeys(items))


# An instructor's record at its barest: plain lists, cases that ignore the rng, no mistakes.
LISTS = [[], [4], [1, 1], [3, 1, 3], [2, 5, 7], [6, 2, 2, 6, 9], [8, 8, 8, 1], [5, 4, 3, 4, 5, 0]]
PLAIN = Code(
    id="plain",
    title="",
    solution=without_repeats,
    cases=lambda rng: [(items,) for items in LISTS],
    why="",
    hints=[],
)


def written(source, **notebook):
    return run_cell(source, {"np": np, **notebook})["f"]


def searching(exercise, source):
    runner = Runner(written(source))
    bench, trials = Bench(runner.program), trials_of(exercise, runner, 0)
    return Search(bench, Grader(exercise, bench, trials, 0))


def marked(source):
    return {line.strip() for line in source.splitlines() if "#!" in line}


def lines_shown(result):
    return {text.rpartition("    (")[0] for label, text in result.details if label == "Your line"}
