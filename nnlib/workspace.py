"""The student's folder: their own copies of the lessons, which are never overwritten or deleted.

The folder's format is the notebooks, and `.nnlib/` with one empty file for each edition of a
lesson that has been handed out, named `<lesson>.<fingerprint>`.
"""

import hashlib
import itertools
from pathlib import Path
from typing import Any

import nbformat

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def lessons_folder() -> Path:
    """Where the lessons are: inside an installed wheel, or beside the package in a clone."""
    package = Path(__file__).parent
    return package / "lessons" if (package / "lessons").is_dir() else package.parent / "notebooks"


def hand_out(folder: Path, source: Path) -> list[tuple[Path, Path]]:
    """Copy each lesson that the folder lacks, and lay each changed lesson beside the old, once.

    Returns a pair for each file written: the lesson's usual path, and the path that was used.
    """
    if folder.resolve() == source.resolve():
        raise ValueError(f"{folder} holds the course's own lessons. Choose another folder.")
    receipts = folder / ".nnlib"
    receipts.mkdir(parents=True, exist_ok=True)
    written = []
    for lesson in sorted(source.glob("[0-9][0-9]_*.ipynb")):
        fingerprint, text = _fresh_copy(lesson)
        usual, receipt = folder / lesson.name, receipts / f"{lesson.stem}.{fingerprint}"
        # A copy carries its fingerprint too, so it is still known after a move to a new folder.
        if not usual.exists() or not (receipt.exists() or _is_edition(usual, fingerprint)):
            written.append((usual, _write_new(usual, text)))
        receipt.touch()
    return written


def drop_live_views(notebook: dict[str, Any]) -> None:
    """Take our widgets out of a notebook's outputs, and leave their still pictures and text.

    A widget dies with its kernel. Stored, it would reopen as "model not found".
    """
    for cell in notebook.get("cells", []):
        for output in list(cell.get("outputs", [])):
            if "nnlib" in output.get("metadata", {}):
                output["data"].pop(WIDGET_VIEW, None)
                if not output["data"]:
                    cell["outputs"].remove(output)


def before_save(model: dict[str, Any], **_: Any) -> None:
    """JupyterLab's hook on saving a file."""
    if model["type"] == "notebook":
        drop_live_views(model["content"])


def _fresh_copy(lesson: Path) -> tuple[str, str]:
    """A fingerprint of the lesson's text and code, and the notebook without its outputs."""
    notebook = nbformat.read(lesson, as_version=4)
    sources = "\0".join(cell.source for cell in notebook.cells)
    fingerprint = hashlib.sha256(sources.encode()).hexdigest()[:16]
    notebook.metadata["nnlib"] = {"fingerprint": fingerprint}
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
    return fingerprint, nbformat.writes(notebook) + "\n"


def _is_edition(path: Path, fingerprint: str) -> bool:
    return fingerprint.encode() in path.read_bytes()


def _write_new(usual: Path, text: str) -> Path:
    """Write to the usual path or, if that is taken, to the first free one of name_v2, name_v3..."""
    path, versions = usual, itertools.count(2)
    while True:
        try:
            with path.open("x", encoding="utf-8") as file:  # "x" never opens an existing file
                file.write(text)
            return path
        except FileExistsError:
            path = usual.with_stem(f"{usual.stem}_v{next(versions)}")
