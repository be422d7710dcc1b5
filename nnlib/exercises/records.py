"""What an author writes: one record for each exercise, and one function for each drill.

In hints, messages and steps, `backticks` mark code, **stars** bold, and $...$ LaTeX.
"""

import ast
import inspect
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from nnlib.exercises.typed.marking import Mark, mark_parts

Cases = Iterable[tuple[Any, ...]]  # each tuple holds the arguments of one call


@dataclass(frozen=True)
class Mistake:
    """A wrong answer that learners give (a function or a value), and what to tell them."""

    answer: Any
    message: str
    name: str = ""  # such as "no-square-root". Journals count by it, so it never changes

    @property
    def kind(self) -> str:
        """Its name or, where it has none, the first words of its message."""
        return self.name or "-".join(re.findall(r"\w+", self.message.lower())[:8])


@dataclass(frozen=True, kw_only=True, eq=False)
class Exercise:
    """What all kinds of exercise have."""

    id: str  # "1.3" is the third exercise of lesson 01
    title: str
    section: str = ""  # the heading of the lesson's section to reread, without its number
    solution: Any
    why: str  # why the solution works; shown with it, and after a right answer
    hints: Sequence[str]  # from a nudge to nearly the answer
    mistakes: Sequence[Mistake] = ()
    also_right: Sequence[Any] = ()  # right answers written another way, which the tests try

    @property
    def lesson(self) -> int:
        """The number of the lesson that it belongs to."""
        return int(self.id.partition(".")[0])

    def kind_of(self, mistake: Mistake) -> str:
        """The name under which one of its mistakes is counted."""
        return mistake.kind


@dataclass(frozen=True, kw_only=True, eq=False)
class Code(Exercise):
    """Write a function. It is run beside `solution` on the argument tuples that `cases` yields.

    Where several results are right, as in a tie, `accepts(got, *arguments)` decides.

    An answer may not leave the work to nnlib, to scikit-learn, or to a module in `ready_made`. It
    may call what the solution calls, and the modules in `may_call`.
    """

    cases: Callable[[np.random.Generator], Cases]
    accepts: Callable[..., bool] | None = None
    tolerance: float = 1e-6  # relative
    ready_made: Sequence[str] = ()  # such as "scipy.stats", or "scipy.stats.*.fit" for one function
    may_call: Sequence[str] = ()  # such as "nnlib.metrics"

    def source(self) -> str:
        """The solution without its signature's annotations, so that it runs in the notebook."""
        text = inspect.getsource(self.solution)
        tree = ast.parse(text)
        (definition,) = (node for node in tree.body if isinstance(node, ast.FunctionDef))
        for argument in definition.args.args:
            argument.annotation = None
        body = text.splitlines()[definition.body[0].lineno - 1 :]
        return "\n".join([f"def {definition.name}({ast.unparse(definition.args)}):", *body])


@dataclass(frozen=True, kw_only=True, eq=False)
class Number(Exercise):
    """Give a number, or a tuple of numbers, right to `decimals` places."""

    decimals: int


@dataclass(frozen=True, kw_only=True, eq=False)
class Choice(Exercise):
    """Choose from lettered options. `solution` is one letter, or several as in "ac".

    Each wrong letter has a mistake that says why. With several right letters, each of them has
    one too, which is shown when that letter is left out.
    """

    letters: str

    def kind_of(self, mistake: Mistake) -> str:
        return mistake.name or f"option-{mistake.answer}"


@dataclass(frozen=True, kw_only=True, eq=False)
class Example(Exercise):
    """Find a value with some property. `fault(value)` says what is wrong with it, or is None."""

    fault: Callable[[Any], str | None]
    form: str  # what an answer looks like, for one that `fault` cannot read


@dataclass(frozen=True)
class Part:
    """One box of a drill.

    `answer` is a word, a number, a list (in order) or a set of those, an `Interval` or a `Formula`.

    Where the count of items is given, another count is unreadable, and is told how many to type.
    Otherwise the count is tested, and never told. It is taken as given for a list and not for a
    set, unless `count_given` says.

    `follows(earlier)` works this part out from the answers to the parts before it, as the student
    gave them: `lambda earlier: k / (n * earlier[0])`. So a slip is marked once. Each has the type
    of its key (a formula is a function of its symbols), and is the key if the box was left blank.

    Where the answer is a list of coefficients, `terms` says of what: with `["x", "1"]`, the list
    2, -6 may also be typed as `y = 2x - 6`.
    """

    label: str
    answer: Any
    decimals: int = 2
    mistakes: Sequence[Mistake] = ()
    also_right: Sequence[Any] = ()  # other ways to type the answer
    follows: Callable[[Sequence[Any]], Any] | None = None
    terms: Sequence[str] = ()
    count_given: bool | None = None


@dataclass(frozen=True)
class Problem:
    """One pen-and-paper problem. The table's first row is its heading."""

    question: str
    parts: Sequence[Part]
    steps: Sequence[str]
    table: Sequence[Sequence[Any]] = ()
    figure: Callable[[Any], None] | None = None  # draws on the matplotlib Figure that it is given

    def mark(self, typed: Sequence[str]) -> list[Mark]:
        """A result for each part, from what was typed into each box.

        >>> [mark.status for mark in Problem("", [Part("V", 9)] * 3, []).mark(["V = 3²", "8", "?"])]
        ['right', 'wrong', 'unreadable']
        """
        return mark_parts(self.parts, typed, self.context)

    @property
    def context(self) -> str:
        """The question and its table as one text, in which the things to choose from are named."""
        return " ".join([self.question, *(str(cell) for row in self.table for cell in row)])
