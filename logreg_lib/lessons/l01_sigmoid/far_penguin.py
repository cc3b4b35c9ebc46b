"""Lesson 01: one far example moves the least-squares cut-off, and leaves the logistic one."""

import numpy as np
import sympy as sp

from logreg_lib import datasets
from logreg_lib import scene as sc
from logreg_lib.algebra import mean, sigmoid, softplus
from logreg_lib.lessons.widget_parts import SEXES, b, cost, w, x, y
from logreg_lib.scene import U

giant = sp.Symbol("giant", real=True)
CENTRE = 3.7  # kg. The score measures mass from here, so that Newton's method can start at b = 0
LIGHTEST, HEAVIEST = 4.5, 31


def far_penguin() -> sc.Description:
    """Fit a line and a sigmoid to Adélie penguins and one more male, of `giant` kg."""
    grams, male = datasets.penguin_sex("body_mass_g", species=["Adelie"])
    mass = grams[:, 0] / 1000
    old_slope, old_intercept = np.polyfit(mass, male, deg=1)
    old_cut = (0.5 - old_intercept) / old_slope

    # Least squares has a closed form. The giant is one more row, with y = 1.
    share = 1 / (len(mass) + 1)
    mean_x, mean_y, mean_xx, mean_xy = (
        (1 - share) * mean(term) + share * term.subs({x: giant, y: 1})
        for term in (x, y, x**2, x * y)
    )
    slope = (mean_xy - mean_x * mean_y) / (mean_xx - mean_x**2)
    line = slope * (U - mean_x) + mean_y

    def score(at: sp.Expr) -> sp.Expr:
        return w * (at - CENTRE) + b

    costs = sc.total(cost(score(x))) + softplus(-score(giant))
    line_cut, curve_cut = mean_x + (0.5 - mean_y) / slope, CENTRE - b / w
    changed = sc.total(sc.either((x - old_cut) * (x - line_cut) < 0, 1, 0))

    everyone = sc.Panel(
        "The penguins and the giant",
        sc.Axis("body mass (kg)", 1.5, 32),
        sc.Axis("prediction", -0.2, 1.6, [0, 0.5, 1, 1.5]),
        [
            sc.Points(x, y, y, SEXES),
            sc.Curve(old_slope * U + old_intercept, colour="grey", width=1.5, dashed=True),
            sc.Curve(sigmoid(score(U)), colour="green"),
            sc.Curve(line, colour="red"),
            sc.Text("the giant", giant - 1, 1, lift=-1.5),
            sc.Handle(
                "the giant",
                giant,
                1,
                {giant: sc.clamp(U, LIGHTEST, HEAVIEST)},
                colour="orange",
                reach="jump",
            ),
        ],
    )
    close_up = sc.Panel(
        "Close up: where each crosses one half",
        sc.Axis("body mass (kg)", 3.4, 4.1),
        sc.Axis("prediction", -0.08, 1.08, [0, 0.5, 1]),
        [
            sc.Curve(
                old_slope * U + old_intercept,
                colour="grey",
                width=1.5,
                dashed=True,
                name="line without the giant",
            ),
            sc.Line(U - curve_cut, colour="green", width=1, dashed=True),
            sc.Line(U - line_cut, colour="red", width=1, dashed=True),
            sc.Curve(line, colour="red", name="least squares"),
            sc.Curve(sigmoid(score(U)), colour="green", name="logistic"),
            sc.Points(x, y, y),
            sc.Dot(old_cut, 0.5, radius=3.5, colour="grey"),
            sc.Dot(curve_cut, 0.5, colour="green"),
            sc.Dot(line_cut, 0.5, colour="red"),
        ],
    )
    return sc.Description(
        "One far penguin",
        parameters={giant: 30},
        data={x: mass, y: male},
        descents=[sc.Descent(costs, {w: 5, b: 0}, 1, steps=6, newton=True)],
        panels=[everyone, close_up],
        readouts=[
            sc.Readout("giant's mass (kg)", giant, 1),
            sc.Readout("line's cut-off (kg)", line_cut, 2),
            sc.Readout("logistic cut-off (kg)", curve_cut, 2),
            sc.Readout("predictions changed", changed, 0),
        ],
        task=sc.Task(
            "Drag the giant to the left, until he changes no real penguin's predicted class.",
            sp.Eq(changed, 0),
        ),
    )
