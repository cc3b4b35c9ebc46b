"""Lesson 06: of all the directions, minus the gradient goes downhill fastest."""

import numpy as np
import sympy as sp

from logreg_lib import scene as sc
from logreg_lib.algebra import mean
from logreg_lib.lessons import widget_parts as parts
from logreg_lib.lessons.l06_gradient.pulls import LEVELS, ten_penguins
from logreg_lib.lessons.widget_parts import b, cost, length, w, x, y
from logreg_lib.scene import U, V

angle = sp.Symbol("angle", real=True)
DEGREE = np.pi / 180
RADIUS = 1.1


def steepest_direction() -> sc.Description:
    """The slope of the loss at (`w`, `b`), in the direction `angle` degrees from the w axis."""
    depth, male = ten_penguins()
    loss = mean(cost(w * x + b))
    slope_w, slope_b = loss.diff(w), loss.diff(b)
    steepness = length(slope_w, slope_b)

    def slope(degrees: sp.Expr) -> sp.Expr:
        return slope_w * sp.cos(DEGREE * degrees) + slope_b * sp.sin(DEGREE * degrees)

    tip = w + RADIUS * sp.cos(DEGREE * angle), b + RADIUS * sp.sin(DEGREE * angle)
    # The half-angle formula, which covers the whole circle.
    pointed = 2 * sp.atan((V - b) / (length(U - w, V - b) + U - w + 1e-12)) / DEGREE
    surface = sc.Panel(
        "A direction on the loss surface",
        sc.Axis("weight w", -2.2, 3),
        sc.Axis("intercept b", -2.1, 2.3),
        shape="equal",
        marks=[
            sc.Contours(mean(cost(U * x + V)), LEVELS),
            sc.Loop(w + RADIUS * sp.cos(U), b + RADIUS * sp.sin(U), colour="grey", width=1),
            sc.Segments(w, b, *tip, arrow=True, gap=11, colour="red"),
            sc.Handle("the direction", *tip, {angle: pointed}, letter="↻", colour="red"),
            parts.point_handle("the model", w, b),
        ],
    )
    slopes = sc.Panel(
        "The slope in every direction",
        sc.Axis("direction (degrees from the w axis)", -180, 180, [-180, -90, 0, 90, 180]),
        sc.Axis("slope of the loss", -0.8, 0.8),
        shape=0.85,
        marks=[
            sc.Line(V, colour="grey", width=1, dashed=True),
            sc.Curve(slope(U), colour="purple"),
            sc.Text("uphill", -170, 0.73, colour="grey", align="left"),
            sc.Text("downhill", -170, -0.73, colour="grey", align="left"),
            sc.Handle("the angle", angle, slope(angle), {angle: U}, reach="jump", colour="red"),
        ],
    )
    return sc.Description(
        "The steepest direction",
        parameters={w: -0.8, b: 0.9, angle: -90},
        data={x: depth, y: male},
        panels=[surface, slopes],
        readouts=[
            sc.Readout("slope this way", slope(angle)),
            sc.Readout("∂J/∂w", slope_w),
            sc.Readout("∂J/∂b", slope_b),
            sc.Readout("gradient's length", steepness),
        ],
        task=sc.Task(
            "Turn the arrow to the direction in which the loss falls fastest.",
            slope(angle) < -0.998 * steepness,
        ),
    )
