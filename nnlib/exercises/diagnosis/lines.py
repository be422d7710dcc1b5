"""The signs by which a line at fault is told from a sound one, whatever edit would mend it."""

import ast
import math
from collections.abc import Iterator
from typing import NamedTuple

from nnlib.exercises.diagnosis.edits import is_remark
from nnlib.exercises.diagnosis.grading import Version
from nnlib.exercises.diagnosis.idioms import phrases_of
from nnlib.exercises.diagnosis.scene import Scene
from nnlib.exercises.diagnosis.search import Search

Signs = dict[str, float]
LineKey = tuple[str, int]  # as `Edit.line` gives it


class Line(NamedTuple):
    """A statement without the block under it, and how its values compare with a right answer's."""

    node: ast.stmt
    parts: list[ast.expr]
    value: object  # what it computes or tests, equal for equal values. None if it was not reached
    is_right: bool  # that value is one of a right answer
    is_named_right: bool | None  # None unless the solution has a variable of the name that it sets
    right_steps: int
    wrong_steps: int
    wrong_names: int  # variables that it reads, and that hold no right value

    @property
    def is_wrong(self) -> bool:
        """Whether it works out a value that no right answer has."""
        return self.value is not None and not self.is_right and self.wrong_steps > 0

    def names(self, context: type) -> set[str]:
        """The variables that it reads or, with `ast.Store`, sets."""
        return {n.id for n in self.parts if isinstance(n, ast.Name) and isinstance(n.ctx, context)}

    def signs(self) -> Signs:
        """Those that its values give."""
        return {
            "has a value": self.value is not None,
            "has a right value": self.is_right,
            "has the value of its namesake": self.is_named_right is True,
            "lacks the value of its namesake": self.is_named_right is False,
            "right steps": min(self.right_steps, 5),
            "wrong steps": min(self.wrong_steps, 5),
            "has right steps only": self.right_steps > 0 == self.wrong_steps,
            "has no steps": self.right_steps == 0 == self.wrong_steps,
            "wrong values read": min(self.wrong_names, 3),
            "makes a wrong value of right ones": self.is_wrong and not self.wrong_names,
        }


def lines_of(scene: Scene) -> dict[LineKey, Line]:
    """The lines of one version of the program, in order."""
    sites = (s for s in scene.all_sites if isinstance(s.node, ast.stmt) and not is_remark(s.node))
    return {
        (site.owner, site.node.lineno): _line(scene, site.node)
        for site in sites
        if not isinstance(site.node, ast.FunctionDef)
    }


def _line(scene: Scene, node: ast.stmt) -> Line:
    heads = [part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr)]
    parts = [part for head in heads for part in ast.walk(head) if isinstance(part, ast.expr)]
    seen = [p for p in parts if scene.seen.history(p) is not None and p not in scene.tools]
    steps = [scene.is_right_step(p) for p in seen if not isinstance(p, ast.Name | ast.Constant)]
    wrong_names = {p.id for p in seen if isinstance(p, ast.Name) and not scene.is_right_step(p)}
    value = scene.seen.history(heads[-1]) if heads else None
    name = getattr(node.targets[0], "id", "") if isinstance(node, ast.Assign) else ""
    namesake = scene.reference.named.get(name)
    return Line(
        node,
        parts,
        value,
        is_right=value in scene.reference.histories,
        is_named_right=None if namesake is None else value in namesake,
        right_steps=steps.count(True),
        wrong_steps=steps.count(False),
        wrong_names=len(wrong_names),
    )


def signs_of_lines(search: Search, cures: list[Version]) -> dict[LineKey, Signs]:
    """For each of the student's lines: its values, the cases that reach it, its cures, its look."""
    lines, reference = lines_of(search.scene(search.start)), search.grader.reference
    known = {
        phrase
        for tree in reference.trees
        for node in ast.walk(tree)
        if isinstance(node, ast.stmt)
        for phrase in phrases_of(node)
    }
    runs = search.grader.watched(search.start.definitions).items()
    reached = [(trial.passed, {node for node, _ in run.seen}) for trial, run in runs]
    found = {}
    for key, line in lines.items():
        phrases = set(phrases_of(line.node))
        strange = {phrase for phrase in phrases - known if phrase.count(" in ") < 2}
        verdicts = [passed for passed, nodes in reached if not nodes.isdisjoint(line.parts)]
        signs = line.signs() | _among_others(key, lines) | _beside_cures(key, cures)
        signs |= {
            "always": 1,
            "size": math.log(1 + len(line.parts)),
            "strange words": min(sum(" " not in phrase for phrase in strange), 4),
            "strange phrases": min(len(strange), 8),
            "no case reaches it": not verdicts,
            "only failing cases reach it": set(verdicts) == {False} and any(p for p, _ in reached),
            "a failing case misses it": verdicts.count(False) < sum(not p for p, _ in reached),
        }
        looks = [*(f"has {p}" for p in phrases), *(f"has strange {p}" for p in strange)]
        looks += [f"cured as {e.kind}" for cure in cures for e in cure.edits if e.line == key]
        found[key] = in_settings(signs, reference.data) | dict.fromkeys(looks, 1)
    return found


def in_settings(signs: Signs, *settings: str) -> Signs:
    """A sign can mean more in one setting than in another, so it has a weight for each too."""
    return signs | {f"{at}: {name}": value for at in settings for name, value in signs.items()}


def _among_others(key: LineKey, lines: dict[LineKey, Line]) -> Signs:
    line = lines[key]
    feeding, fed = ([*_linked(key, lines, later)] for later in (False, True))
    return {
        "length of the program": math.log(len(lines)),
        "comes last": key == [*lines][-1],
        "is fed by a wrong line": any(other.is_wrong for other in feeding),
        "is the first to go wrong": line.is_wrong and all(other.is_right for other in feeding),
        "feeds a right line": any(other.is_right for other in fed),
        "feeds nothing": bool(line.names(ast.Store)) and not fed,
    }


def _linked(key: LineKey, lines: dict[LineKey, Line], later: bool) -> Iterator[Line]:
    """The earlier lines that set what this one reads, or the `later` that read what it sets."""
    own, theirs = (ast.Store, ast.Load) if later else (ast.Load, ast.Store)
    names = lines[key].names(own)
    for other, line in lines.items():
        if other != key and (other > key) == later and names & line.names(theirs):
            yield line


def _beside_cures(key: LineKey, cures: list[Version]) -> Signs:
    own = [cure for cure in cures if any(edit.line == key for edit in cure.edits)]
    least = min((cure.cost for cure in own), default=math.inf)
    costs = (edit.cost for cure in own for edit in cure.edits if edit.line == key)
    return {
        "a cure changes it": bool(own),
        "share of cures that change it": len(own) / len(cures),
        "odds of its cheapest cure": math.exp(min(cure.cost for cure in cures) - least),
        "cost of its cheapest edit": min([4, *costs]),
    }
