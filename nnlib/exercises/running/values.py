"""Tells the student's own code from a library's, and both from plain data."""

import copy
import inspect
import sys
from collections.abc import Mapping
from functools import partial
from typing import Any

import numpy as np

_ATOMS = (int, float, complex, str, bytes, range, np.generic, type(None))
_CONTAINERS, _RUNS = (list, tuple, dict), (np.ndarray, range)


def is_library(namespace: Mapping[str, Any]) -> bool:
    """Whether these are the globals of nnlib, of Python itself, or of an installed package."""
    package = str(namespace.get("__name__")).partition(".")[0]
    installed = "-packages" in str(namespace.get("__file__"))
    return installed or package == "nnlib" or package in sys.stdlib_module_names


def home_of(value: Any) -> str | None:
    """The name of the module, if the value is a library's module, function or class."""
    if inspect.ismodule(value):
        return value.__name__ if is_library(vars(value)) else None
    if not callable(value) or isinstance(value, partial) or inspect.ismethod(value):
        return None
    value = inspect.unwrap(value)
    if inspect.isfunction(value):
        return value.__module__ if is_library(value.__globals__) else None
    module = sys.modules.get(getattr(value, "__module__", None) or type(value).__module__)
    if module is sys.modules["builtins"] and not any(value is v for v in vars(module).values()):
        return None  # such as the `append` of a list in the notebook
    return home_of(module)


def is_data(value: Any, depth: int = 20) -> bool:
    """Whether the value is made of numbers, text, arrays and containers alone."""
    if isinstance(value, np.ndarray):
        return value.dtype != object
    if isinstance(value, dict):
        value = list(value.items())
    if isinstance(value, list | tuple | set | frozenset):
        return depth > 0 and all(is_data(item, depth - 1) for item in value)
    return isinstance(value, _ATOMS)


def copied(value: Any) -> Any:
    """A deep copy, made quickly for the types that cases hold."""
    kind = type(value)
    if kind is np.ndarray and value.dtype != object:
        return value.copy()
    if isinstance(value, _ATOMS):
        return value
    if kind is list or kind is tuple:
        return kind(map(copied, value))
    if isinstance(value, tuple) and hasattr(value, "_make"):
        return value._make(map(copied, value))
    return copy.deepcopy(value)


def size_of(value: Any) -> int:
    """How many numbers or words the value holds."""
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple | set):
        return sum(map(size_of, value))
    return int(np.size(value)) if hasattr(value, "shape") else 1


def is_within(value: Any, most: int) -> bool:
    """Whether it holds no more than so many items. A list that holds itself has no end of them."""
    waiting = [value]
    while waiting and most >= 0:
        item = waiting.pop()
        if isinstance(item, _CONTAINERS):
            most -= len(item)
            if most >= 0:
                waiting += item.values() if isinstance(item, dict) else item
        elif isinstance(item, _RUNS):
            most -= item.size if isinstance(item, np.ndarray) else len(item[: most + 1])
    return most >= 0
