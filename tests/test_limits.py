"""`check` always comes back, and lets a slow but right answer finish."""

import sys
import time

import numpy as np
import psutil
import pytest

from benchmarks.feedback import run_cell
from nnlib.exercises import check
from nnlib.exercises.catalogue import find
from nnlib.exercises.judge_code import judge_code
from nnlib.exercises.running import meter

RIGHT = "    return np.linalg.norm(X - query, axis=1)"
# Each is the body of a function, and "#!" marks the line that must be shown.
ENDLESS = {
    "while": "i = 0\nwhile i < len(X):  #!\n    total = 1",
    "outer loop": "while True:  #!\n    for row in X:\n        pass",
    "bare except": "while True:\n  try:\n    while True:  #!\n      x = 1\n  except:\n    pass",
    "swallowed": "try:\n    while True:  #!\n        x = 1\nexcept:\n    pass",
    "growing list": "rows = [1]\nfor row in rows:  #!\n    rows.append(np.ones(500))",
    "doubling list": "rows = [1]\nwhile rows:  #!\n    rows = rows + rows",
    "doubling array": "while True:  #!\n    X = np.vstack([X, X])",
    "squaring": "n = 3\nwhile n:  #!\n    n *= n",
    "sleeping": "import time\nwhile True:  #!\n    time.sleep(60)",
    "generator": "def ones():\n    while True:  #!\n        yield 1\nsum(ones())",
    "comprehension": "import itertools\n[i for i in itertools.count() if i < 0]  #!",
    "input": "input('Which row?')  #!",
    "recursion": "f(X, query)  #!",
}
ONE_STEP = [
    "9 ** 9 ** 9  #!",
    "[0] * 10**10  #!",
    "sum(range(10**13))  #!",
    "np.ones((10**5, 10**4))  #!",
]
ONE_STEP += ["import itertools\nlist(itertools.count())  #!"]


@pytest.fixture
def short_limits(monkeypatch):
    monkeypatch.setattr(meter, "ROUNDS", 20_000)
    monkeypatch.setattr(meter, "SECONDS", 0.1)
    monkeypatch.setattr(meter, "MEMORY", 20 * 2**20)


def source_of(body):
    return "def f(X, query):\n" + "".join(f"    {line}\n" for line in body.splitlines()) + RIGHT


def written(body):
    return run_cell(source_of(body), {"np": np})["f"]


@pytest.mark.parametrize("body", [*ENDLESS.values(), *ONE_STEP], ids=[*ENDLESS, *"12345"])
def test_what_would_not_end_is_stopped_at_its_line(body, short_limits):
    before = psutil.Process().memory_info().rss
    result = check("1.1", written(body))
    assert result.status == "wrong" and "#!" in result.diagnosis.line
    assert dict(result.details)["query"] == "[1, 1]"
    assert psutil.Process().memory_info().rss - before < 200 * 2**20


@pytest.mark.parametrize("body", ENDLESS.values(), ids=ENDLESS)
def test_it_is_stopped_without_source_too(body, short_limits):
    notebook, tracer = {"np": np}, sys.gettrace()
    exec(source_of(body.replace("n *= n", "n += 1")), notebook)
    result = check("1.1", notebook["f"])
    assert result.kind in ("endless-loop", "endless-recursion", "waits-for-input")
    assert result.diagnosis.line is None and sys.gettrace() is tracer


@pytest.mark.parametrize(
    "helper",
    [
        "def spin():\n    while True:  #!\n        pass",
        "class Spinner:\n    def __call__(self):\n        while True:  #!\n            pass\nspin = Spinner()",
    ],
)
def test_a_loop_in_a_helper_from_another_cell_is_found(helper, short_limits):
    notebook = run_cell(source_of("spin()"), run_cell(helper, {"np": np}))
    assert "#!" in check("1.1", notebook["f"]).diagnosis.line


def test_endless_printing_shows_the_first_prints_with_the_real_limits(capsys):
    result = check("1.1", written("i = 0\nwhile i >= 0:\n    i += 1\n    print('round', i)"))
    printed = dict(result.details)["Printed"]
    assert printed.startswith("round 1\nround 2") and len(printed) < 1000
    assert result.kind == "endless-loop" and not capsys.readouterr().out


@pytest.mark.parametrize(
    ("step", "told"),
    [
        ("i += 1", "comes after the loop"),
        ("i = i + 1", "comes after the loop"),
        ("i = 0", "`i` does not move on"),
        ("", "`i` does not move on"),
    ],
)
def test_an_endless_loop_is_shown_with_its_cause(step, told, short_limits):
    body = f"out = []\ni = 0\nwhile i < len(X):\n    out.append(np.linalg.norm(X[i] - query))\n{step}\nreturn out"
    result = check("1.1", written(body))
    assert result.diagnosis.line == "while i < len(X):" and told in result.message


def test_a_result_that_holds_itself_is_refused():
    assert check("1.1", written("a = []\na += [a, a]\nreturn a")).status == "wrong"


def test_a_slow_loop_earns_its_time(monkeypatch):
    monkeypatch.setattr(meter, "SECONDS", 0.02)  # as on a laptop that is fifty times slower
    source = """
def k_nearest(distances, k):
    left, found = list(range(len(distances))), []
    while len(found) < k:
        best = left[0]
        for i in left:
            if distances[i] < distances[best]:
                best = i
        left.remove(best)
        found.append(best)
    return found
"""
    assert judge_code(find("1.2"), run_cell(source, {})["k_nearest"])


def test_sleeping_costs_nothing_and_is_put_back():
    notebook = run_cell(f"from time import sleep\n{source_of('sleep(600)')}", {"np": np})
    assert check("1.1", notebook["f"])
    assert notebook["sleep"] is time.sleep and type(time.sleep) is type(len)


def test_a_debugger_keeps_its_hook_and_sees_the_students_lines(short_limits):
    function, lines = written("while len(X) > 3:\n    pass"), set()

    def debugger(frame, event, _):
        if frame.f_code.co_filename == function.__code__.co_filename:
            lines.add(frame.f_lineno)
            return debugger

    before = sys.gettrace()
    sys.settrace(debugger)
    try:
        result = judge_code(find("1.1"), function, diagnose=False)
        assert sys.gettrace() is debugger
    finally:
        sys.settrace(before)
    assert result.kind == "endless-loop" and {2, 3, 4} <= lines


@pytest.mark.parametrize(
    "body",
    [
        "np.zeros(3, dtype=int), np.array([1], int), np.full(2, 10**9), np.eye(2, dtype=bool)",
        "[0] * np.int64(3), 2 * (1,), 'a' * 2, 2**-1, 0**5, True * 2, 10**400, X.shape * 2",
        "range(5).count(1), 'abc'.count('a'), np.array(10**12), np.linspace(0, 10**9, 5)",
        "for i in range(10**12):\n    break",
    ],
)
def test_the_weighing_of_steps_changes_no_ordinary_code(body):
    assert check("1.1", written(body))
