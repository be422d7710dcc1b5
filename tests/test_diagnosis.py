"""A wrong function is explained at its own line, with or without listed mistakes."""

import ctypes
import os
import re
import subprocess
import sys
import tracemalloc
from dataclasses import replace
from itertools import combinations, pairwise, permutations
from pathlib import Path

import numpy as np
import pytest
from IPython.core.interactiveshell import InteractiveShell

from benchmarks.feedback import run_cell
from nnlib.exercises import check
from nnlib.exercises.catalogue import find
from nnlib.exercises.diagnosis import blame, explaining
from nnlib.exercises.diagnosis.remembering import Remembered
from nnlib.exercises.diagnosis.switchboard import Switchboard
from nnlib.exercises.diagnosis.variations import variations
from nnlib.exercises.judge_code import judge_code
from nnlib.exercises.running.calling import quiet
from nnlib.exercises.trials import cases_of
from nnlib.textbook.kd_tree import Node
from tests.diagnosing import PLAIN, lines_shown, marked, searching, written

pytestmark = pytest.mark.usefixtures("only_work_counts")


# The exercise, the kind, and a cell in which "#!" marks each line at fault.
SLIPS = [
    ("1.1", "wrong-axis", "def f(X, q):\n  d = (X - q)**2\n  s = d.sum(axis=0)  #!\n  return s**0.5"),
    ("1.1", "caret-for-power", "def f(X, q):\n  return np.sqrt(((X - q)^2).sum(axis=1))  #!"),
    ("1.1", "missing-root", "f = lambda X, q: ((X - q) ** 2).sum(axis=1)  #!"),
    ("1.1", "outside-the-loop", "def f(X, q):\n  out = []\n  total = 0  #!\n  for x in X:\n    for a, b in zip(x, q):\n      total += (a - b)**2\n    out.append(total**0.5)\n  return out"),
    ("1.1", "missing-power", "def square(v):\n  return v  #!\ndef f(X, q):\n  return np.sqrt(square(X - q).sum(axis=1))"),
    ("1.2", "off-by-one", "def f(D, k):\n  order = np.argsort(D)\n  return order[:k + 1]  #!"),
    ("2.2", "missing-abs", "def f(a, b):\n  m = np.sum(a - b)  #!\n  h = np.sum(a == b)  #!\n  return m, h"),
    ("2.5", "missing-inverse", "def f(a, b, S):\n  v = a - b\n  w = S @ v  #!\n  return np.sqrt(v @ w)"),
    ("0.1", "wrong-constant", "def f(X):\n  n, d = X.shape\n  s = np.zeros(d)\n  for i in range(1, n):  #!\n    s = s + X[i]\n  return s / d  #!"),
    ("3.4", "wrong-operator", "from scipy.special import gammaln\ndef f(r, d):\n  half = d // 2  #!\n  unit = half * np.log10(np.pi) - gammaln(half + 1)  #!\n  return unit + d * np.log(r)"),
    ("3.2", "wrong-expression", "def f(k, n, d):\n  volume = k / n\n  edge = np.sqrt(volume)  #!\n  return edge"),
    ("9.2", "missing-condition", "def f(y, p, q):\n  a = b = 0\n  for t, u, v in zip(y, p, q):\n    if u != v:\n      if v == t:\n        a += 1\n      else:\n        b += 1  #!\n  return a, b"),
    ("plain", "keeps-none", "def f(xs):\n  out, left = [], list(xs)\n  for x in xs:\n    if x not in out:\n      out.append(left.remove(x))  #!\n  return out"),
    ("8.4", "called-too-early", "from scipy.optimize import brentq\nfrom scipy.special import digamma\ndef f(x):\n  def g(k):\n    return np.log(k / x.mean()) - digamma(k) + np.log(x).mean()\n  k = brentq(g(1), 0.01, 1000)  #!\n  return k - 1, k / x.mean()"),
    ("2.7", "sets-loop-variable", "def f(X):\n  Z = X.astype(float)\n  for z in Z:\n    z = z / np.sqrt(2 * z @ z)  #!\n  return Z"),
    ("3.1", "wrong-logic", "def f(X, q):\n  lo, hi = np.inf, 0\n  for r in np.linalg.norm(X - q, axis=1):\n    if r > hi:\n      hi = r\n    elif r < lo:  #!\n      lo = r\n  return (hi - lo) / lo"),
    ("plain", "empty-input", "def f(xs):\n  if xs == ():  #!\n    return []\n  out = [xs[0]]\n  for x in xs:\n    if x not in out:\n      out.append(x)\n  return out"),
    ("2.3", "wrong-function", "def f(a, b):\n  la = len(a)  #!\n  lb = len(b)  #!\n  return 1 - a @ b / (la * lb)"),
    ("2.5", "missing-inverse", "def f(a, b, S):\n  v = a - b\n  P = 1 / S  #!\n  return np.sqrt(v @ P @ v)"),
    ("2.3", "brackets", "def f(a, b):\n  d = 1\n  - a @ b / np.sqrt(a @ a * (b @ b))  #!\n  return d"),
    ("1.1", "brackets", "def f(X, q):\n  s = ((X - q)**2).sum(axis=1)\n  return 2 * (s / 4)**1/2  #!"),
    ("1.1", "wrong-type", "def f(X, q):\n  half = 0,5  #!\n  return ((X - q)**2).sum(axis=1)**half"),
    ("0.1", "overwrites", "def f(X):\n  n, s = len(X), 0\n  for n in range(len(X)):  #!\n    s = s + X[n]\n  return s / n"),
    ("0.1", "one-list-shared", "def f(X):\n  columns = [[]] * X.shape[1]  #!\n  for x in X:\n    for j, v in enumerate(x):\n      columns[j].append(v)\n  return np.mean(columns, axis=1)"),
    ("plain", "one-list-shared", "def f(xs):\n  out = seen = []  #!\n  for x in xs:\n    if x not in seen:\n      out.append(x)\n    seen.append(x)\n  return out"),
    ("plain", "first-occurrence", "def f(xs):\n  out = []\n  for x in xs:\n    if x not in xs[:xs.index(x)]:  #!\n      out.append(x)\n  return out"),
    ("plain", "not-updated", "def f(xs):\n  out, i = [], 0\n  for _ in xs:\n    if xs[i] in out:\n      continue  #!\n    out.append(xs[i])\n    i += 1\n  return out"),
    ("plain", "wrong-index", "def f(xs):\n  out = []\n  for x in xs:\n    if x not in out:\n      out[len(out)] = x  #!\n  return out"),
    ("plain", "wrong-test", "def f(xs):\n  out, first = [], {}\n  for i, x in enumerate(xs):\n    if first.get(x):  #!\n      continue\n    first[x] = i\n    out.append(x)\n  return out"),
    ("3.2", "missing-operator", "def f(k, n, d):\n  return 0.5(k / n)**(1 / d) * 2  #!"),
    ("2.3", "wrong-variable", "def f(a, b):\n  la = np.linalg.norm(a)\n  lb = np.linalg.norm(a)  #!\n  return 1 - a @ b / (la * lb)"),
    ("plain", "missing-return", "def f(xs):\n  if xs:\n    out = list(dict.fromkeys(xs))  #!\n  else:\n    return []"),
    ("1.1", "missing-return", "def f(X, q):\n  def length(v):\n    r = np.sqrt(v @ v)  #!\n  return [1 * length(x - q) for x in X]"),
    ("plain", "wrong-arguments", "def f(xs):\n  return sorted(set(xs), lambda x: xs.index(x))  #!"),
    ("8.4", "wrong-operator", "from scipy.optimize import brentq\nfrom scipy.special import digamma\ndef f(x):\n  t = np.log(x.mean()) - np.log(x).mean()\n  g = lambda k: np.log(k) - digamma(k) == t  #!\n  k = brentq(g, 0.01, 1000)\n  return k - 1, k / x.mean()"),
    ("6.1", "wrong-logic", "from math import factorial, gamma\ndef f(r, d, metric):\n  if metric == 'manhattan' or 'chebyshev':  #!\n    return (2 * r)**d / (factorial(d) if metric == 'manhattan' else 1)\n  return r**d * np.pi**(d / 2) / gamma(d / 2 + 1)"),
    ("0.1", "wrong-axis", "def f(X):\n  m = np.average(X, axis=1)  #!\n  return m"),
    ("1.1", "wrong-index", "def f(X, q):\n  out = []\n  for i in range(len(X)):\n    out.append(np.linalg.norm(X - q))  #!\n  return out"),
    ("1.2", "value-for-position", "def f(D, k):\n  d, out = np.array(D, float), []\n  for _ in range(k):\n    m = np.argmin(d)\n    out.append(d[m])  #!\n    d[m] = np.inf\n  return out"),
    ("2.3", "wrong-variable", "def f(a, b):\n  aa = bb = 0\n  for i in range(len(a)):\n    aa += a[i] * a[i]\n    bb += a[i] * a[i]  #!\n  return 1 - a @ b / np.sqrt(aa * bb)"),
    ("8.3", "wrong-shape", "def f(X):\n  S = 0\n  for v in X:\n    S = S + v @ v.T  #!\n  return X.mean(axis=0), S / len(X)"),
    ("8.7", "step-too-many", "def f(x):\n  n = len(x)\n  edge = x.min() * n / (n + 1)  #!\n  return edge, 1 / np.log(x / x.min()).mean()"),
    ("8.4", "missing-return", "from scipy.optimize import brentq\nfrom scipy.special import digamma\ndef f(x):\n  def g(k):\n    np.log(k / x.mean()) - digamma(k) + np.log(x).mean()  #!\n  k = brentq(g, 0.01, 1000)\n  return k - 1, k / x.mean()"),
    ("plain", "missing-return", "def f(xs):\n  out = list(dict.fromkeys(xs))  #!\n  'Return the items without repeats.'"),
    ("plain", "empty-input", "def f(xs):\n  if xs == 0:  #!\n    return []\n  out = [xs[0]]\n  for x in xs:\n    if x not in out:\n      out.append(x)\n  return out"),
    ("8.2", "overwrites", "def f(x):\n  sum = sum(v * v for v in x)  #!\n  return len(x) / sum"),
    ("0.1", "overwrites", "def f(X):\n  n, s = len(X), 0\n  for n, x in enumerate(X):  #!\n    s = s + x\n  return s / n"),
    ("2.2", "brackets", "def f(a, b):\n  differ = ~a == b  #!\n  return np.abs(a - b).sum(), differ.sum()"),
    ("2.2", "wrong-logic", "def f(a, b):\n  m, h = np.abs(a - b).sum(), (a != b).sum()\n  return m and h  #!"),
    ("0.1", "missing-axis", "def f(X):\n  m = np.nanmean(X)  #!\n  return m"),
    ("8.3", "wrong-option", "def f(X):\n  m = X.mean(axis=0)\n  C = np.cov(X.T)  #!\n  return m, C + np.outer(m, m)"),
    ("8.7", "missing-step", "def f(x):\n  low, s = min(x), 0\n  for v in x:\n    s += np.log(v)  #!\n  return low, len(x) / s"),
    ("3.2", "caret-for-power", "def f(k, n, d):\n  return (k / n)^(1/d)  #!"),
    ("3.2", "brackets", "def f(k, n, d):\n  return (k / n) ** 1 / d  #!"),
    ("plain", "return-in-loop", "def f(xs):\n  out = []\n  for x in xs:\n    if x in out:  #!\n      out.append(x)\n    return out  #!"),
    ("plain", "keeps-none", "def f(xs):\n  out = []\n  for x in xs:\n    if x not in out:\n      out = out.append(x)  #!\n  return out"),
    ("plain", "prints-the-result", "def f(xs):\n  out = []\n  for i in range(1, len(xs)):  #!\n    if xs[i] not in out:\n      out.append(xs[i])\n  print(out)  #!"),
    ("plain", "reads-notebook-variable", "out = []\ndef f(xs):\n  for x in xs:\n    if x not in out:  #!\n      out.append(x)\n  return out"),
]  # fmt: skip


@pytest.fixture
def bold(monkeypatch):
    """The choice of a repair stays as it is, but each of its likely lines is told, in words."""
    for name, limit in {"_RISK": 1, "_WORDED": 0.5, "_FURTHER": 0.5}.items():
        monkeypatch.setattr(blame, name, limit)


@pytest.mark.filterwarnings("ignore::SyntaxWarning")
@pytest.mark.parametrize(("id", "kind", "source"), SLIPS, ids=[kind for _, kind, _ in SLIPS])
def test_a_slip_is_found_at_its_line_and_the_repair_is_not_shown(id, kind, source, bold):
    exercise = PLAIN if id == "plain" else replace(find(id), mistakes=())
    result = judge_code(exercise, written(source))
    assert (result.kind, lines_shown(result)) == (kind, marked(source))
    assert result.diagnosis.line in marked(source)
    repaired = result.diagnosis.repaired
    notebook = run_cell(repaired, run_cell(source, {"np": np}))
    assert judge_code(exercise, notebook.get("answer", notebook["f"]), seed=3)
    new_lines = [line.strip() for line in repaired.splitlines() if line.strip() not in source]
    assert not any(line in repr(result) for line in new_lines)


BUILD = """
def f(X, rows, depth):
    if len(rows) == 0:
        return None
    j = depth % {size}
    rows = rows[np.argsort(X[rows, j])]
    m = len(rows) // 2
    return {node}(rows[m], j, f(X, rows[:m], depth + 1), f(X, rows[m + 1:], depth + 1))
"""
DISCARDED_SORT = """
def f(X, query, k):
    dist = np.linalg.norm(X - query, axis=1)
    np.sort(dist)
    return k / len(X) / volume(dist[k - 1], X.shape[1])
from math import gamma
def volume(r, d):
    return np.pi ** (d / 2) * r**d / gamma(d / 2 + 1)
"""


@pytest.mark.parametrize(
    ("id", "source", "told"),
    [
        ("1.2", "def f(D, k): return np.argsort(D)[:k].astype(float)", "whole numbers"),
        ("4.6", BUILD.format(size="len(X)", node="Node"), "`len(X)` counts the wrong thing"),
        ("4.6", BUILD.format(size="X.shape[1]", node=""), "must be a `Node`"),
        ("1.2", "def f(D, k): return np.sort(D)[:k - 1]", "off by one"),
        ("1.3", "def f(labels): return np.bincount(labels).argmax()", "may be words"),
        ("1.3", "def f(y):\n  for c in y:\n    if 2 * sum(y == c) > len(y):\n      return c", "more than half"),
        ("1.3", "from collections import Counter\ndef f(y): return Counter(y).most_common(1)", "lies inside"),
        ("1.1", "def f(X, q):\n  out = [1]\n  for v in out: out.append(np.ones(99))\n  return out", "the very list"),
        ("6.2", DISCARDED_SORT, "`np.sort(dist)` is thrown away"),
        ("5.4", "n = 8\ndef f(X, q, h, w): return w((q - X) / h).sum() / n / h**len(q)", "`n` of the notebook"),
        ("1.1", "def f(X, q):\n  X -= q\n  return np.linalg.norm(X - q, axis=1)", "changes its argument `X`"),
    ],
)  # fmt: skip
def test_a_listed_mistake_does_not_hide_the_true_cause(id, source, told):
    assert told in repr(check(id, written(source, Node=Node)))


def test_a_listed_mistake_keeps_its_words_and_gains_the_line():
    result = check("1.1", written("def f(X, q):\n  s = ((X - q)**2).sum(axis=1)\n  return s"))
    assert result.message == find("1.1").mistakes[0].message
    assert result.kind == "no-square-root"
    assert result.diagnosis.line in ("s = ((X - q)**2).sum(axis=1)", "return s")


def test_a_listed_mistake_gains_no_line_from_a_repair_that_leaves_its_step_idle():
    source = "def f(q, low, high):\n  gap = np.abs(q - np.clip(q, low, high))\n  return gap.max()  #!"  # fmt: skip
    result = check("4.4", written(source))
    assert result.kind == "largest-gap-only" and lines_shown(result) <= marked(source)


def test_a_vector_is_not_asked_for_its_axis(bold):
    source = "def f(d, p):\n  joint = d * p\n  total = [sum(row) for row in joint]\n  return joint / total"  # fmt: skip
    assert check("6.3", written(source)).kind in ("wrong-shape", "wrong-type")


def test_lists_of_one_length_are_told_apart_by_their_shapes():
    exercise = replace(PLAIN, solution=lambda xs: [[], []])
    result = judge_code(exercise, eval("lambda xs: [1, 2]"))
    assert "shape (2, 0), but yours is of shape (2,)" in result.message


def test_a_repair_that_bypasses_the_students_work_is_not_believed(monkeypatch):
    monkeypatch.setattr(explaining, "WORK", 600_000)
    source = """
def f(xs):
    out = []
    for i in range(len(xs)):
        out.insert(xs[i] % 2, sum(xs[:i]) * 7)
    return out
"""
    diagnosis = judge_code(PLAIN, written(source)).diagnosis
    assert diagnosis is None or diagnosis.repaired is None


@pytest.mark.parametrize(
    ("id", "result", "told"),
    [
        ("1.1", "right.round(2)", "rounded"),
        ("1.1", "right[:, None]", "The values are right"),
        ("1.1", "right.copy", "brackets"),
        ("1.1", "right + 7", "the right one plus 7"),
        ("1.1", "right / len(case[0])", "divided by `len(X)`"),
        ("1.1", "np.sqrt(-right)", "`nan`"),
        ("1.1", "right[99]", "a position that does not exist"),
        ("1.1", "right * 0 + 1e-15", "another result"),
        ("1.1", "np.sin(right)", "another result"),
        ("2.2", "right[0], 3 * right[1]", "Only the second of the 2 parts"),
    ],
)
def test_without_source_the_results_still_speak(id, result, told):
    notebook = {"np": np, "__name__": "__main__"}
    exec(find(id).source(), notebook)
    name = find(id).solution.__name__
    exec(f"def f(*case):\n  right = {name}(*case)\n  return {result}", notebook)
    assert told in judge_code(find(id), notebook["f"]).message


@pytest.mark.parametrize(
    "touch", ["open(path, 'a').write('x')", "np.savetxt(path, X)", "note('x')", "log.append(1)"]
)
def test_changed_code_never_touches_files_or_the_notebook(touch, tmp_path):
    def after(judge):
        log, path = [], tmp_path / judge.__name__
        path.touch()
        source = f"def f(X, q):\n  {touch}\n  return ((X - q) ** 2).sum(axis=1)"
        judge(written(source, log=log, note=log.append, path=str(path)))
        return log, path.read_text()

    def checked(function):
        check("1.1", function)

    def only_called(function):
        for case in cases_of(find("1.1")):
            function(*case)

    assert after(checked) == after(only_called)


def test_cells_of_ipython_are_read_also_when_a_function_is_defined_again():
    shell = InteractiveShell()
    shell.run_cell("import numpy as np\ndef f(X):\n    return np.mean(X, axis=1)\nold = f")
    shell.run_cell("%xmode Plain\ndef f(X):\n    return np.max(X, axis=0)")
    lines = [check("0.1", shell.user_ns[name]).diagnosis.line for name in ("old", "f")]
    assert lines == ["return np.mean(X, axis=1)", "return np.max(X, axis=0)"]


def test_text_on_record_that_is_not_the_functions_own_is_not_run(tmp_path):
    file, notebook = tmp_path / "edited.py", {}
    file.write_text("def f(X):\n    return X.mean(axis=0)\n")
    exec(compile("def f(X):\n    return X.mean(axis=0) + 1\n", str(file), "exec"), notebook)
    assert not check("0.1", notebook["f"])


@pytest.mark.parametrize(
    ("id", "source", "told"),
    [
        ("3.2", "def f(k, n, d):\n  share = n / k  #!\n  return share ** (1 / d)", "changed places"),
        ("plain", "def f(xs):\n  out = []\n  for x in xs:\n    seen = xs[::2] + [0]  #!\n    if x not in seen:\n      out.append(x)\n  return out", "`seen` does not hold"),
    ],
)  # fmt: skip
def test_the_slip_is_blamed_and_not_a_line_that_could_make_up_for_it(id, source, told):
    exercise = PLAIN if id == "plain" else replace(find(id), mistakes=())
    result = judge_code(exercise, written(source))
    assert lines_shown(result) == marked(source)
    assert told in result.message


def longest(text):
    return max(text.split(), key=len, default="")


TEXTS = ["", "a", "to be", "ox zebra a", "apple to yak", "a bb ccc", "we go far up", "mmm z nn"]
LONGEST = replace(PLAIN, solution=longest, cases=lambda rng: [(text,) for text in TEXTS])


@pytest.mark.parametrize(
    ("kind", "source"),
    [
        ("not-updated", "def f(s):\n  n = 0\n  best = ''\n  for w in s.split():\n    if len(w) > n:\n      best = w  #!\n  return best"),
        ("wrong-expression", "def f(s):\n  ws = ['', *s.split()]\n  before = ws[0]  #!\n  best = ''\n  for w in ws[1:] + ['']:\n    best = best if len(best) >= len(before) else before\n  return best"),
        ("wrong-variable", "def f(s):\n  best = ''\n  for w in ['', *s.split()]:\n    if len(w) > len(best):\n      best = w\n  n = len(w)  #!\n  return w[:n]"),
        ("sets-loop-variable", "def f(s):\n  best = ''\n  for w in s.split():\n    if len(w) > len(best):\n      w = best  #!\n  return best"),
        ("wrong-test", "def f(s):\n  best = ''\n  for w in s.split():\n    if w > best:  #!\n      best = w\n  return best"),
        ("wrong-constant", "def f(s):\n  n, best = 3, ''  #!\n  for w in s.split():\n    if len(w) > n:\n      n, best = len(w), w\n  return best"),
        ("last-one-left", "def f(s):\n  ws = []\n  w = ''\n  for c in s:\n    if c == ' ':\n      ws.append(w)  #!\n      w = ''\n    else:\n      w += c\n  return max(ws, key=len, default='')"),
        ("not-updated", "def f(s):\n  best = ''\n  w = ''\n  for c in s:\n    if c != ' ':  #!\n      w += c\n    best = max(best, w, key=len)\n  return best"),
        ("wrong-logic", "def f(s):\n  best = w = ''\n  for c in s:\n    w = '' if c == ',' or ' ' else w + c  #!\n    best = max(best, w, key=len)\n  return best"),
        ("overwrites", "def f(s):\n  ws = s.split() + ['']\n  for i in range(len(ws)):\n    if len(ws[i]) > len(ws[0]):\n      ws[0] = ws[i]  #!\n      ws[i] = ws[0]\n  return ws[0] if len(set(ws)) == len(ws) else None"),
    ],
)  # fmt: skip
def test_a_loops_bookkeeping_is_blamed_and_not_what_it_runs_over(kind, source, bold):
    result = judge_code(LONGEST, written(source))
    assert (result.kind, lines_shown(result)) == (kind, marked(source))


def peaks(heights):
    return sum(a < b > c for a, b, c in zip(heights, heights[1:], heights[2:], strict=False))


HILLS = [[1, 3, 2], [], [4], [5, 1], [1, 2, 3, 4], [1, 4, 2, 5, 3], [1, 3, 3, 1], [9, 2, 6, 1, 0], [4, 1, 4, 2, 7, 0], [-3, -1, -2, -2], [2, 2, 2]]  # fmt: skip


def test_a_repair_that_fits_fixed_cases_by_luck_is_not_believed():
    exercise = replace(PLAIN, solution=peaks, cases=lambda rng: [(each,) for each in HILLS])
    source = """
def f(h):
    count = 0
    for i in range(len(h) - 1):
        if h[i] > h[i - 1] and h[i] > h[i + 1]:
            count += 1
    return count
"""
    lucky = source.replace("h[i] > h[i - 1]", "h[i + 1] > h[i - 1]")
    assert judge_code(exercise, written(lucky))
    repaired = written(judge_code(exercise, written(source)).diagnosis.repaired)
    orders = [list(order) for order in permutations(range(4))]
    assert list(map(repaired, orders)) == list(map(peaks, orders))
    assert list(map(written(lucky), orders)) != list(map(peaks, orders))


def rises(heights):
    return sum(a < b for a, b in pairwise(heights))


def test_the_item_before_must_be_kept_up_to_date(bold):
    exercise = replace(PLAIN, solution=rises, cases=lambda rng: [(each,) for each in HILLS if each])
    source = "def f(h):\n  count, before = 0, h[0]\n  for x in h[1:]:\n    count += x > before  #!\n  return count"  # fmt: skip
    result = judge_code(exercise, written(source))
    assert (result.kind, lines_shown(result)) == ("not-updated", marked(source))


def test_variations_keep_lengths_and_an_order_that_all_cases_share():
    cases = [([1, 4, 4, 7, 9], [3, 1, 2]), ([0, 2, 5, 6, 8], [9, 5, 7])]
    exercise = replace(PLAIN, solution=lambda a, b: a + b, cases=lambda rng: cases)
    varied = [trial.case for trial in variations(exercise)]
    assert len(varied) > 10
    assert all(a == sorted(a) and (len(a), len(set(b))) == (5, 3) for a, b in varied)
    assert not variations(find("1.1"))


def test_a_result_that_stops_early_is_laid_to_its_loop(monkeypatch):
    monkeypatch.setattr(explaining, "WORK", 0)
    source = "def f(xs):\n  out = []\n  for x in xs[:2]:  #!\n    out += [x] * (x not in out)\n  return out"  # fmt: skip
    result = judge_code(PLAIN, written(source))
    assert (result.kind, lines_shown(result)) == ("last-one-left", marked(source))


def test_a_loop_that_never_runs_is_shown():
    source = "def f(xs):\n  out = []\n  for xs in out:  #!\n    out += [i]\n  return out"
    result = judge_code(PLAIN, written(source))
    assert (result.kind, lines_shown(result)) == ("loop-never-runs", marked(source))


def test_changed_code_neither_hangs_in_numpy_nor_prints_from_compiled_code(capfd):
    source = "def f(X, t):\n  return np.linalg.lstsq(np.log(np.c_[np.zeros(len(X)), X]), t)[0]"
    assert not check("9.5", written(source))
    if os.name == "posix":
        ctypes.CDLL(None).fflush(None)
    assert "illegal value" not in "".join(capfd.readouterr())


EVERY_FUNCTION_OF_A_MATRIX = """
import numpy as np
from nnlib.exercises.running import Runner
from tests.diagnosing import written

A = np.random.default_rng(0).normal(size=(4, 4))
A[:, 0] = np.inf
for name in np.linalg.__all__:
    for arguments in "A", "a=A", "A, A[:, 1]":
        Runner(written(f"def f(A): return np.linalg.{name}({arguments})"))((A,))
"""


def test_no_function_of_a_matrix_hangs_on_infinite_entries():
    command = [sys.executable, "-c", EVERY_FUNCTION_OF_A_MATRIX]
    root = Path(__file__).parents[1]
    assert subprocess.run(command, cwd=root, timeout=120).returncode == 0


SWITCHED = """
def f(xs):
    def twice(x):
        x * factor
    factor, out = 2, []
    for i in range(len(xs)):
        if xs[i] in out[1:]:
            continue
        out.append([x + i for x in xs if x > 2][:1] or twice(i))
    return out
"""


def test_an_edit_that_is_switched_on_does_what_it_does_when_compiled_alone():
    search = searching(PLAIN, SWITCHED)
    bench = search.bench
    edits = [edit for tier in range(3) for edit in search.proposals(search.start).edits(tier)]
    board = Switchboard(bench, bench.program.definitions, edits)
    pairs = [pair for pair in combinations(range(0, len(edits), 17), 2) if board.are_apart(*pair)]
    assert len(pairs) > 100

    def outcome(call):
        with quiet():
            run = call(([6, 2, 2, 6],), 100)
        return "error" if run.error else re.sub(r"0x\w+", "", repr(run.value))

    for chosen in [*combinations(range(len(edits)), 1), *pairs]:
        if call := board.load(*chosen):
            assert outcome(call) == outcome(bench.load(board.applied(*chosen)))


def test_only_calls_that_change_nothing_are_remembered():
    calls = []

    def tail(items, keep):
        calls.append(keep)
        return items[1:] if keep else [items.pop(0)]

    remembered = Remembered(tail)
    remembered([1, 2], True).append("spoilt")
    assert (remembered([1, 2], True), calls) == ([2], [True])
    assert repr(remembered([1, 2.0], True)) == "[2.0]"
    for _ in range(2):
        items = [1, 2]
        assert (remembered(items, False), items) == ([1], [2])


def test_a_slip_in_two_copied_lines_is_mended_before_any_unlikely_edit():
    source = "def f(a, b):\n  la = np.sqrt(a @ a - 1)\n  lb = np.sqrt(b @ b - 1)\n  return 1 - a @ b / la / lb"  # fmt: skip
    search = searching(find("2.3"), source)
    with quiet():
        cures = search.repair(150_000)
    assert {edit.line[1] for edit in cures[0].edits} == {2, 3}
    assert not any(edit.cost >= 2 for cure in cures for edit in cure.edits)


def test_a_line_that_builds_up_already_is_not_told_to():
    source = "def f(xs):\n  t, u = 1, 0\n  for x in xs:\n    t = t * x\n    u = x\n  return [t, u]"
    edits = (search := searching(PLAIN, source)).proposals(search.start).edits(1)
    assert {edit.line[1] for edit in edits if "build up" in edit.say} == {5}


def test_a_repair_may_not_drop_the_copy_that_protects_an_argument():
    source = "def f(xs):\n  ys = xs.copy()\n  for i in range(1, len(xs)):\n    ys[i] += xs[i - 1]  #!\n  return ys"
    exercise = replace(PLAIN, solution=lambda xs: np.cumsum(xs).tolist())
    result = judge_code(exercise, written(source))
    assert lines_shown(result) == marked(source) and "copy()" in result.diagnosis.repaired


@pytest.mark.parametrize("sound", ["  if len(X) < 9:\n    return 0,1\n", "  q = (q + -q) / 2\n"])
def test_sound_code_is_not_taken_for_a_trap_when_no_repair_is_found(monkeypatch, sound):
    monkeypatch.setattr(explaining, "WORK", 300_000)
    source = f"def f(X, q):\n{sound}  return np.cos(np.tanh(X) @ np.sinh(q))"
    result = judge_code(replace(find("1.1"), mistakes=()), written(source))
    assert not result and not re.search("decimals|brackets", result.message)


ZOOMING = """
def f(s, n):
    t = np.linspace(0.001, 0.999, {points})
    i = np.argmax(s * np.log(t) + 2 * np.log(1 - t))
    t = np.linspace(t[max(i - 1, 0)], t[min(i + 1, len(t) - 1)], {points})
    return np.argmax(s * np.log(t) + 2 * np.log(1 - t))
"""


@pytest.mark.parametrize("points", [2001, 12001])
def test_changed_code_makes_no_table_out_of_two_long_arrays(points):
    tracemalloc.start()
    try:
        assert not check("7.3", written(ZOOMING.format(points=points)))
        assert tracemalloc.get_traced_memory()[1] < 200e6  # a table of 12001² takes 1,150e6
    finally:
        tracemalloc.stop()


def test_a_program_that_the_bench_cannot_run_is_not_repaired():
    source = "def f(s, n):\n  t = np.linspace(0, 1, 9001)\n  return t[np.argmax(t**s * (1 - t))]"
    result = check("7.3", written(source))
    assert not result and not (result.diagnosis and result.diagnosis.repaired)


@pytest.mark.parametrize("step", ["np.linspace(t, 1, 9999)", "np.tile(t, 9999)", "np.repeat(t, 9999)"])  # fmt: skip
def test_copies_of_an_array_are_weighed_before_they_are_made(step):
    source = f"def f(s, n):\n  t = np.ones(9999)\n  return {step}.size  #!"
    result = check("7.3", written(source))
    assert (result.kind, lines_shown(result)) == ("too-large", marked(source))


def test_a_retyped_formula_keeps_an_earlier_edit_of_its_line():
    search = searching(find("1.1"), "def f(X, q):\n  return ((X + q)**2).sum(axis=1)**1/2")

    def retyped(version):
        return [edit for edit in search.proposals(version).edits(0) if edit.kind == "brackets"]

    sign = next(e for e in search.proposals(search.start).edits(1) if "The `+`" in e.say)
    assert retyped(search.start) and not retyped(search.alone(sign))


@pytest.mark.parametrize(("test", "is_offered"), [("len(xs) == 1", True), ("xs is None", False)])
def test_only_a_test_for_emptiness_counts_as_a_guard(test, is_offered):
    source = f"def f(xs):\n  if {test}:\n    return xs\n  return [*dict.fromkeys([xs[0], *xs])]"
    edits = (search := searching(PLAIN, source)).proposals(search.start).edits(0)
    assert any("An empty `xs`" in edit.say for edit in edits) == is_offered


def test_the_step_of_a_grid_is_not_its_second_point():
    source = "def f(x, p, t):\n  return ((x + 1) * t**x * (1 - t)**2) @ p * t[1] - t[0]"
    assert not check("7.6", written(source))


def occurrences(items, wanted):
    return items.count(wanted)


def test_an_argument_that_is_a_number_on_some_cases_and_text_on_others_is_no_factor():
    cases = [([], 1), (["a", "a"], "a"), ([3, 3, 3], 3), (["b"], "c"), ([5, 0], 0), ([7], 7)]
    exercise = replace(PLAIN, solution=occurrences, cases=lambda rng: cases)
    source = "import os\ndef f(xs, x):\n  return xs.count(x) ** 2 + len(os.sep)"  # no search
    result = judge_code(exercise, written(source))
    assert not result and "On every input" not in result.message


def test_one_field_is_tried_for_another_of_the_same_thing():
    source = "def f(s):\n  n = len(s)\n  return np.sum(n.real + n.imag + s.count)"
    edits = (search := searching(LONGEST, source)).proposals(search.start).edits(1)
    fields = {(e.site.node.attr, e.new.attr) for e in edits if "not the field" in e.say}
    assert fields == {("real", "imag"), ("imag", "real")}


def test_a_variable_that_a_repair_stops_using_twice_is_blamed_where_it_is_set():
    source = "def f(s, n):\n  m = x.mean()  #!\n  return m / (m + 2)"
    assert lines_shown(check("7.3", written(source, x=np.arange(5)))) == marked(source)


def test_a_docstring_after_the_code_is_never_blamed():
    source = 'def f(xs):\n  for x in xs:  #!\n    return [*dict.fromkeys([x, *xs])]\n  """Why."""'
    assert lines_shown(judge_code(PLAIN, written(source))) == marked(source)


def said_of(exercise, source):
    proposals = (search := searching(exercise, source)).proposals(search.start)
    with quiet():
        return " ".join(edit.say for tier in (0, 1) for edit in proposals.edits(tier))


@pytest.mark.parametrize(
    ("words", "faulty", "sound", "source"),
    [
        ("every empty sequence", "()", "[]", "def f(xs):\n  if xs == {}:\n    return [0]\n  return xs"),
        ("is counted once", "xs[i]", "xs[0]", "def f(xs):\n  for i in range(len(xs) + 1):\n    xs.remove({})\n  return xs"),
        ("position -1", "0", "1", "def f(xs):\n  return [xs[i] for i in range({}, len(xs)) if (1 if xs[i - 1] > 5 else 0)]"),
        ("one number is needed", "range", "list", "def f(xs):\n  return [*{}(np.array(xs).shape)]"),
    ],
)  # fmt: skip
def test_a_trap_is_named_only_where_the_run_falls_into_it(words, faulty, sound, source):
    assert words in said_of(PLAIN, source.format(faulty))
    assert words not in said_of(PLAIN, source.format(sound))


def test_a_name_that_only_an_edit_has_lost_is_not_called_unknown(bold):
    source = "def f(D, k):\n  values, order = np.sort(D)  #!\n  return order[:k]"
    assert "does not know the name" not in check("1.2", written(source)).message


def test_a_repair_may_not_leave_variables_to_be_only_printed():
    source = "def f(a, b):\n  dot = a * b\n  size = len(a) * len(b)\n  print(dot, size)\n  return 1 - dot / size"  # fmt: skip
    repaired = check("2.3", written(source)).diagnosis.repaired
    assert repaired is None or "dot / size" in repaired
