"""Of several repairs the likeliest is told, and only as much of it as can be trusted."""

import json
from dataclasses import replace

import pytest

from benchmarks.feedback import fit
from nnlib.exercises.catalogue import find
from nnlib.exercises.diagnosis import blame, explaining
from nnlib.exercises.diagnosis.lines import lines_of, signs_of_lines
from nnlib.exercises.diagnosis.search import Search
from nnlib.exercises.diagnosis.signs import signs_of
from nnlib.exercises.diagnosis.waste import waste_in
from nnlib.exercises.judge_code import judge_code
from nnlib.exercises.running.calling import quiet
from tests.diagnosing import lines_shown, marked, searching, written

pytestmark = pytest.mark.usefixtures("only_work_counts")


def weigh(monkeypatch, weights):
    monkeypatch.setattr(
        blame, "_weights", lambda file: weights if file == blame.EDIT_WEIGHTS else {}
    )


@pytest.mark.parametrize(
    ("line", "words", "is_shown", "is_said"),
    [(5, 5, True, True), (5, 0, True, False), (0, 0, False, False)],
)
def test_less_is_told_of_a_more_doubtful_repair(monkeypatch, line, words, is_shown, is_said):
    weigh(monkeypatch, {"always": (line, words)})
    source = "def f(X, q):\n  d = (X - q)**2\n  s = d.sum(axis=0)  #!\n  return s**0.5"
    result = judge_code(replace(find("1.1"), mistakes=()), written(source))
    assert lines_shown(result) == (marked(source) if is_shown else set())
    assert ("wrong axis" in result.message) == is_said
    assert "axis=1" in result.diagnosis.repaired


@pytest.mark.parametrize(
    ("kind", "step"),
    [
        ("steps that do nothing", "s = s * len(q) / len(q)"),
        ("steps that never vary", "s = s + (len(q) < len(q)) * q[0]"),
        ("unread variables", "t = s + 1"),
        ("mere renamings", "s = s"),
        ("lines never reached", "if len(q) > 99: s = 2 * s"),
    ],
)
def test_work_done_in_vain_is_counted(kind, step):
    def waste(line):
        source = f"def f(X, q):\n  s = ((X - q)**2).sum(axis=1)\n  {line}\n  return s"
        return waste_in(search := searching(find("1.1"), source), search.start)[kind]

    assert waste(step) > waste("s = s * 3") == 0


@pytest.mark.parametrize(
    ("source", "told"),
    [
        ("def f(X, q):\n  return ((X - q)**2).sum(axis=1)", "a root is missing"),
        ("def f(X, q):\n  d = X + q\n  return np.sqrt((d**2).sum(axis=1))", "The `+` in `X + q`"),
        ("def f(X, q):\n  return np.sqrt(((X - q)**2).sum())", "along which axis"),
        ("def f(X, q):\n  out = []\n  t = 0\n  for x in X:\n    for v in x - q:\n      t += v * v\n    out.append(t**0.5)\n  return out", "start afresh"),
    ],
)  # fmt: skip
def test_an_everyday_slip_is_sure_enough_to_be_put_in_words(source, told):
    assert told in judge_code(replace(find("1.1"), mistakes=()), written(source)).message


def test_nothing_is_said_of_what_an_earlier_edit_put_in(monkeypatch):
    weigh(monkeypatch, {"always": (9, 9)})
    source = "query = np.ones(2)\ndef f(X, y, Q, k):\n  out = []\n  for i in range(len(Q)):\n    near = np.argsort(np.linalg.norm(X - query, axis=1))[:k]\n    out.append(max(y[near], key=list(y[near]).count))\n  return out"  # fmt: skip
    result = judge_code(replace(find("1.4"), mistakes=()), written(source))
    assert "Q[i]" in result.diagnosis.repaired
    assert "of the notebook" in result.message and "more than one" not in result.message


@pytest.mark.parametrize(("words", "count"), [(9, 2), (0, 1)])
def test_a_second_line_is_shown_only_with_its_words(monkeypatch, words, count):
    weigh(monkeypatch, {"always": (9, words)})
    source = "def f(a, b):\n  m = np.sum(a - b)\n  h = np.sum(a == b)\n  return m, h"
    result = judge_code(replace(find("2.2"), mistakes=()), written(source))
    assert len(lines_shown(result)) == count


def test_half_a_cure_is_told_by_its_chance_and_is_no_repair(monkeypatch):
    source = "def f(X, q):\n  s = ((X - q)**2).sum(axis=0)  #!\n  return np.tanh(s) + 7 * np.cos(s)"
    exercise = replace(find("1.1"), mistakes=())
    monkeypatch.setattr(explaining, "WORK", 300_000)
    monkeypatch.setattr(Search, "_glance", lambda *_: [])
    for chance, lines in (5, marked(source)), (0, set()):
        weights = {"always": (-9, -9), "kind wrong-axis": (9 + chance, 9 + chance)}
        weigh(monkeypatch, weights)
        result = judge_code(exercise, written(source))
        assert lines_shown(result) == lines and result.diagnosis.repaired is None
        assert ("There may be more" in result.message) == bool(lines)


@pytest.mark.parametrize(
    ("line", "words", "is_shown", "is_worded"),
    [(0.8, 0.8, False, False), (0.93, 0.93, True, True), (0.93, 0.5, False, False), (0.99, 0.5, True, False)],
)  # fmt: skip
def test_a_line_without_words_must_be_surer(monkeypatch, line, words, is_shown, is_worded):
    source = "def f(X, q):\n  s = ((X - q)**2).sum(axis=0)  #!\n  return np.sqrt(s)"
    monkeypatch.setattr(blame, "_chances", lambda edit, *_: blame._Chances(edit, line, words))
    result = judge_code(replace(find("1.1"), mistakes=()), written(source))
    assert lines_shown(result) == (marked(source) if is_shown else set())
    assert (result.kind == "wrong-axis") == is_worded


TWO_PLACES = "def f(X, q):\n  gap = X + q\n  squares = (gap**2).sum(axis=1)\n  return squares**0.5"


def test_a_line_is_known_by_its_values_and_by_those_that_feed_it():
    search = searching(find("1.1"), TWO_PLACES.replace("X + q", "X - q").replace("**2", "**4"))
    with quiet():
        lines = signs_of_lines(search, search.repair())
    names = "has a right value", "is the first to go wrong", "is fed by a wrong line"
    assert [[signs[name] for name in names] for signs in lines.values()] == [
        [True, False, False],
        [False, True, False],
        [False, False, True],
    ]
    assert ["has strange 4 in Pow" in signs for signs in lines.values()] == [False, True, False]


def test_a_true_repair_puts_the_later_lines_right_too():
    search = searching(find("1.1"), TWO_PLACES)
    with quiet():
        cure = min(search.repair(), key=lambda each: each.cost)
        ((signs,),) = signs_of(search, [cure])
    assert all(line.is_wrong for line in lines_of(search.scene(search.start)).values())
    assert (signs["lines put right"], signs["wrong lines left"]) == (3, 0)


@pytest.mark.parametrize(("sign", "line"), [("has sum", 2), ("has Return", 3)])
def test_of_two_repairs_that_of_the_more_suspect_line_is_told(monkeypatch, sign, line):
    weights = {
        blame.LINE_WEIGHTS: {"always": [-5], sign: [10]},
        blame.EDIT_WEIGHTS: {"suspicion of the line": [1, 1]},
    }
    monkeypatch.setattr(blame, "_weights", weights.get)
    source = "def f(X, q):\n  s = ((X - q)**2).sum(axis=1)\n  return s"
    result = judge_code(replace(find("1.1"), mistakes=()), written(source))
    assert lines_shown(result) == {source.splitlines()[line - 1].strip()}


@pytest.mark.parametrize("file", [blame.LINE_WEIGHTS, blame.EDIT_WEIGHTS], ids=lambda f: f.stem)
def test_the_weights_belong_to_todays_signs(monkeypatch, file):
    met, weights = set(), json.loads(file.read_text(encoding="utf-8"))
    monkeypatch.setattr(
        blame, "_log_odds", lambda s, of, _: met.update(s if of == file else ()) or 0
    )
    judge_code(find("1.2"), written("def f(D, k): return np.argsort(D)[:k + 1]"))
    measured = {name.removeprefix("arrays: ") for name in met if name.startswith("arrays: ")}
    assert measured and measured <= weights.keys()
    setting = "alone: " if file == blame.EDIT_WEIGHTS else "arrays: "
    assert {name for name in weights if name.startswith(setting)} <= met


def test_the_fit_gives_weight_to_the_signs_that_part_the_grades():
    marks = {"fair": {"good": 1}, "wrong words": {"odd": 1}, "wrong line": {}, None: {"odd": 9}}

    def answer(number):
        plain = {"always": 1, "noise": number % 2, f"rare {number}": 1}
        cures = [[fit.Remark(("f", 1), (1, g), False, plain | signs)] for g, signs in marks.items()]
        lines = {("f", 1): plain | {"cured": 1}, ("f", 2): plain | {"marked": 1}, ("f", 3): plain}
        return fit.Weighed(number, f"task {number % 7}", lines, {("f", 2)}, cures)

    grades = {(number, 1, grade): grade for number in range(300) for grade in marks if grade}
    lines, edits = fit.fitted([answer(number) for number in range(300)], grades)
    assert lines.keys() == {"always", "noise", "cured", "marked"}
    assert min(lines["cured"] + lines["marked"]) > 1 > -1 > lines["always"][0]
    assert min(edits["good"]) > 1 and edits["odd"][0] > 1 > 0 > edits["odd"][1]
    assert max(map(abs, lines["noise"] + edits["noise"])) < 0.1
