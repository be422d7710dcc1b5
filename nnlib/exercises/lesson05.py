"""The exercises of lesson 05, the window method. Those that ask for code lie beside this file."""

from nnlib.exercises.lesson05_estimate import ESTIMATE, LEAVE_ONE_OUT
from nnlib.exercises.lesson05_windows import GAUSSIAN, HYPERCUBE
from nnlib.exercises.records import Choice, Mistake, Number

COUNTING = Number(
    id="5.1",
    title="A density from a count",
    solution=(0.3, 0.003, 1.5),
    decimals=3,
    why="The square holds a share of 15/200 on 0.25 cm², or on 25 mm². The cube holds 6/500 in a "
    "volume of 0.008. A density depends on the units, and nothing keeps it below 1.",
    hints=[
        "Each time, find the share k/n first, and then the volume V.",
        "The volume of a square is its area: edge². That of a cube is edge³.",
        "In part 2 the same 15 samples lie in a square whose edge is 5 mm.",
    ],
    mistakes=[
        Mistake(
            (0.15, 0.015, 0.06),
            "You divided by the edge. Divide by the volume: edge² for a square, edge³ for a cube.",
        ),
        Mistake(
            (0.075, 0.075, 0.012),
            "These are the shares k/n, which are probabilities. Divide each by its volume.",
        ),
        Mistake((60, 0.6, 750), "These are the counts per volume, k/V. Divide by n too."),
        Mistake(
            (0.3, 0.03, 1.5),
            "Parts 1 and 3 are right. In part 2 both sides of the square change their unit.",
        ),
        Mistake(
            (0.3, 0.3, 1.5),
            "Parts 1 and 3 are right. In part 2 the share stays, but the number V does not.",
        ),
        Mistake(
            (0.3, 30, 1.5),
            "Parts 1 and 3 are right. A square millimetre is smaller, so it holds less.",
        ),
        Mistake((0.3, 0.003, 0.3), "Parts 1 and 2 are right. The cube has three dimensions."),
        Mistake((0.3, 0.003, 1), "Parts 1 and 2 are right. A density may be larger than 1."),
        Mistake(
            (0.15, 0.0015, 0.06),
            "The change of unit is right, but in parts 1 and 3 you divided by the edge. The "
            "volume is edge² for a square, and edge³ for a cube.",
        ),
        Mistake(
            (0.075, 0.00075, 0.1875),
            "You doubled the edge, as if it were a radius. It is the whole side.",
        ),
        Mistake(
            (0.3, 3, 1.5),
            "Parts 1 and 3 are right. In part 2 the edge is 5 mm. Work out V from that.",
        ),
    ],
    also_right=[[15 / 200 / 0.5**2, 15 / 200 / 5**2, 6 / 500 / 0.2**3]],
)

SCHEDULES = Choice(
    id="5.5",
    title="How fast may the window shrink?",
    letters="abcde",
    solution="bd",
    why="With V = h², nV is n^(2/3) for (b) and √n for (d): both grow while V shrinks. For "
    "h = 1/√n it stays at 1, so the rule that works on a line fails in the plane.",
    hints=[
        "There are two conditions, and both are about the volume. What is V for d = 2?",
        "For each option write V = h² and nV as powers of n. V must go to 0, and nV to infinity.",
    ],
    mistakes=[
        Mistake("a", "Under (a) the window never shrinks, so the blur stays however large n is."),
        Mistake("b", "One is missing. Shrinking slowly is allowed, as long as V does go to 0."),
        Mistake(
            "c",
            "(c) works for d = 1. Here V = h² = 1/n, so nV stays at 1: the window never holds more "
            "samples, and the noise stays.",
        ),
        Mistake("d", "One is missing. Which h gives V = 1/√n when d = 2?"),
        Mistake("e", "Under (e), nV = 1/n goes to 0: nearly every window ends up empty."),
    ],
)

ROUNDING = Choice(
    id="5.7",
    title="Rounded, yet no needles",
    letters="abcd",
    solution="b",
    why="As h shrinks, a value with a copy gains about ln(1/h). A value without one is scored from "
    "a neighbour at some distance D, and loses D²/(2h²), which grows far faster. So a single "
    "lonely value pulls the whole sum down to −∞.",
    hints=[
        "Take one term of the sum, and let h go to 0. Do it for a value that has a copy, and for "
        "one that has none.",
        "The logarithm of a Gaussian window at distance D is −D²/(2h²) − ln h − a constant. Which "
        "part wins when D = 0, and which when D = 1?",
    ],
    mistakes=[
        Mistake(
            "a",
            "At h = 0.03 the window is already far narrower than a minute, and the score falls "
            "fast. Something must be losing. Does every wait have a copy?",
        ),
        Mistake("c", "One copy is enough: it puts a needle of height about 1/h under its twin."),
        Mistake(
            "d",
            "A sample is left out by its row number in both cases, so its copies stay.",
        ),
    ],
)

EXERCISES = [COUNTING, HYPERCUBE, GAUSSIAN, ESTIMATE, SCHEDULES, LEAVE_ONE_OUT, ROUNDING]
