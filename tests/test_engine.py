"""What `check` says, for the kinds of answer that every exercise can get."""

import subprocess
import sys

import numpy as np
import pytest
from IPython.core.formatters import DisplayFormatter

from benchmarks.feedback import run_cell
from nnlib.exercises import check, engine, hint, solution
from nnlib.exercises.display import told_apart
from nnlib.exercises.judge_value import judge_number
from nnlib.exercises.kinds import explain_kind
from nnlib.exercises.records import Number


@pytest.fixture(autouse=True)
def new_kernel():
    engine._hints_given.clear()


def written(source, name):
    """A function as if defined in a notebook of its own."""
    return run_cell(source, {"np": np})[name]


def test_a_blank_is_unattempted_but_a_missing_return_is_wrong():
    for body in ("...", "pass", "raise NotImplementedError()", '"""Doc."""\n    ...'):
        assert check("1.1", written(f"def f(X, q):\n    {body}", "f")).status == "unattempted"
    result = check("1.1", written("def f(X, q):\n    np.linalg.norm(X - q, axis=1)", "f"))
    assert result.status == "wrong" and "return" in result.message


def test_a_wrong_answer_shows_the_smallest_failing_input():
    result = check("1.1", lambda X, query: ((X - query) ** 2).sum(axis=1))
    details = dict(result.details)
    assert (details["query"], details["Expected"], details["Got"]) == (
        "[1, 1]",
        "[5, 2, 5]",
        "[25, 4, 25]",
    )


def test_an_error_shows_the_students_line_as_text():
    def distances_to(X, query):
        print("<i>printed</i>")
        raise ValueError("<script>alert(1)</script>")

    result = check("1.1", distances_to)
    assert "raise ValueError" in dict(result.details)["Your line"]
    page = result._repr_html_()
    assert "&lt;script&gt;" in page and "<script>" not in page and "<i>" not in page


def test_only_an_interrupt_or_an_unknown_id_raises():
    def endless(X, query):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        check("1.1", endless)
    for unknown in ("1.9", "42.1", "one", None):
        with pytest.raises(ValueError, match="There is no exercise"):
            check(unknown, 0)


def test_changing_an_argument_harms_no_later_check_and_is_pointed_out():
    def in_place(X, query):
        X -= query
        return np.linalg.norm(X, axis=1)

    for _ in range(2):
        result = check("1.1", in_place)
        assert result.status == "right" and "changes its argument `X`" in result.footer


@pytest.mark.parametrize(("body", "state"), [("...", "still blank"), ("return X", "not right yet")])
def test_a_fault_in_an_earlier_exercise_is_traced_to_it(body, state):
    source = f"""
def distances_to(X, query):
    {body}
def knn_predict(X, y, Q, k):
    return [y[np.argmin(distances_to(X, query))] for query in Q]
"""
    message = check("1.4", written(source, "knn_predict")).message
    assert state in message and "exercise 1.1" in message


def test_hints_come_one_at_a_time():
    assert [hint("1.1").text.count("**Hint") for _ in range(4)] == [1, 2, 3, 3]


def test_a_shown_solution_can_be_pasted():
    source = solution("1.1").text.split("```")[1].removeprefix("python")
    assert check("1.1", written(source, "distances_to")).status == "right"


def test_only_a_rounded_number_is_asked_for_more_figures():
    exercise = Number(id="", title="", solution=0.987, decimals=3, why="", hints=[])
    assert "more figures" in judge_number(exercise, 0.99).message
    assert "more figures" not in judge_number(exercise, 0.983).message


def test_a_result_is_true_only_when_it_is_right():
    assert [bool(check("1.7", answer)) for answer in ("c", "a", "?", ...)] == [True] + [False] * 3


def test_outputs_carry_what_the_class_report_reads():
    outputs = [check("1.7", "a"), hint("1.7"), solution("1.7")]
    formatted = [DisplayFormatter().format(output) for output in outputs]
    assert [tuple(metadata["nnlib"].values()) for _, metadata in formatted] == [
        ("1.7", "check", "wrong", "option-a"),
        ("1.7", "hint", "", ""),
        ("1.7", "solution", "", ""),
    ]
    assert "text/html" in formatted[0][0] and "text/markdown" in formatted[1][0]
    assert explain_kind("1.1", "overwrites") == "overwriting what should build up"


def test_text_goes_through_the_reader_of_typed_answers():
    for typed in ("0, 1/4, 1", ["0", "25 %", 1]):
        assert check("1.6", typed)
    assert check("1.6", "0, 3/4, 1").kind == "accuracy-for-error"
    assert "I read 4" in check("1.6", (0, 0, 25, 1)).message
    assert check("1.6", (0, 50, 200)).kind == "constant-factor"
    assert "you named 2" in check("1.7", "B and C").message
    assert check("1.6", "0, (1/4, 1 +").status == check("1.7", "c or z").status == "unreadable"


@pytest.mark.parametrize(
    ("expected", "got"),
    [
        (np.array([1, 3]), np.array([1.0, 3.0])),
        ((4, 1e9 + 3, 2.0), (4, 1e9 + 2, 2.0)),
        (0.1234561, 0.1234564),
        (np.arange(900.0), np.where(np.arange(900) == 450, 0, np.arange(900.0))),
        (list(range(900)), list(range(901))),
        (np.float64(1), np.int64(1)),
    ],
)
def test_expected_and_got_never_look_alike(expected, got):
    (_, first), (_, second) = told_apart(expected, got)
    assert first != second


@pytest.mark.parametrize(
    ("id", "body"),
    [
        ("1.4", "from nnlib import KNNClassifier as C\ndef f(X, y, Q, k): return C(k).fit(X, y).predict(Q)"),
        ("1.4", "def f(X, y, Q, k):\n    import sklearn.neighbors as s\n    return s.KNeighborsClassifier(k).fit(X, y).predict(Q)"),
        ("1.5", "import nnlib\ndef g(*a): return nnlib.loo_error_by_k(*a)\nf = lambda X, y, k: g(X, y, k)[-1]"),
        ("1.5", "from nnlib import loo_error_by_k as f"),
        ("3.2", "from nnlib.exercises.catalogue import find\ndef f(*case): return find('3.2').solution(*case)"),
        ("4.6", "from nnlib.textbook import kd_tree\ndef f(*case):\n    try: return kd_tree.build(*case)\n    except: pass"),
        ("8.4", "from scipy.stats import gamma\ndef f(x):\n    k, _, s = gamma.fit(x, floc=0)\n    return k - 1, 1 / s"),
    ],
)  # fmt: skip
def test_leaving_the_work_to_a_library_earns_nothing(id, body):
    result = check(id, written(body, "f"))
    assert (result.status, result.kind) == ("wrong", "ready-made")


def test_of_scipys_statistics_only_the_fitting_is_barred():
    source = "from scipy import stats\ndef f(x): return 1 / np.log(stats.gmean(1 + x))"
    assert check("8.7", written(source, "f")).kind != "ready-made"


def test_a_library_may_still_supply_a_building_block():
    source = """
from nnlib import pairwise_distances
def f(X, query):
    distances = pairwise_distances(X, [query])
    return distances.max() / distances.min() - 1
"""
    assert check("3.1", written(source, "f"))


def test_checking_loads_no_heavy_library_for_another_exercise():
    script = """
import sys
from nnlib.exercises import check
for lesson in range(10):
    check(f"{lesson}.1", ...)
check("3.2", lambda k, n, d: k / n)
print(*{"numba", "pandas", "sklearn", "sympy", "ipywidgets", "scipy.stats"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""
