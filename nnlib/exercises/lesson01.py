"""The exercises of lesson 01, the kNN classifier: its two questions, and the order of all."""

from nnlib.exercises.lesson01_classifier import CLASSIFIER, LEAVE_ONE_OUT
from nnlib.exercises.lesson01_steps import DISTANCES, NEAREST, VOTE
from nnlib.exercises.records import Choice, Mistake, Number

EXTREMES = Number(
    id="1.6",
    title="The two extremes",
    solution=(0.0, 0.25, 1.0),
    decimals=2,
    why="With k = 1 each stored sample finds itself. With k = n everyone votes, A always wins, and "
    "the 50 others are wrong: that is the majority baseline. In the last table, the sample left "
    "out leaves 99 of its own class against 100, so it always loses.",
    hints=[
        "For the training error the query is still in the table. Who is its nearest neighbour? "
        "And who votes when k = n?",
        "In part 3, leave out one sample of class A, and count the votes of the 199 that remain.",
    ],
    mistakes=[
        Mistake(
            (0, 0.25, 0.5),
            "Parts 1 and 2 are right. In part 3 the vote is not a tie: the query itself is missing "
            "from its class. Count the 199 votes.",
        ),
        Mistake(
            (0, 0.25, 0),
            "Parts 1 and 2 are right. In part 3 the query's own class is one vote short. Who wins?",
        ),
        Mistake((0, 0.75, 1), "In part 2 that is the accuracy. The error counts the others."),
        Mistake(
            (0, 0.75, 0.5), "Part 2 asks for the error, not the accuracy. Then recount part 3."
        ),
        Mistake((1, 0.75, 0), "Those are the accuracies. The error is one minus the accuracy."),
        Mistake(
            (0, 0, 1),
            "In part 2 a sample's own vote is one of 200. Which class wins, and for whom is that "
            "wrong?",
        ),
        Mistake(
            (0, 0.25, 0.99),
            "In part 3, count the samples that get a wrong label, not the votes. Does any sample "
            "get the right one?",
        ),
        Mistake((0, 25, 100), "Those are percentages. Give shares between 0 and 1."),
    ],
    also_right=[[0, 50 / 200, 1]],
)

DIP = Choice(
    id="1.7",
    title="The dip at k = 2",
    letters="abcd",
    solution="c",
    why="If the two agree, the answer is that of k = 1. If they disagree the vote is tied, and "
    '`ties="first"` takes the lower digit. That throws away which of them is nearer, and the '
    "nearer one is right more often. A third neighbour usually breaks the tie.",
    hints=[
        "There are two cases: the two neighbours agree, or they do not. In which can the answer "
        "differ from that of k = 1?",
        "One vote each is a tie. Look at the `ties=` in the cell that made the table.",
    ],
    mistakes=[
        Mistake("a", "It is k = 1 that follows the noise most closely, and it does best here."),
        Mistake("b", "Then k = 3 would smooth more and be worse still. But k = 3 is better."),
        Mistake("d", "One vote cannot outvote one vote. What happens when it is one against one?"),
    ],
)

EXERCISES = [DISTANCES, NEAREST, VOTE, CLASSIFIER, LEAVE_ONE_OUT, EXTREMES, DIP]
