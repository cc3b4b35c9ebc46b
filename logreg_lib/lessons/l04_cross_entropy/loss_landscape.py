"""Lesson 04: from a curve, to each flight's cost, to the loss of every curve."""

import numpy as np
import sympy as sp

from logreg_lib import datasets
from logreg_lib import scene as sc
from logreg_lib.algebra import mean, sigmoid
from logreg_lib.arrays import side_by_side
from logreg_lib.lessons import widget_parts as parts
from logreg_lib.lessons.widget_parts import b, cost, flight, spread, w, x, y
from logreg_lib.scene import U, V

turn, tilt, show_costs, show_surface = sp.symbols("turn tilt show_costs show_surface", real=True)
TALLEST_BAR = 3


def loss_landscape() -> sc.Description:
    """Challenger, with x = (temperature − 70 °F)/10.

    Traits: `w`, `b`, `turn`, `tilt`, and the switches `show_costs` and `show_surface`.
    """
    temperature, damage = datasets.challenger()
    warmth = (temperature - 70) / 10
    costs, loss_here = cost(w * x + b), mean(cost(U * x + V))
    loss = mean(costs)

    warmth_axis = sc.Axis("x: tens of °F above 70 °F", -2, 1.5, [-2, -1, 0, 1])
    curve = sc.Panel(
        "A curve",
        warmth_axis,
        parts.probability_axis("probability of damage"),
        when=show_costs <= 0,
        marks=[
            sc.Curve(sigmoid(w * U + b)),
            sc.Points(spread, y, y, parts.FLIGHTS),
            *parts.curve_pins(-1, 0.4),
        ],
    )
    bars = sc.Panel(
        "What each flight costs",
        parts.FLIGHT_NUMBERS,
        sc.Axis("cost", -0.3, TALLEST_BAR),
        when=show_costs > 0,
        marks=[
            sc.Bars(flight, costs, label=y),
            sc.Segments(
                0,
                loss,
                24,
                loss,
                colour="purple",
                dashed=True,
                width=2,
                name="their mean: the loss",
            ),
            sc.Points(flight, -0.15, y),
        ],
    )
    weight, intercept = sc.Axis("weight w", -6, 2), sc.Axis("intercept b", -4, 2)
    contours = sc.Panel(
        "The loss, as a contour plot",
        weight,
        intercept,
        [
            sc.Contours(loss_here, parts.FLIGHT_LOSSES),
            parts.point_handle("the model", w, b, reach="jump"),
        ],
        when=show_surface <= 0,
    )
    view = {turn: turn - 220 * (U - 0.96), tilt: sc.clamp(tilt - 130 * (V - 0.93), 5, 80)}
    surface = sc.Panel(
        "The loss, as a surface",
        sc.Axis("", 0, 1),
        sc.Axis("", 0, 1),
        shape=0.75,
        when=show_surface > 0,
        marks=[
            sc.Surface(
                loss_here,
                (
                    sc.Axis("w", -6, 2, [-6, -2, 2]),
                    sc.Axis("b", -4, 2, [-4, -1, 2]),
                    sc.Axis("loss", 0, 2.4, [1, 2]),
                ),
                w,
                b,
                turn,
                tilt,
            ),
            sc.Handle("rotate the surface", 0.96, 0.93, view, reach="follow", letter="↻"),
        ],
    )
    return sc.Description(
        "From a curve to the loss surface",
        parameters={w: 0.8, b: 0.2, turn: -35, tilt: 25, show_costs: 0, show_surface: 0},
        data={
            x: warmth,
            y: damage,
            spread: side_by_side(warmth, 0.05),
            flight: np.arange(1, len(damage) + 1),
        },
        panels=[curve, bars, contours, surface],
        controls=[
            sc.Toggle("Show each flight's cost", show_costs),
            sc.Toggle("Show the surface in 3D", show_surface),
        ],
        readouts=[
            sc.Readout("loss", loss),
            sc.Readout("wrong predictions", sc.total(sc.either(w * x + b >= 0, 1 - y, y)), 0),
            sc.Readout("w", w, 2),
            sc.Readout("b", b, 2),
        ],
        notices=[
            sc.Notice(
                "Some costs are too large for the chart: the curve is confident and wrong.",
                show_costs * sc.total(sc.either(costs > TALLEST_BAR, 1, 0)) > 0,
            )
        ],
        task=sc.Task(
            "Move the curve, or its dot on the contour plot, until the loss is under 0.45.",
            loss < 0.45,
        ),
    )
