"""Measure nnlib beside other libraries, and print Markdown tables.

speed      each workload beside its fastest peer, the worst ratio first
growth     time and peak memory at ten times the points (needs 5 GB)
crossover  the dimension up to which the KD-tree beats brute force

The peers come with: pip install -e ".[benchmark]"
"""

import argparse
import os
import sys
import time
from pathlib import Path

from benchmarks import measure
from benchmarks.measure import Row, in_process_of
from benchmarks.workloads import WORKLOADS

CHART = Path(__file__).parents[1] / "docs" / "speed.png"
SLIDER = "Slider to picture in JupyterLab"


def print_table(heading, rows):
    for cells in (heading, ["---"] * len(heading)):
        print("|", " | ".join(cells), "|")
    for cells in rows:
        print("|", " | ".join(map(str, cells)), "|", flush=True)
    print()


def as_time(seconds):
    """Three digits, in s, ms or µs."""
    rounded = float(f"{seconds:.3g}")
    scale, unit = (1, "s") if rounded >= 1 else (1e3, "ms") if rounded >= 1e-3 else (1e6, "µs")
    return f"{rounded * scale:.3g} {unit}"


def speed_rows(workloads, options):
    clock = measure.cpu_time if options.cpu_time else time.perf_counter
    if options.cpu_time:  # the time of joblib's workers could not be counted, so have none
        os.environ.update(LOKY_MAX_CPU_COUNT="1", OMP_NUM_THREADS="1")
    for done, workload in enumerate(workloads, 1):
        print(f"{done} of {len(workloads)}: {workload.title}, {workload.size}", file=sys.stderr)
        yield measure.compare(workload, options.seed, clock)
    if not options.no_slider and chosen(options, SLIDER, "large"):
        from benchmarks import browser  # needs playwright and Chromium

        for scale, screen in ((1, "an ordinary screen"), (2, "double resolution")):
            yield Row(f"{SLIDER}, {screen}", "large", "", *browser.measure(scale), "interact")


def print_speed(rows):
    def start(row):
        return row.title, f"{row.size}: {row.shape}" if row.shape else "", as_time(row.ours)

    raced = sorted((row for row in rows if row.peer), key=lambda row: row.ratio)
    alone = sorted((row for row in rows if not row.peer), key=lambda row: -row.ours)
    if raced:
        cells = ((*start(r), r.peer, as_time(r.theirs), f"{r.ratio:.2f}") for r in raced)
        print_table(["Work", "Input", "nnlib", "Fastest peer", "Its time", "Ratio"], cells)
    if alone:
        print_table(["Work with no peer", "Input", "nnlib"], map(start, alone))


def growth_row(workload, seed):
    key = workload.title, workload.size
    before, _ = in_process_of("nnlib", measure.time_and_memory, key, seed, 1)
    after, memory = in_process_of("nnlib", measure.time_and_memory, key, seed, 10)
    times = as_time(before), as_time(after), f"{after / before:.1f}"
    return workload.title, workload.describe(seed), *times, workload.growth, f"{memory:.1f}"


def chosen(options, *words):
    """Whether some --only has all its words among these."""
    text = " ".join(words).lower()
    return any(all(word in text for word in only.lower().split()) for only in options.only or [""])


def parse():
    parser = argparse.ArgumentParser(
        "python -m benchmarks", description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    add = parser.add_argument
    add("table", nargs="?", choices=["speed", "growth", "crossover"], default="speed")
    only = "the rows whose file, title, size or public names have these words; may be repeated"
    add("--only", action="append", metavar="WORDS", help=only)
    add("--seed", type=int, default=0, help="draws the shapes, k and the data")
    add("--cpu-time", action="store_true", help="processor time on one core, for a busy machine")
    add("--no-slider", action="store_true", help="skip the rows timed in a browser")
    add("--chart", action="store_true", help="draw the ratios on large inputs to docs/speed.png")
    options = parser.parse_args()
    if options.chart and (options.table != "speed" or options.only):
        parser.error("--chart draws the whole speed table")
    return options


def main():
    options = parse()
    workloads = [
        w for w in WORKLOADS.values() if chosen(options, w.area, w.title, w.size, *w.covers)
    ]
    if options.table == "crossover":
        from benchmarks import crossover

        heading = ["Metric", "Points", "The tree wins up to d =", '"auto" takes it up to d =']
        print_table(heading, crossover.rows(options.only[0].lower() if options.only else ""))
    elif options.table == "growth":
        heading = [
            "Work",
            "Input",
            "Time",
            "At 10 n",
            "Growth",
            "The algorithm's",
            "Memory at 10 n",
        ]
        print_table(heading, (growth_row(w, options.seed) for w in workloads if w.growth))
    else:
        rows = list(speed_rows(workloads, options))
        if not rows:
            sys.exit(f"No workload has the words {options.only}. See benchmarks/workloads/.")
        print_speed(rows)
        if options.chart:
            from benchmarks import chart

            chart.draw([row for row in rows if row.peer and row.size == "large"], CHART)


if __name__ == "__main__":
    main()
