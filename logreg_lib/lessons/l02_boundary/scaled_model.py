"""Lesson 02: multiplying every parameter changes the probabilities, and no predicted label."""

import math

import sympy as sp

from logreg_lib import datasets
from logreg_lib import scene as sc
from logreg_lib.algebra import sigmoid
from logreg_lib.lessons.l02_boundary.weight_arrow import CENTRE
from logreg_lib.lessons.widget_parts import accuracy, x1, x2, y
from logreg_lib.scene import U, V

factor = sp.Symbol("factor", real=True)
STRANGER = (45 - CENTRE[0], 190 - CENTRE[1])
FACTORS = [0.1, 0.3, 1, 3, 10]
LOGIT = math.log(9)  # the score at which p = 0.9
HANDLE_HEIGHT = -17  # below most of the penguins


def _score(bill: sp.Expr | float, flipper: sp.Expr | float) -> sp.Expr:
    """The lesson's model, before it is multiplied."""
    return 1.2 * bill - 0.2 * flipper + sp.Float(0.3)


def scaled_model() -> sc.Description:
    """Multiply both weights and the intercept of lesson 02's model by the trait `factor`."""
    species = ["Adelie", "Chinstrap"]
    X, labels = datasets.penguin_species("bill_length_mm", "flipper_length_mm", species=species)
    here, right = factor * _score(U, V), accuracy(factor * _score(x1, x2))
    chance = sigmoid(factor * _score(*STRANGER))
    least, most = FACTORS[0], FACTORS[-1]

    on_contour = (LOGIT / factor - _score(0, HANDLE_HEIGHT)) / 1.2
    dragged = LOGIT / sc.clamp(_score(U, HANDLE_HEIGHT), LOGIT / most, LOGIT / least)
    from_above = sc.Panel(
        "The boundary stays where it is",
        sc.Axis("x₁: bill length − 44 mm", -16, 16),
        sc.Axis("x₂: flipper length − 192 mm", -22, 22),
        [
            sc.Shading([sigmoid(-here), sigmoid(here)]),
            sc.Points(x1, x2, y, ("Adélie", "Chinstrap")),
            sc.Line(here + LOGIT, width=1, dashed=True),
            sc.Line(here - LOGIT, width=1, dashed=True, name="p = 0.1 and 0.9"),
            sc.Line(here),
            sc.Dot(*STRANGER, radius=6, colour="red"),
            sc.Handle("the contour at 0.9", on_contour, HANDLE_HEIGHT, {factor: dragged}),
        ],
        shape=0.85,
    )
    by_factor = sc.Panel(
        "Only the probabilities change",
        sc.Axis(
            "factor that multiplies w and b",
            -1.06,
            1.06,
            [math.log10(each) for each in FACTORS],
            [f"× {each}" for each in FACTORS],
        ),
        sc.Axis("probability or accuracy", 0.48, 1.04),
        [
            sc.Segments(-1.06, right, 1.06, right, colour="green", name="accuracy"),
            sc.Curve(chance.subs(factor, 10**U), colour="red", name="the stranger's probability"),
            sc.Handle(
                "the factor",
                sp.log(factor) / math.log(10),
                chance,
                {factor: sc.clamp(10**U, least, most)},
                colour="red",
                reach="jump",
            ),
        ],
        shape=0.85,
    )
    return sc.Description(
        "One boundary, many models",
        parameters={factor: 1},
        data={x1: X[:, 0] - CENTRE[0], x2: X[:, 1] - CENTRE[1], y: labels},
        panels=[from_above, by_factor],
        readouts=[
            sc.Readout("factor", factor, 2),
            sc.Readout("stranger's score", factor * _score(*STRANGER), 2),
            sc.Readout("its probability", chance, 4),
            sc.Readout("accuracy", right, digits=1, percent=True),
        ],
        task=sc.Task(
            "Raise the stranger's probability above 0.999, and watch the accuracy.", chance > 0.999
        ),
    )
