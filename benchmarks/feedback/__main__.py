"""Judge the labelled answers, and count how often a labelled line is shown."""

import argparse
import logging
from collections import Counter
from dataclasses import replace
from statistics import median
from time import process_time

from benchmarks.feedback import answers, judged


def main() -> None:
    """Print a table by kind of answer, after each message if asked."""
    parser = argparse.ArgumentParser(prog="python -m benchmarks.feedback", description=__doc__)
    parser.add_argument("part", choices=["develop", "report"])
    parser.add_argument("--unlisted", action="store_true", help="without the listed mistakes")
    parser.add_argument("--show", action="store_true", help="print each message beside its label")
    options = parser.parse_args()

    logging.basicConfig()
    logging.getLogger("nnlib").setLevel(logging.DEBUG)  # so that a search that fails is seen
    counts, seconds = Counter(), []
    for number, (answer, exercise, function) in enumerate(answers(options.part)):
        exercise = replace(exercise, mistakes=()) if options.unlisted else exercise
        began = process_time()
        result = judged(answer, exercise, function)
        spent = process_time() - began
        shown = [t.rpartition("    (")[0] for label, t in result.details if label == "Your line"]
        labelled = {line.strip() for slip in answer["slips"] for line in slip["lines"]}
        if result:
            outcome = "accepted"
        elif shown:
            outcome = "labelled line" if labelled & set(shown) else "other line"
        else:
            outcome = "no line"
        group = answer["category"]
        if group not in ("right", "beginner") and len(answer["slips"]) > 1:
            group = "two slips"
        counts[group, outcome] += 1
        seconds += [] if result else [spent]
        if options.show and (group, outcome) != ("right", "accepted"):
            causes = " + ".join(slip["cause"] for slip in answer["slips"])
            print(
                f"{number} | {exercise.id} | {outcome} | {spent:.2f} s | {result.kind} | {causes}"
            )
            print(f"    {result.message} {shown}")

    outcomes = ["labelled line", "other line", "no line", "accepted"]
    print(f"{'':18}", *(f"{outcome:>14}" for outcome in outcomes))
    for group in sorted({group for group, _ in counts}):
        print(f"{group:18}", *(f"{counts[group, outcome]:14}" for outcome in outcomes))
    print(f"Processor time: median {median(seconds):.2f} s, longest {max(seconds):.2f} s")


main()
