"""How feedback looks, as HTML and as plain text. A student's values are only ever shown as text."""

import html
import inspect
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

Status = Literal["unattempted", "wrong", "right"]

WORDS = {"unattempted": "○ Not tried yet", "wrong": "✗ Not right yet", "right": "✓ Right"}
_COLOURS = {"unattempted": "#888888", "wrong": "#D55E00", "right": "#009E73"}
_LONGEST = 700  # characters shown of one value


@dataclass(frozen=True, repr=False)
class Result:
    """The verdict on one answer. `message` is our text; `details` are (label, plain text) rows."""

    heading: str
    status: Status
    message: str
    details: Sequence[tuple[str, str]] = ()
    footer: str = ""

    def __repr__(self) -> str:
        rows = [f"  {label}: {text}".replace("\n", "\n    ") for label, text in self.details]
        lines = [f"{WORDS[self.status]}. {self.heading}", self.message, *rows, self.footer]
        return "\n".join(filter(None, lines))

    def _repr_html_(self) -> str:
        rows = "".join(
            f"<div style='opacity:.75'>{html.escape(label)}</div>"
            f"<pre style='margin:0;white-space:pre-wrap'>{html.escape(text)}</pre>"
            for label, text in self.details
        )
        grid = "display:grid;grid-template-columns:max-content 1fr;gap:.2em 1em;margin:.5em 0"
        body = f"<b>{WORDS[self.status]}.</b> {marked_up(self.heading)}"
        body += f"<div style='margin-top:.3em'>{marked_up(self.message)}</div>"
        body += f"<div style='{grid};align-items:baseline'>{rows}</div>" if rows else ""
        body += f"<div style='opacity:.75'>{marked_up(self.footer)}</div>" if self.footer else ""
        return box(self.status, body)


@dataclass(frozen=True, repr=False)
class Note:
    """Text of our own, in Markdown: a hint, a solution, a table of progress."""

    text: str

    def __repr__(self) -> str:
        return self.text

    def _repr_markdown_(self) -> str:
        return _with_powers(self.text)


def show_source(*functions: Any) -> Note:
    """Show the source of library functions, as the lessons do with `nnlib.textbook`."""
    return Note("```python\n" + "\n\n".join(map(inspect.getsource, functions)) + "```")


def box(status: Status, body: str) -> str:
    """A tinted panel. The text keeps the theme's colour, so it reads in light and in dark."""
    colour = _COLOURS[status]
    style = f"border-left:4px solid {colour};background:{colour}18;padding:.5em .9em"
    return f"<div class='nnlib-{status}' style='{style};line-height:1.5'>{body}</div>"


def marked_up(text: str) -> str:
    """Escape the text, then turn `backticks` into code, **stars** into bold and ^ into a power.

    >>> marked_up("**r^d** < θ^(n − 1), but not `a^b`")
    '<b>r<sup>d</sup></b> &lt; θ<sup>n − 1</sup>, but not <code>a^b</code>'
    """
    pieces = _with_powers(html.escape(text, quote=False)).split("`")
    return "".join(
        f"<code>{piece}</code>" if i % 2 else re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", piece)
        for i, piece in enumerate(pieces)
    )


def _with_powers(text: str) -> str:
    """Raise what follows a ^ outside backticks: one word or number, or what stands in brackets."""
    pieces = text.split("`")
    power = r"\^(?:\(([^()]*)\)|(\w+(?:\.\d+)?))"
    pieces[::2] = [re.sub(power, r"<sup>\1\2</sup>", piece) for piece in pieces[::2]]
    return "`".join(pieces)


def shown(value: Any) -> str:
    """A value as a student would type it, rounded to six figures and cut to a readable length."""
    try:
        return shortened(_typed(value))
    except Exception:
        return f"<a {type(value).__name__} that cannot be printed>"


def shortened(text: str) -> str:
    """The text, cut off if it would flood the notebook."""
    return text if len(text) <= _LONGEST else text[:_LONGEST] + " ..."


def _typed(value: Any) -> str:
    if isinstance(value, np.ndarray) and value.ndim > 0:
        return np.array2string(value, separator=", ", threshold=80, formatter={"all": _typed})
    if isinstance(value, np.ndarray | np.generic):
        value = value.item()
    if isinstance(value, float):
        return f"{value:.6g}"
    if type(value) in (list, tuple):
        items = ", ".join(map(_typed, value[:_LONGEST]))
        return f"[{items}]" if isinstance(value, list) else f"({items})"
    if isinstance(value, tuple) and hasattr(value, "_fields"):  # a named tuple, such as a Node
        return f"{type(value).__name__}({', '.join(map(_typed, value))})"
    if type(value) is dict:
        return "{" + ", ".join(f"{key!r}: {_typed(item)}" for key, item in value.items()) + "}"
    if inspect.isfunction(value):
        return f"the function {value.__name__}"
    return repr(value)
