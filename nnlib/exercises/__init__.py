"""Checked exercises and drills. The engine is here; each `lessonNN` module holds the answers."""

from nnlib.exercises.display import show_source
from nnlib.exercises.drilling import drill
from nnlib.exercises.engine import check, hint, progress, solution

__all__ = ["check", "drill", "hint", "progress", "show_source", "solution"]
