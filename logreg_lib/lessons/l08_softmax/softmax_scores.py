"""Lesson 08: three scores to drag, and the probabilities that softmax makes of them."""

import sympy as sp

from logreg_lib import scene as sc
from logreg_lib.lessons.l08_softmax.softmax_arrows import COLOURS, NAMES, softmax
from logreg_lib.scene import V

SCORES = sp.symbols("z1 z2 z3", real=True)


def softmax_scores() -> sc.Description:
    """One penguin's scores for Adélie, Chinstrap and Gentoo. Traits: `z1`, `z2` and `z3`."""
    z1, z2, z3 = SCORES
    probabilities, middle = softmax(SCORES), sum(SCORES) / 3

    levels: list[sc.Mark] = [
        sc.Segments(-0.5, middle, 3, middle, colour="grey", dashed=True, width=1)
    ]
    bars: list[sc.Mark] = []
    for k, (z, p) in enumerate(zip(SCORES, probabilities, strict=True)):
        levels += [
            sc.Bars(k, z, label=k, width=0.12),
            sc.Text("", k + 0.2, z, value=z, digits=1, align="left"),
            sc.Handle(f"{NAMES[k]}'s score", k, z, {z: V}, colour=COLOURS[k], letter=NAMES[k][0]),
        ]
        bars += [
            sc.Bars(k, p, label=k, width=0.6),
            sc.Text("", k, p, value=p, digits=3, lift=0.7),
        ]
    together = {z: z + V - middle for z in SCORES}
    levels.append(sc.Handle("all three scores", 3, middle, together, letter="+"))

    return sc.Description(
        "From scores to probabilities",
        parameters={z1: 2, z2: 1, z3: -1},
        panels=[
            sc.Panel(
                "The scores: drag + to move all three",
                sc.Axis("species", -0.5, 3.4, [0, 1, 2], NAMES),
                sc.Axis("score z", -5, 5),
                levels,
                shape=0.85,
            ),
            sc.Panel(
                "The probabilities, by softmax",
                sc.Axis("species", -0.6, 2.6, [0, 1, 2], NAMES),
                sc.Axis("probability p", 0, 1.1, [0, 0.25, 0.5, 0.75, 1]),
                bars,
                shape=0.85,
            ),
        ],
        readouts=[
            sc.Readout("score A − score C", z1 - z2, 2),
            sc.Readout("score C − score G", z2 - z3, 2),
            sc.Readout("the sum S", sum(sp.exp(z) for z in SCORES), 2),
        ],
        task=sc.Task(
            "Give Chinstrap a probability above 0.8. Then keep it there, with every score below 0.",
            sp.And(probabilities[1] > 0.8, *(z < 0 for z in SCORES)),
        ),
    )
