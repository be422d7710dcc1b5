"""Measure nnlib beside other libraries, and print a Markdown table.

speed      each workload beside its fastest peer, after checking our answers
cliffs     awkward data and small calls, beside scikit-learn
growth     time and peak memory at ten times the points (needs 5 GB)
crossover  the dimension up to which the KD-tree beats brute force

The peers come with: pip install -e ".[benchmark]"
"""

import argparse
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from benchmarks import chart, crossover, measure
from benchmarks.measure import in_own_process
from benchmarks.workloads import CLIFFS, SPEED

CHART = Path(__file__).parents[1] / "docs" / "speed.png"


class Comparison(NamedTuple):
    name: str
    ours: float
    theirs: float
    peer: str
    target: float

    @property
    def ratio(self):
        return self.theirs / self.ours


def compare(workload):
    ours = in_own_process(measure.time_ours, workload.name)
    libraries = groupby(workload.peers, lambda label: label.split(",")[0])
    times = [in_own_process(measure.time_peer, workload.name, [*group]) for _, group in libraries]
    return Comparison(workload.name, ours, *min(times), workload.target)


def compare_slider():
    from benchmarks import browser  # needs playwright and Chromium

    return Comparison("Slider to picture in JupyterLab", *browser.measure(), "interact", 2.5)


def print_row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_header(*cells):
    print_row(*cells)
    print_row(*["---"] * len(cells))


def as_time(seconds):
    return f"{seconds:.3g} s" if seconds >= 0.9995 else f"{seconds * 1000:.3g} ms"


def print_comparisons(workloads, slider):
    print_header("Work", "nnlib", "Fastest peer", "Its time", "Ratio", "Target")
    rows = []
    for workload in [*workloads, *[None] * slider]:
        row = compare(workload) if workload else compare_slider()
        target = f"{row.target:g}" + ("" if row.ratio >= row.target else ", missed")
        times = as_time(row.ours), row.peer, as_time(row.theirs)
        print_row(row.name, *times, f"{row.ratio:.2f}", target)
        rows.append(row)
    return rows


def print_growth(workloads):
    print_header("Work", "Time", "At 10 n", "Growth", "The algorithm's", "Memory at 10 n")
    for workload in workloads:
        before, _ = in_own_process(measure.time_and_memory, workload.name, 1)
        after, memory = in_own_process(measure.time_and_memory, workload.name, 10)
        times = as_time(before), as_time(after), f"{after / before:.1f}"
        print_row(workload.name, *times, workload.growth, f"{memory:.1f}")
    print("\nMemory is the call's peak, less its result, as a multiple of the data.")
    print(f"Building a tree on 1,000,000 × 3 takes {in_own_process(measure.tree_memory):.1f}.")


def main():
    parser = argparse.ArgumentParser(
        "python -m benchmarks", description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    tables = ["speed", "cliffs", "growth", "crossover"]
    parser.add_argument("table", nargs="?", choices=tables, default="speed")
    parser.add_argument("--only", default="", metavar="TEXT", help="the rows whose name has TEXT")
    parser.add_argument("--no-slider", action="store_true", help="skip the row timed in a browser")
    parser.add_argument("--chart", action="store_true", help="draw the ratios to docs/speed.png")
    options = parser.parse_args()
    if options.chart and (options.table != "speed" or options.only):
        parser.error("--chart draws the whole speed table")
    only = options.only.lower()
    rows = CLIFFS if options.table == "cliffs" else SPEED
    workloads = [workload for workload in rows if only in workload.name.lower()]
    if options.table == "crossover":
        print_header("Metric", "Points", "The tree wins up to d =", '"auto" takes it up to d =')
        for row in crossover.rows(only):
            print_row(*row)
    elif options.table == "growth":
        print_growth(workloads)
    else:
        slider = options.table == "speed" and only in "slider" and not options.no_slider
        comparisons = print_comparisons(workloads, slider)
        if options.chart:
            chart.draw(comparisons, CHART)


if __name__ == "__main__":
    main()
