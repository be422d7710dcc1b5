"""Nearest-neighbour and density methods: exact, fast, and written to be read."""

from nnlib import datasets

__all__ = [
    "datasets",
]
