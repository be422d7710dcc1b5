"""What each way of diagnosing comes back with."""

from collections.abc import Sequence
from dataclasses import dataclass

from nnlib.exercises.running.program import Place
from nnlib.exercises.trials import Trial


@dataclass(frozen=True)
class Finding:
    """A cause, in words for the student. An empty `kind` says that none was found."""

    kind: str
    message: str
    places: Sequence[Place] = ()
    trial: Trial | None = None  # the case that shows it, if the smallest failing one does not
    repaired: str | None = None
    is_sure: bool = True  # False for a repair that may have gone round the slip
