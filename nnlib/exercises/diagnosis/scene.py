"""All that is known about one version of the student's program when edits are thought up."""

import ast
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from functools import cached_property
from typing import Any

from nnlib.exercises.diagnosis.bench import MOST_SEEN, Bench, steps_for
from nnlib.exercises.diagnosis.edits import Site, is_print, names_in, parameters_of, statement_of
from nnlib.exercises.diagnosis.observing import SEQUENCES, Observation, is_tool, sort_of
from nnlib.exercises.diagnosis.reference import Reference
from nnlib.exercises.running.program import Definitions
from nnlib.exercises.trials import Trial


class Scene:
    """The definitions, the values that they compute on the failing `probes`, and the reference."""

    def __init__(
        self, bench: Bench, definitions: Definitions, probes: list[Trial], reference: Reference
    ) -> None:
        self.bench, self.program, self.definitions = bench, bench.program, definitions
        self.probes, self.reference = probes, reference
        call = bench.load(definitions, closely=True)
        self.runs = [call(probe.case, steps_for(probe)) for probe in probes]
        self.seen = Observation(self.runs)
        self.suspects = {n: tree for n, tree in definitions.items() if n not in self.program.proven}
        self.all_sites = [
            s for name, tree in self.suspects.items() for s in Site(name, tree).walk()
        ]
        self.pieces: dict[tuple[str, str], list[Any]] = {}  # as `pieces_for` has cut them
        self._visible: dict[ast.AST, list[str]] = {}
        self._sorts: dict[tuple[str, str], set[str]] = {}

    @cached_property
    def statements(self) -> list[Site]:
        """The statements that were begun on some probe. To change another could cure nothing."""
        return [s for s in self.all_sites if isinstance(s.node, ast.stmt) and self._was_begun(s)]

    @cached_property
    def expressions(self) -> list[Site]:
        """The expressions of those statements, but for what is only printed."""
        live = {site.node for site in self.statements}
        return [
            site
            for site in self.all_sites
            if isinstance(site.node, ast.expr) and statement_of(site).node in live
            if site.node not in self.tools
        ]

    @cached_property
    def counters(self) -> set[str]:
        """The variables of all `for` loops."""
        return set(loop_variables(self.all_sites))

    @cached_property
    def tools(self) -> set[ast.AST]:
        """The modules, and things like `np.c_` that only take an index. Neither is a value."""
        return {node for node, values in self.seen.values.items() if is_tool(values[0])}

    @cached_property
    def gives_none(self) -> bool:
        """Whether it ends on some probe with no result, or a helper's lack of one is used."""
        acts = {site.node.value for site in self.all_sites if isinstance(site.node, ast.Expr)}
        used = (n for n in self.seen.values if isinstance(n, ast.Call) and n not in acts)
        return any(run.value is None and not run.error for run in self.runs) or any(
            "none" in self.seen.sorts(call) for call in used if isinstance(call.func, ast.Name)
        )

    def raises(self, error: type) -> bool:
        """Whether it ends on some probe with an error of this type."""
        return any(isinstance(run.error, error) for run in self.runs)

    def _was_begun(self, site: Site) -> bool:
        match site.node:
            case ast.Expr(ast.Constant()) | ast.FunctionDef():
                return False
            case statement if is_print(statement):
                return False
        if any(len(run.seen) == MOST_SEEN for run in self.runs):
            return True
        inner = [node for node in ast.walk(site.node) if isinstance(node, ast.expr)]
        unknown = self.raises(NameError)
        return unknown or not inner or any(node in self.seen.values for node in inner)

    @cached_property
    def held(self) -> dict[tuple[str, str], list[ast.AST]]:
        """For each function and variable, the expressions that gave or read its value."""
        held: dict[tuple[str, str], list[ast.AST]] = defaultdict(list)
        for site in self.all_sites:
            match site.node:
                case ast.Name(name, ast.Load()):
                    held[site.owner, name].append(site.node)
                case ast.Assign([ast.Name(name)], value):
                    held[site.owner, name].append(value)
        return held

    def sorts_of(self, owner: str, name: str) -> set[str]:
        """The sorts of value that a variable was seen to hold."""
        if (owner, name) not in self._sorts:
            self._sorts[owner, name] = self._sorts_of(owner, name)
        return self._sorts[owner, name]

    def _sorts_of(self, owner: str, name: str) -> set[str]:
        sorts = {
            sort for node in self.held.get((owner, name), ()) for sort in self.seen.sorts(node)
        }
        if owner == self.program.name:
            pairs = zip(parameters_of(self.definitions[owner]), self.probes[0].case, strict=False)
            sorts |= {sort_of(value) for parameter, value in pairs if parameter == name}
        return sorts

    def visible(self, site: Site) -> list[str]:
        """The student's variables that are likely to be set when this site is reached."""
        if site.node not in self._visible:
            self._visible[site.node] = self._visible_at(site)
        return self._visible[site.node]

    def _visible_at(self, site: Site) -> list[str]:
        names, line = [], statement_of(site).node.lineno
        for outer in site.ancestors():
            if isinstance(outer.node, ast.FunctionDef | ast.Lambda):
                names += parameters_of(outer.node)
            for generator in getattr(outer.node, "generators", ()):
                names += names_in(generator.target, ast.Store)
        names += [name for name, first in self._first_set[site.owner].items() if first < line]
        return list(dict.fromkeys(names))

    @cached_property
    def _first_set(self) -> dict[str, dict[str, int]]:
        lines: dict[str, dict[str, int]] = {owner: {} for owner in self.definitions}
        for site in self.all_sites:
            is_set = isinstance(site.node, ast.Name) and isinstance(site.node.ctx, ast.Store)
            if is_set and not any(isinstance(s.node, ast.comprehension) for s in site.ancestors()):
                lines[site.owner].setdefault(site.node.id, site.node.lineno)
        return lines

    def variables(self, site: Site, sorts: set[str]) -> list[str]:
        """The visible variables that may hold one of these sorts."""
        found = ((name, self.sorts_of(site.owner, name)) for name in self.visible(site))
        return [name for name, own in found if not own or own & sorts]

    def sizes(self, site: Site) -> Iterator[str]:
        """The source of each length that could be meant here."""
        for name in self.visible(site):
            if self.sorts_of(site.owner, name) & (SEQUENCES | {"text"}):
                yield f"len({name})"
                nodes = self.held.get((site.owner, name), ())
                values: list[Any] = [v for n in nodes for v in self.seen.values.get(n, ())[:1]]
                if not values or getattr(values[0], "ndim", 1) == 2:
                    yield f"{name}.shape[1]"

    def is_right_step(self, node: ast.AST) -> bool:
        """Whether the expression gives what some step of a right answer gives, on every probe."""
        history: Hashable = self.seen.history(node)
        return history is not None and history in self.reference.histories


def loop_variables(sites: Iterable[Site]) -> list[str]:
    """Of the `for` loops among these sites."""
    return names_in([s.node.target for s in sites if isinstance(s.node, ast.For)], ast.Store)


def is_read(site: Site) -> bool:
    """Whether the expression stands for a value, rather than for a place or a thing to call."""
    node = site.node
    is_loaded = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
    is_index = isinstance(node, ast.Slice) or (
        site.field == "slice" and isinstance(node, ast.Tuple)
    )
    return is_loaded and site.field != "func" and not is_index and not isinstance(node, ast.Starred)
