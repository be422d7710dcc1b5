"""Rebuild notebooks from their sources in src/, and run them to store their outputs.

python notebooks/build.py          every lesson
python notebooks/build.py 01 04    the lessons whose names start so
"""

import sys
import tempfile
import time
from pathlib import Path

import jupytext
import nbformat
from nbclient import NotebookClient

from nnlib.workspace import drop_live_views

HERE = Path(__file__).parent
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def build(source: Path) -> None:
    """Write the executed notebook of one source, with nothing in it that depends on the machine."""
    notebook = jupytext.read(source, fmt="py:percent")
    start = time.perf_counter()
    with tempfile.TemporaryDirectory() as scratch:
        client = NotebookClient(notebook, record_timing=False, store_widget_state=False)
        client.coalesce_streams = True
        client.execute(cwd=scratch)
    drop_live_views(notebook)
    notebook.metadata = nbformat.from_dict(METADATA)
    for number, cell in enumerate(notebook.cells):
        cell.id = f"cell-{number}"
        cell.metadata.pop("lines_to_next_cell", None)
    nbformat.write(notebook, HERE / f"{source.stem}.ipynb")
    print(f"{source.stem}: ran in {time.perf_counter() - start:.1f} s")


if __name__ == "__main__":
    for prefix in sys.argv[1:] or [""]:
        sources = sorted((HERE / "src").glob(f"{prefix}*.py"))
        if not sources:
            sys.exit(f"No lesson in {HERE / 'src'} starts with {prefix!r}.")
        for source in sources:
            build(source)
