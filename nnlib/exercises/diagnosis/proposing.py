"""Thinks up the edits of a version, a tier of cost at a time, and remembers them."""

import ast

from nnlib.exercises.diagnosis.bench import Bench
from nnlib.exercises.diagnosis.edit_bookkeeping import bookkeeping_edits
from nnlib.exercises.diagnosis.edit_borrowing import REWRITE, adding_edits, replacing_edits
from nnlib.exercises.diagnosis.edit_calls import call_edits
from nnlib.exercises.diagnosis.edit_conditions import condition_edits
from nnlib.exercises.diagnosis.edit_evident import evident_edits
from nnlib.exercises.diagnosis.edit_formulas import formula_edits
from nnlib.exercises.diagnosis.edit_missing import missing_edits
from nnlib.exercises.diagnosis.edit_moves import moving_edits
from nnlib.exercises.diagnosis.edit_statements import statement_edits
from nnlib.exercises.diagnosis.edit_traps import trap_edits
from nnlib.exercises.diagnosis.edit_values import value_edits
from nnlib.exercises.diagnosis.edits import EARLY, PLAIN, Edit
from nnlib.exercises.diagnosis.grading import Grader, Version
from nnlib.exercises.diagnosis.scene import Scene
from nnlib.exercises.diagnosis.switchboard import Switchboard

TIERS = ((0, EARLY), (EARLY, 2.0), (2.0, REWRITE), (REWRITE, 99))

_MAKERS = [evident_edits, trap_edits, formula_edits, value_edits, call_edits, missing_edits]
_MAKERS += [statement_edits, moving_edits, bookkeeping_edits, condition_edits]
_MAKERS += [adding_edits, replacing_edits]
# To make edits takes time, so those that are never cheap wait for their tier.
_FIRST_TIER = {adding_edits: 1, condition_edits: 2, replacing_edits: 2}
_ENDS_A_LOOP = ("outside-the-loop", "wrong-indent", "endless-loop", "wrong-at-equality")
_WORK_AN_EDIT = 40


class Proposals:
    """The edits that could be made to one version. `scene` is what it computes on the probes."""

    def __init__(self, bench: Bench, grader: Grader, version: Version) -> None:
        self.scene = Scene(bench, version.definitions, grader.probes, grader.reference)
        self._bench, self._version = bench, version
        picks = (s.node for s in self.scene.expressions if isinstance(s.node, ast.Subscript))
        self._indexed = self.scene.tools.intersection(pick.value for pick in picks)
        self._made: dict[object, list[Edit]] = {}
        self._boards: dict[int, Switchboard] = {}

    def edits(self, tier: int) -> list[Edit]:
        """Those of one tier, the cheapest first."""
        for maker in _MAKERS:
            if maker not in self._made and tier >= _FIRST_TIER.get(maker, 0):
                edits = filter(self._keeps_tools_indexed, maker(self.scene))
                self._made[maker] = list(map(self._weighed, edits))
                self._bench.work += _WORK_AN_EDIT * len(self._made[maker])
        low, high = TIERS[tier]
        in_tier = (edit for each in self._made.values() for edit in each if low <= edit.cost < high)
        return sorted((e for e in in_tier if not self._undoes(e)), key=lambda edit: edit.cost)

    def board(self, tier: int) -> Switchboard:
        """The same edits, ready to run."""
        if tier not in self._boards:
            edits = self.edits(tier)
            self._boards[tier] = Switchboard(self._bench, self._version.definitions, edits)
        return self._boards[tier]

    def _keeps_tools_indexed(self, edit: Edit) -> bool:
        """Whether it leaves `np.c_` and its like their index. Without, NumPy may read for ever."""
        if not self._indexed or not isinstance(edit.new, ast.expr):
            return True
        nodes = list(ast.walk(edit.new))
        indexed = (node.value for node in nodes if isinstance(node, ast.Subscript))
        return self._indexed.intersection(nodes) <= set(indexed)

    def _undoes(self, edit: Edit) -> bool:
        """Whether it works over a spot that was changed before, which no person would need to."""
        earlier = [other for other in self._version.edits if other.spot == edit.spot]
        is_move = isinstance(edit.blamed, ast.stmt) and edit.cost > PLAIN
        return len(earlier) > 1 or any(is_move or other.kind == edit.kind for other in earlier)

    def _weighed(self, edit: Edit) -> Edit:
        """The edit, at the cost that it has here. Inside a right value, it is less likely."""
        if edit.kind in _ENDS_A_LOOP and self.scene.probes[-1].got.halted:
            return edit._replace(cost=min(edit.cost, 0.8))  # each endless version is dear to try
        outer = (site.node for site in edit.site.ancestors() if isinstance(site.node, ast.expr))
        if EARLY <= edit.cost < REWRITE - 0.7 and any(map(self.scene.is_right_step, outer)):
            return edit._replace(cost=edit.cost + 0.7)
        return edit
