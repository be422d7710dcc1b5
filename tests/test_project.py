"""The project as a whole: its two dependency lists, its imports, its links and start.py."""

import ast
import re
import subprocess
import sys
import tomllib

from tests.course import ROOT

LAYERS = """arrays rounding folding migration estimator runtime metrics dimensionality textbook
search families density classify selection datasets project plots widgets exercises course
experiments workspace classroom cli warm_up __main__"""


def test_conda_installs_what_pip_does():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    text = (ROOT / "environment.yml").read_text().replace("matplotlib-base", "matplotlib")
    conda = set(re.findall(r"^  - ((?!python>)\S+>=\S+)$", text, re.MULTILINE))
    assert all(
        each.startswith(("pi-heif", "python-calamine"))
        for each in set(project["dependencies"]) - conda
    )
    assert conda <= {*project["dependencies"], *project["optional-dependencies"]["test"]}


def test_imports_run_one_way():
    layers = LAYERS.split()
    for path in (ROOT / "nnlib").glob("**/*.py"):
        layer = path.relative_to(ROOT / "nnlib").parts[0].removesuffix(".py")
        if layer == "__init__":
            continue
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.partition(".")[0] == "nnlib":
                for name in node.module.split(".")[1:2] or [alias.name for alias in node.names]:
                    assert name in layers[: layers.index(layer) + 1], (path, name)


def test_importing_the_library_loads_no_plots_or_widgets():
    script = "import sys, nnlib; print(*{'matplotlib', 'ipywidgets', 'IPython'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""


def test_links_in_the_docs_lead_somewhere():
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]:
        for link in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / link).exists(), (page, link)
