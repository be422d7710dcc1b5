"""Remembers what a right helper returns. Most edits call it with the same arguments as before."""

from collections.abc import Callable, Hashable
from typing import Any

import numpy as np

from nnlib.exercises.running.values import copied, is_data

_MOST, _LARGEST = 5000, 2000  # calls that are remembered, and entries of an array in one


class Remembered:
    """A function that only computes. A call that changes its arguments is never remembered."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function
        self._results: dict[Hashable, Any] = {}

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        try:
            key = _key((arguments, *options.items()))
        except LookupError:
            return self._function(*arguments, **options)
        if key in self._results:
            return copied(self._results[key])
        result = self._function(*arguments, **options)
        is_pure = is_data(result) and key == _key((arguments, *options.items()))
        if is_pure and len(self._results) < _MOST:
            self._results[key] = copied(result)
        return result


def _key(value: Any, depth: int = 4) -> tuple[Any, ...]:
    """Equal only for equal values of one type. Raises LookupError for what it cannot stand for."""
    kind = type(value)
    if kind is np.ndarray and value.dtype != object and value.size <= _LARGEST:
        return value.dtype, value.shape, value.tobytes()
    if kind in (list, tuple) and depth and len(value) <= 20:
        return kind, *(_key(item, depth - 1) for item in value)
    if kind is Remembered or value is None or isinstance(value, int | float | str | np.number):
        return kind, value
    raise LookupError
