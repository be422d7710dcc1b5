"""How long a student waits: each lesson's Run All, and each experiment's redraw.

python -m benchmarks.lessons
"""

import statistics
import tempfile
import time

from nbclient import NotebookClient

from nnlib import plots
from nnlib.warm_up import warm_up
from tests.course import LESSONS, experiment_makers, notebook


def cell_seconds(lesson):
    """The time of each code cell of the untouched lesson, in a new kernel."""
    starts, seconds = [], []
    client = NotebookClient(
        notebook(lesson),
        on_cell_execute=lambda **_: starts.append(time.perf_counter()),
        on_cell_executed=lambda **_: seconds.append(time.perf_counter() - starts[-1]),
    )
    with tempfile.TemporaryDirectory() as scratch:
        client.execute(cwd=scratch)
    return seconds


def redraw_seconds(experiment):
    """From a control's change to the encoded picture, at up to six places along each control."""
    seconds = []
    for control in experiment.controls.values():
        if hasattr(control, "options"):
            trait, values = "index", list(range(len(control.options)))
        elif hasattr(control, "min"):
            count = round((control.max - control.min) / control.step)
            trait, values = "value", [control.min + i * control.step for i in range(count + 1)]
        else:
            trait, values = "value", [False, True]
        initial = getattr(control, trait)
        for value in sorted(
            {values[round(i * (len(values) - 1) / 5)] for i in range(6)} - {initial}
        ):
            start = time.perf_counter()
            setattr(control, trait, value)
            seconds.append(time.perf_counter() - start)
        setattr(control, trait, initial)
    return seconds


def main():
    warm_up()
    plots.use_style()
    print("| Lesson | Run All | Slowest cell after the imports |\n|---|--:|--:|")
    for lesson in LESSONS:
        seconds = cell_seconds(lesson)
        print(f"| {lesson} | {sum(seconds):.1f} s | {max(seconds[1:]):.1f} s |", flush=True)
    print("\n| Lesson | Experiment | Median redraw | Slowest |\n|---|---|--:|--:|")
    for make in experiment_makers():
        times = [1000 * seconds for seconds in redraw_seconds(make())]
        name = f"{make.__module__.rpartition('lesson')[2][:2]} | `{make.__name__}`"
        print(f"| {name} | {statistics.median(times):.0f} ms | {max(times):.0f} ms |", flush=True)


if __name__ == "__main__":
    main()
