"""Fit the weights by which `diagnosis/blame.py` judges a repair, on the answers in `develop`.

`remarks.jsonl` grades each doubtful remark as "fair", "wrong words" or "wrong line". It knows a
remark by its words, so one that is reworded loses its grade. A remark without a grade is left out,
unless its line is labelled and its edit is evident or gives the answer's own mend.
"""

import ast
import json
from collections import Counter
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import numpy as np
from joblib import Parallel, cpu_count, delayed
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict
from sklearn.preprocessing import StandardScaler

from benchmarks.feedback import answers, judged
from nnlib.exercises.diagnosis import blame, explaining, repairing
from nnlib.exercises.diagnosis.lines import signs_of_lines
from nnlib.exercises.diagnosis.signs import signs_of, signs_of_suspicion

REMARKS = Path(__file__).parent / "develop" / "remarks.jsonl"  # answer, line, words, grade
_FEWEST = 6  # answers that must show a sign before it gets a weight
_BATCH = 400  # answers to one exercise that stand so close may be one writer's, and much alike


class Remark(NamedTuple):
    """One edit of a cure."""

    line: tuple[str, int]
    said: tuple[int, str]  # the line's number in the cell, and the words
    is_plainly_fair: bool
    signs: dict[str, float]


class Weighed(NamedTuple):
    """All that `blame` weighs for one answer."""

    number: int
    exercise: str
    lines: dict[tuple[str, int], dict[str, float]]  # the signs of each
    labelled: set[tuple[str, int]]
    cures: list[list[Remark]]


def weighed(number, answer, search, cures):
    """The signs of an answer's lines and of its cures, beside its labels."""
    program, cures = search.bench.program, blame.contenders(cures)
    texts = {line.strip() for slip in answer["slips"] for line in slip["lines"]}
    before, mended = _lines(*program.definitions.values()), _lines(ast.parse(answer["fixed"]))

    def remarks(cure, each):
        new = _lines(*cure.definitions.values()) - before
        is_mend = cure.grade.is_right and bool(new) and new <= mended
        for edit, signs in zip(cure.edits, each, strict=True):
            place = program.place(edit.site.owner, edit.blamed)
            is_fair = place.text in texts and (is_mend or edit.cost < 0.3)
            said = place.number, repairing.said(program, edit)
            yield Remark(edit.line, said, is_fair, {k: v for k, v in signs.items() if v})

    lines, source = signs_of_lines(search, cures), answer["source"].splitlines()
    own = [line for line in lines if line[0] in answer["source"] and line[1] <= len(source)]
    labelled = {line for line in own if source[line[1] - 1].strip() in texts}
    each = zip(cures, signs_of(search, cures), strict=True)
    return Weighed(number, answer["exercise"], lines, labelled, [[*remarks(*p)] for p in each])


def _lines(*trees):
    return {line.strip() for tree in trees for line in ast.unparse(tree).splitlines()}


def observed(share, shares):
    """What is weighed for a share of the wrong answers."""
    found = []
    for number, (answer, exercise, function) in enumerate(answers("develop")):

        def note(search, cures, number=number, answer=answer):
            found.append(weighed(number, answer, search, cures))
            return blame.Blame(cures[0], [])

        if answer["slips"] and number % shares == share:
            # With time enough for all its work, the search finds the same on every machine.
            with patch.multiple(explaining, likeliest=note, SECONDS=60):
                judged(answer, exercise, function)
    return found


def fitted(found, grades):
    """For each sign, its weight in a line's suspicion, and those in an edit's two chances."""

    def grade(answer, remark):
        return grades.get((answer.number, *remark.said), "fair" if remark.is_plainly_fair else None)

    line_weights, suspicions = _of_lines(found, grade)
    rows = [
        (answer.number, grade(answer, remark), remark.signs | more)
        for answer, suspicion in zip(found, suspicions, strict=True)
        for cure in answer.cures
        for remark, more in zip(
            cure, signs_of_suspicion(suspicion, [each.line for each in cure]), strict=True
        )
    ]
    numbers, graded, signs = zip(*(row for row in rows if row[1]), strict=True)
    counts, table = Counter(numbers), _Table(signs, numbers)
    shares = [counts[number] ** -0.5 for number in numbers]  # one answer must not swamp all
    outcomes = np.array(graded) != "wrong line", np.array(graded) == "fair"
    models = (LogisticRegression(C=0.025, max_iter=1000).fit(table.X, y, shares) for y in outcomes)
    return line_weights, table.weights(*models)


def _of_lines(found, grade):
    """The weights, and each answer's suspicions from a fit that has not seen it or its like."""
    rows = []
    for answer in found:
        remarks = (remark for cure in answer.cures for remark in cure)
        fair = {each.line for each in remarks if grade(answer, each) in ("fair", "wrong words")}
        group = f"{answer.exercise} {answer.number // _BATCH}"
        for line, signs in answer.lines.items():
            rows.append((answer.number, group, line in answer.labelled | fair, signs))
    numbers, groups, y, signs = zip(*rows, strict=True)
    table, model = _Table(signs, numbers), LogisticRegression(C=0.05, max_iter=1000)
    folds = GroupKFold().split(table.X, groups=groups)
    odds = iter(cross_val_predict(model, table.X, y, cv=folds, method="decision_function"))
    suspicions = [{line: next(odds) for line in answer.lines} for answer in found]
    return table.weights(model.fit(table.X, y)), suspicions


class _Table:
    """A row for each set of signs, and a scaled column for each sign that is common enough."""

    def __init__(self, signs, numbers):
        shown = {(n, key) for n, own in zip(numbers, signs, strict=True) for key in own if own[key]}
        common = {name for name, n in Counter(name for _, name in shown).items() if n >= _FEWEST}
        columns = DictVectorizer()
        X = columns.fit_transform([{key: own[key] for key in own.keys() & common} for own in signs])
        scales = StandardScaler(with_mean=False).fit(X).scale_
        self._names, self._scales = columns.feature_names_, scales.clip(min=0.3)  # rare weighs less
        self.X = X.multiply(1 / self._scales).tocsr()

    def weights(self, *models):
        """Those of the unscaled signs, one from each model."""
        weights = np.transpose([model.coef_[0] / self._scales for model in models])
        weights[self._names.index("always")] += [model.intercept_[0] for model in models]
        return dict(zip(self._names, weights.round(3).tolist(), strict=True))


def write(line_weights, edit_weights):
    """One sign a line, so that a change can be read."""
    for file, weights in (blame.LINE_WEIGHTS, line_weights), (blame.EDIT_WEIGHTS, edit_weights):
        rows = ",\n".join(f" {json.dumps(name)}: {each}" for name, each in weights.items())
        file.write_text(f"{{\n{rows}\n}}\n", encoding="utf-8")


def main():
    """Run every answer, fit, and write the weights into the package."""
    jobs = cpu_count()
    parts = Parallel(jobs)(delayed(observed)(share, jobs) for share in range(jobs))
    found = sorted((each for part in parts for each in part), key=lambda each: each.number)
    rows = map(json.loads, REMARKS.read_text(encoding="utf-8").splitlines())
    write(*fitted(found, {tuple(remark): grade for *remark, grade in rows}))


if __name__ == "__main__":
    main()
