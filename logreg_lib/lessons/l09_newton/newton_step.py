"""Lesson 09: one Newton step with one parameter, to the minimum of a parabola."""

import sympy as sp

from logreg_lib import datasets
from logreg_lib import scene as sc
from logreg_lib.algebra import sigmoid, softplus
from logreg_lib.lessons.widget_parts import b
from logreg_lib.scene import U

INTERCEPTS, LOSSES = sc.Axis("intercept b", -6, 4), sc.Axis("loss", -0.5, 2.5)


def newton_step() -> sc.Description:
    """The Challenger flights, with the same probability σ(b) for every flight. Trait: `b`."""
    damaged = float(datasets.challenger()[1].mean())

    def loss(intercept: sp.Expr) -> sp.Expr:
        return softplus(intercept) - damaged * intercept

    here, slope, curvature = loss(b), sigmoid(b) - damaged, sigmoid(b) * sigmoid(-b)
    curved = curvature > 1e-300
    step = sc.only_if(curved, -slope / curvature)
    end, lowest, after = b + step, here + slope * step / 2, loss(b + step)
    rises = after > here + 1e-12
    marks = [
        sc.Curve(loss(U), colour="purple", name="loss"),
        sc.Curve(
            here + slope * (U - b) + curvature * (U - b) ** 2 / 2,
            dashed=True,
            width=1.5,
            name="parabola",
        ),
        sc.Segments(end, lowest, end, sp.Max(here, after, evaluate=False), colour="grey", width=1),
        sc.Segments(b, here, end, here, colour="red", width=2, arrow=True),
        sc.Dot(end, lowest, name="minimum of the parabola"),
        sc.Dot(end, after, 5.5, colour="red", name="after the step"),
        sc.Handle("the start", b, here, {b: U}, reach="jump"),
    ]
    return sc.Description(
        "One Newton step",
        parameters={b: 1.3},
        panels=[
            sc.Panel(
                "The loss, and the parabola that matches it", INTERCEPTS, LOSSES, marks, shape=0.4
            )
        ],
        controls=[sc.Button("Take the step", {b: sc.either(curved, end, b)})],
        readouts=[
            sc.Readout("start b", b),
            sc.Readout("slope g", slope),
            sc.Readout("curvature h", curvature),
            sc.Readout("step −g/h", step, otherwise="none"),
            sc.Readout("change in the loss", after - here, otherwise="none"),
        ],
        notices=[
            sc.Notice(
                "Here the curvature is too small to divide by. Drag the start back.", ~curved
            ),
            sc.Notice(
                "The curvature is so small that the step ends outside the plot.",
                sp.Or(end < INTERCEPTS.low, end > INTERCEPTS.high),
            ),
            sc.Notice("The step overshoots so far that the loss rises.", rises),
        ],
        task=sc.Task(
            "Drag the start along the curve, to a place where the Newton step raises the loss.",
            rises,
        ),
    )
