"""Fit the weights by which `diagnosis/blame.py` judges a repair, on the answers in `develop`.

`remarks.jsonl` grades each doubtful remark as "fair", "wrong words" or "wrong line". It knows a
remark by its words, so one that is reworded loses its grade. A remark without a grade is left out,
unless its line is labelled and its edit is evident or gives the answer's own mend.
"""

import ast
import json
from collections import Counter
from pathlib import Path
from unittest.mock import patch

import numpy as np
from joblib import Parallel, cpu_count, delayed
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler

from benchmarks.feedback import answers, judged
from nnlib.exercises.diagnosis import blame, explaining, repairing
from nnlib.exercises.diagnosis.signs import signs_of

REMARKS = Path(__file__).parent / "develop" / "remarks.jsonl"  # answer, line, words, grade
_FEWEST = 6  # answers that must show a sign before it gets a weight


def remarks(share, shares):
    """Each edit that is weighed for a share of the answers, its grade if known, and its signs."""
    rows = map(json.loads, REMARKS.read_text(encoding="utf-8").splitlines())
    grades, found = {tuple(remark): grade for *remark, grade in rows}, []
    for number, (answer, exercise, function) in enumerate(answers("develop")):
        labelled = {line.strip() for slip in answer["slips"] for line in slip["lines"]}

        def note(search, cures, number=number, labelled=labelled, mend=answer["fixed"]):
            program, weighed = search.bench.program, blame.contenders(cures)
            for cure, each in zip(weighed, signs_of(search, weighed), strict=True):
                new = _lines(*cure.definitions.values()) - _lines(*program.definitions.values())
                is_mend = cure.grade.is_right and new and new <= _lines(ast.parse(mend))
                for edit, signs in zip(cure.edits, each, strict=True):
                    place = program.place(edit.site.owner, edit.blamed)
                    is_fair = place.text in labelled and (is_mend or edit.cost < 0.3)
                    remark = number, place.number, repairing.said(program, edit)
                    found.append((number, grades.get(remark, "fair" if is_fair else None), signs))
            return blame.Blame(cures[0], [])

        if labelled and number % shares == share:
            with patch.object(explaining, "likeliest", note):
                judged(answer, exercise, function)
    return found


def _lines(*trees):
    return {line.strip() for tree in trees for line in ast.unparse(tree).splitlines()}


def fitted(found):
    """For each sign, its weight in the chance of a true line, and in that of fair words."""
    numbers, grades, signs = zip(*(each for each in found if each[1]), strict=True)
    counts = Counter(numbers)
    shares = [counts[number] ** -0.5 for number in numbers]  # one answer must not swamp all
    shown = {(n, name) for n, own in zip(numbers, signs, strict=True) for name in own if own[name]}
    common = {name for name, n in Counter(name for _, name in shown).items() if n >= _FEWEST}

    table = DictVectorizer()
    X = table.fit_transform([{name: own[name] for name in own.keys() & common} for own in signs])
    scales = (
        StandardScaler(with_mean=False).fit(X).scale_.clip(min=0.3)
    )  # a rare sign weighs little
    columns = []
    for y in np.array(grades) != "wrong line", np.array(grades) == "fair":
        model = LogisticRegression(C=0.025, max_iter=1000).fit(X.multiply(1 / scales), y, shares)
        columns.append(weights := model.coef_[0] / scales)
        weights[table.vocabulary_["always"]] += model.intercept_[0]
    pairs = zip(table.feature_names_, np.transpose(columns).round(3).tolist(), strict=True)
    return dict(pairs)


def write(weights):
    """One sign a line, so that a change can be read."""
    rows = ",\n".join(f" {json.dumps(name)}: {pair}" for name, pair in weights.items())
    blame.WEIGHTS.write_text(f"{{\n{rows}\n}}\n", encoding="utf-8")


if __name__ == "__main__":
    jobs = cpu_count()
    parts = Parallel(jobs)(delayed(remarks)(share, jobs) for share in range(jobs))
    write(fitted([each for part in parts for each in part]))
