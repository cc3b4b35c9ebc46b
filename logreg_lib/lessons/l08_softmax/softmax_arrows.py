"""Lesson 08: an arrow for each class, where only the differences between arrows matter."""

from collections.abc import Sequence

import sympy as sp

from logreg_lib import datasets
from logreg_lib import scene as sc
from logreg_lib.algebra import mean
from logreg_lib.arrays import standardised
from logreg_lib.lessons.widget_parts import point_handle, x1, x2, y
from logreg_lib.scene import U, V
from logreg_lib.scene.marks import Colour

NAMES = ("Adélie", "Chinstrap", "Gentoo")
COLOURS: tuple[Colour, ...] = ("blue", "orange", "green")
ARROWS = [
    sp.symbols(f"{name}_w1 {name}_w2", real=True) for name in ("adelie", "chinstrap", "gentoo")
]
MEET = sp.symbols("meet_x1 meet_x2", real=True)
PROBE = sp.symbols("probe_x1 probe_x2", real=True)


def softmax_arrows() -> sc.Description:
    """Three penguin species on standardised bill and flipper length.

    A class's weights are traits such as `adelie_w1` and `adelie_w2`. Its intercept is whatever
    makes its score 0 at (`meet_x1`, `meet_x2`). The probe is at (`probe_x1`, `probe_x2`).
    """
    X, species = datasets.penguin_species("bill_length_mm", "flipper_length_mm")
    X = standardised(X)
    scores, here, probed = _scores(x1, x2), _scores(U, V), softmax(_scores(*PROBE))
    pairs = [(0, 1, 2), (1, 2, 0), (2, 0, 1)]

    regions = sc.Panel(
        "The regions",
        sc.Axis("bill length (standardised)", -3, 3),
        sc.Axis("flipper length (standardised)", -3, 3),
        shape="equal",
        marks=[
            sc.Shading(softmax(here)),
            sc.Points(x1, x2, y, NAMES),
            *(sc.Line(here[j] - here[k], here[j] - here[other], width=2) for j, k, other in pairs),
            sc.Text("", *PROBE, value=sp.Max(*probed, evaluate=False), digits=2, lift=1.6),
            point_handle("where the regions meet", *MEET),
            point_handle("the probe", *PROBE, letter="?", colour="red"),
        ],
    )
    own = sc.either(y < 1, scores[0], sc.either(y < 2, scores[1], scores[2]))
    predicted = sc.either(
        sp.And(scores[0] >= scores[1], scores[0] >= scores[2]),
        0,
        sc.either(scores[1] >= scores[2], 1, 2),
    )
    accuracy = mean(sc.either(sp.Eq(predicted - y, 0, evaluate=False), 1, 0))
    top = sp.Max(*scores, evaluate=False)
    loss = mean(top - own + sp.log(sum(sp.exp(score - top) for score in scores)))
    starts = [(-2.2, 1.4), (0.6, -2.6), (3.4, 2.8)]
    return sc.Description(
        "Three classes, three arrows",
        parameters={
            **{
                s: value
                for arrow, start in zip(ARROWS, starts, strict=True)
                for s, value in zip(arrow, start, strict=True)
            },
            **dict(zip((*MEET, *PROBE), (0.5, -1.1, 0.05, -0.35), strict=True)),
        },
        data={x1: X[:, 0], x2: X[:, 1], y: species},
        panels=[regions, _arrows()],
        readouts=[
            sc.Readout("accuracy", accuracy, digits=1, percent=True),
            sc.Readout("loss", loss),
            *(sc.Readout(f"P({name}) at ?", p) for name, p in zip(NAMES, probed, strict=True)),
        ],
        notices=[
            sc.Notice(
                "The arrows are all the same, so every class gets 1/3 everywhere.",
                sp.Eq(
                    sum(
                        (a - b) ** 2
                        for arrow in ARROWS[1:]
                        for a, b in zip(arrow, ARROWS[0], strict=True)
                    ),
                    0,
                ),
            )
        ],
        task=sc.Task(
            "Drag the arrows, and move the meeting point, until the accuracy reaches 93%.",
            accuracy >= 0.93,
        ),
    )


def _scores(across: sp.Expr, up: sp.Expr) -> list[sp.Expr]:
    return [first * (across - MEET[0]) + second * (up - MEET[1]) for first, second in ARROWS]


def softmax(scores: Sequence[sp.Expr]) -> list[sp.Expr]:
    top = sp.Max(*scores, evaluate=False)
    shares = [sp.exp(score - top) for score in scores]
    return [share / sum(shares) for share in shares]


def _arrows() -> sc.Panel:
    middle = [sum(arrow[k] for arrow in ARROWS) / 3 for k in (0, 1)]
    together = {
        arrow[k]: arrow[k] + place - middle[k] for arrow in ARROWS for k, place in enumerate((U, V))
    }
    marks: list[sc.Mark] = [
        sc.Segments(
            *ARROWS[k - 1],
            *ARROWS[k],
            colour="grey",
            width=1,
            dashed=True,
            name="" if k else "differences",
        )
        for k in range(3)
    ]
    for name, colour, arrow in zip(NAMES, COLOURS, ARROWS, strict=True):
        marks += [
            sc.Segments(0, 0, *arrow, colour=colour, arrow=True, gap=11, width=3),
            point_handle(f"{name}'s weights", *arrow, colour=colour, letter=name[0]),
        ]
    marks.append(sc.Handle("all three arrows", middle[0], middle[1], together, letter="+"))
    return sc.Panel(
        "The weights: drag + to move all three",
        sc.Axis("weight of bill length", -6, 6),
        sc.Axis("weight of flipper length", -6, 6),
        marks,
        shape="equal",
    )
