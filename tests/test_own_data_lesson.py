"""Lesson 09 runs whole on other tables and photos, with one cell changed for each."""

import json
import re

import jupytext
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
from nbclient import NotebookClient
from PIL import Image

from nnlib import datasets, project, read_table
from tests.course import ROOT

TABLE_CELL, PHOTO_CELL = "# data = read_table(", "photo = datasets.load_photo("
ODD_NAMES = ["$a$ and $b", "<b>fet</b>", "_skjult", r"blåbær $\oops{$"]


def lesson(table=None, photo=None, split="stratified", report=None):
    """The lesson as a student would edit it."""
    book = jupytext.read(ROOT / "notebooks/src/09_your_own_data.py", fmt="py:percent")
    book.cells = [cell for cell in book.cells if cell.cell_type == "code"]
    (settings,) = (cell for cell in book.cells if TABLE_CELL in cell.source)
    (picture,) = (cell for cell in book.cells if PHOTO_CELL in cell.source)
    if table:
        settings.source = re.sub("# data = .*", f"data = read_table({table})", settings.source)
    settings.source = settings.source.replace('split = "stratified"', f"split = {split!r}")
    settings.source = settings.source.replace("folder = None", f"folder = {report!r}")
    if photo:
        picture.source = picture.source.replace(PHOTO_CELL, f"{PHOTO_CELL}{photo!r}", 1)
    return book


def run(book, part):
    """Run the part on tables or the part on photos, drawing each figure. Return its variables."""
    sources = [cell.source for cell in book.cells]
    cut = next(i for i, source in enumerate(sources) if PHOTO_CELL in source)
    variables = {}
    for source in sources[:cut] if part == "table" else sources[:4] + sources[cut:]:
        exec(source.replace("plt.show()", "plt.gcf().draw_without_rendering()"), variables)
    return variables


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    yield
    plt.close("all")


def clouds(sizes, d, names=None):
    """Normal classes, sorted by class. The first feature parts them."""
    y = np.repeat(np.arange(len(sizes)), sizes)
    X = np.random.default_rng(0).normal(size=(len(y), d))
    X[:, 0] += 6 * y
    frame = pd.DataFrame(X.round(4)).add_prefix("f")
    frame.insert(0, "y", y + 1 if names is None else np.array(names)[y])
    return frame


def test_the_course_format_in_a_real_kernel(tmp_path):
    def fortran(x):
        digits, power = f"{abs(x):.4E}".split("E")
        return f"{'-' * (x < 0)}.{digits.replace('.', '')}E{int(power) + 1:+03}".rjust(13)

    rows = clouds([150, 150], 3).sample(frac=1, random_state=0).to_numpy().tolist()
    lines = [f"{y:3.0f}" + "".join(map(fortran, x)) for y, *x in rows]
    (tmp_path / "ds-2.txt").write_text("\n".join(lines))
    Image.fromarray(datasets.load_photo(longest_side=120)).save("small.png")
    book = lesson('"ds-2.txt", label=0', "small.png", split="odd-even", report="report")
    NotebookClient(book, kernel_name="python3").execute(cwd=str(tmp_path))
    outputs = json.dumps([cell.outputs for cell in book.cells])
    assert "2 classes: 1 (150), 2 (150)" in outputs and "stderr" not in outputs
    assert "chosen on the training rows: column 1" in outputs
    assert len(pd.read_csv("report/ranking_raw.csv")) == 7
    assert (tmp_path / "report/error_bars.pdf").exists()
    assert (tmp_path / "report-photo/segments.png").exists()


TABLES = {
    "one feature": clouds([20, 20, 20], 1, ["NA", "01", "None"]),
    "too many features": clouds([25, 25], 24),
    "many classes": clouds([8] * 14, 2),
    "a constant column": clouds([20, 20], 2).assign(same=7),
    "constant within a class": clouds([20, 20], 1).assign(f1=lambda t: t.f0 * (t.y == 1)),
    "a column twice": clouds([20, 20], 1).assign(copy=lambda t: t.f0),
    "small classes": clouds([31, 1, 30, 2], 2),
    "classes in turn": clouds([20, 20], 2).iloc[np.arange(40).reshape(2, 20).T.ravel()],
    "yes and no": clouds([30, 30], 3).pipe(lambda t: (t > [1, 3, 0, 0]).astype(int)),
}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", TABLES)
def test_other_tables(name):
    TABLES[name].to_csv("table.csv", index=False)
    found = run(lesson('"table.csv", label="y"', split="odd-even"), "table")
    assert not found["shipped"] and set(found["y_train"]) == set(TABLES[name].y)
    assert found["scores"]["kNN"].error < found["baseline"] / 2
    assert {"kNN", "Parzen–Bayes", "least squares"} <= set(found["scores"])
    assert found["constant"] == ["same"] * (name == "a constant column")
    assert (found["search"].__name__ == "forward_selection") == (name == "too many features")
    if name == "small classes":
        assert "class 2" in found["outcomes"]["normal Bayes"].reason


def test_all_features_are_chosen_where_a_few_are_not_enough():
    digits = datasets.load("digits_test")
    np.savetxt("table.txt", np.column_stack([digits.y, digits.X])[:400])
    found = run(lesson('"table.txt", label=0'), "table")
    assert len(found["chosen"]) == found["d"] > 50 and found["scores"]["kNN"].error < 0.1


def test_the_penguins_under_other_names_are_not_taken_for_the_shipped_table():
    penguins = datasets.load("penguins")
    pd.DataFrame(penguins.X, columns=list("abcd")).assign(art=penguins.y).to_excel("table.xlsx")
    found = run(lesson('"table.xlsx", label="art"'), "table")
    assert not found["shipped"] and found["chosen"] == ("a", "b", "c")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("d", [1, 4])
def test_names_stay_text(d):
    table = clouds([12] * 4, d, ODD_NAMES).set_axis(["klasse", *ODD_NAMES[::-1][:d]], axis=1)
    table.to_csv("table.csv", index=False, sep=";", decimal=",", encoding="cp1252")
    report = run(lesson('"table.csv", label="klasse"'), "table")["report"]
    page = report["ranking_raw"]._repr_html_()
    assert "<b>" not in page and "blåbær $" in page and "mathjax_ignore" in page
    for name in ("best_pair", "confusion"):
        texts = report[name].findobj(plt.Text)
        assert set(ODD_NAMES) <= {text.get_text().replace(r"\$", "$").strip() for text in texts}


@pytest.mark.parametrize(
    ("label", "message"), [(None, "without labels"), ("f0", "measurements"), ("same", "All rows")]
)
def test_a_wrong_label_column_stops_the_lesson_at_once(label, message):
    TABLES["a constant column"].to_csv("table.csv", index=False)
    with pytest.raises(ValueError, match=message):
        run(lesson(f'"table.csv", label={label!r}'), "table")


@pytest.mark.parametrize(
    ("save", "wrong"),
    [
        (lambda table: table.to_csv(), 0),
        (lambda table: table.set_axis(range(3), axis=1).to_csv(), 0),
        (lambda table: table.to_csv(index=False, header=False, sep=" "), 1),
    ],
)
def test_the_label_that_an_error_suggests_is_the_right_one(save, wrong, tmp_path):
    table = clouds([20, 20], 2)
    (tmp_path / "table.csv").write_text(save(table))
    with pytest.raises(ValueError, match="Is it label=") as raised:
        project.require_classes(read_table("table.csv", label=wrong))
    data = read_table("table.csv", label=re.findall("label='(.*)'", str(raised.value))[0])
    assert data.y.tolist() == table.y.tolist() and data.X.shape == (40, 2)


def test_a_classifier_can_be_added_on_the_penguins():
    book = lesson()
    for cell in book.cells:
        cell.source = cell.source.replace('"kNN": KNN', '"poor": KNNClassifier(n), "kNN": KNN', 1)
    assert run(book, "table")["scores"]["poor"].error > 0.5


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("mode", ["RGBA", "L", "P"])
def test_other_photos(mode):
    Image.fromarray(datasets.load_photo(longest_side=90)).convert(mode).save("photo.png")
    maps = run(lesson(photo="photo.png"), "photo")["maps"]
    assert maps["kNN on RGB"].shape == (60, 90) and maps["kNN on RGB"][5, 75] == "sky"
    assert mode != "L" or maps["normal Bayes on RGB"] is None
