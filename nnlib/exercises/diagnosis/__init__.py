"""Finds why a function is wrong, and at which of the student's lines.

`explaining` weighs the evidence. The strongest is a repair: `search` tries small `edits` of the
student's code on a `bench` until one passes every case. The `edit_*` modules think them up, a
`switchboard` runs them, `bypass` refuses the repairs that cheat, and `blame` chooses one by its
`signs` and its `waste`. The student is told the place and the kind of the edit, never its result.
"""

from nnlib.exercises.diagnosis.explaining import explain
from nnlib.exercises.diagnosis.finding import Finding
from nnlib.exercises.diagnosis.plain_checks import changed_argument

__all__ = ["Finding", "changed_argument", "explain"]
