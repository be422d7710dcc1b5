"""Fit the weights by which `diagnosis/blame.py` judges a repair, on the answers in `develop`.

A remark on a line is fair or not as `remarks.jsonl` has it. That holds the doubtful ones, by their
words, so one that is reworded loses its label. Any other is fair if its line is labelled.
"""

import json
from collections import Counter
from pathlib import Path
from unittest.mock import patch

import numpy as np
from joblib import Parallel, cpu_count, delayed
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from benchmarks.feedback import answers, judged
from nnlib.exercises.diagnosis import blame, explaining, repairing
from nnlib.exercises.diagnosis.signs import signs_of

REMARKS = Path(__file__).parent / "develop" / "remarks.jsonl"  # answer, line, words, whether fair


def remarks(share, shares):
    """Each edit of each cure that is found for a share of the answers, with its signs."""
    found = []
    for number, (answer, exercise, function) in enumerate(answers("develop")):
        labelled = {line.strip() for slip in answer["slips"] for line in slip["lines"]}

        def note(search, cures, number=number, labelled=labelled):
            program, weighed = search.bench.program, blame.contenders(cures)
            for cure, each in zip(weighed, signs_of(search, weighed), strict=True):
                for edit, signs in zip(cure.edits, each, strict=True):
                    place = program.place(edit.site.owner, edit.blamed)
                    remark = number, place.number, repairing.said(program, edit)
                    found.append((remark, place.text in labelled, signs))
            return blame.Blame(cures[0], [])

        if labelled and number % shares == share:
            with patch.object(explaining, "likeliest", note):
                judged(answer, exercise, function)
    return found


def fitted(found):
    """For each sign, its weight in the chance of a true line, and in that of fair words."""
    lines = REMARKS.read_text(encoding="utf-8")
    is_fair = {tuple(key): fair for *key, fair in map(json.loads, lines.splitlines())}
    known = [each for each in found if each[0] in is_fair or each[1]]
    words = np.array([is_fair.get(remark, True) for remark, _, _ in known])
    line = words | [is_labelled for _, is_labelled, _ in known]
    counts = Counter(remark[0] for remark, _, _ in known)
    shares = [counts[remark[0]] ** -0.5 for remark, _, _ in known]  # one answer must not swamp all

    table = DictVectorizer(sparse=False)
    X = table.fit_transform([signs for _, _, signs in known])
    means, scales = X.mean(axis=0), X.std(axis=0).clip(min=0.3)  # a rare sign keeps a small weight
    columns = []
    for y in line, words:
        model = LogisticRegression(C=0.1).fit((X - means) / scales, y, shares)
        columns.append(weights := model.coef_[0] / scales)
        weights[table.vocabulary_["always"]] = model.intercept_[0] - weights @ means
    return dict(zip(table.feature_names_, np.transpose(columns).round(2).tolist(), strict=True))


def write(weights):
    """One sign a line, so that a change can be read."""
    rows = ",\n".join(f" {json.dumps(name)}: {pair}" for name, pair in weights.items())
    blame.WEIGHTS.write_text(f"{{\n{rows}\n}}\n", encoding="utf-8")


if __name__ == "__main__":
    jobs = cpu_count()
    parts = Parallel(jobs)(delayed(remarks)(share, jobs) for share in range(jobs))
    write(fitted([each for part in parts for each in part]))
