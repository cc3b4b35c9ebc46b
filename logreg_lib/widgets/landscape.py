"""Lesson 04: from a curve, to each flight's cost, to the loss of every curve."""

import numpy as np
import sympy as sp

from logreg_lib import datasets
from logreg_lib.algebra import mean, sigmoid
from logreg_lib.plots import side_by_side
from logreg_lib.scene import (
    Axis,
    Bars,
    Contours,
    Curve,
    Handle,
    Notice,
    Panel,
    Points,
    Readout,
    Scene,
    Segments,
    Surface,
    Task,
    U,
    V,
    clamp,
    either,
    total,
)
from logreg_lib.widgets.parts import (
    FLIGHT_LOSSES,
    FLIGHT_NUMBERS,
    FLIGHTS,
    b,
    cost,
    curve_pins,
    flight,
    point_handle,
    probability_axis,
    spread,
    w,
    x,
    y,
)

turn, tilt = sp.symbols("turn tilt", real=True)
TALLEST_BAR = 3


def loss_landscape() -> Scene:
    """Challenger, with x = (temperature − 70 °F)/10. Traits: `w`, `b`, `turn`, `tilt`."""
    temperature, damage = datasets.challenger()
    warmth = (temperature - 70) / 10
    costs, loss_here = cost(w * x + b), mean(cost(U * x + V))
    loss = mean(costs)

    warmth_axis = Axis("x: tens of °F above 70 °F", -2, 1.5, [-2, -1, 0, 1])
    curve = Panel(
        "1. A curve",
        warmth_axis,
        probability_axis("P(damage)"),
        shape=0.52,
        marks=[Curve(sigmoid(w * U + b)), Points(spread, y, y, FLIGHTS), *curve_pins(-1, 0.4)],
    )
    bars = Panel(
        "2. What each flight costs",
        FLIGHT_NUMBERS,
        Axis("cost", -0.3, TALLEST_BAR),
        shape=0.52,
        marks=[
            Bars(flight, costs, label=y),
            Segments(
                0,
                loss,
                24,
                loss,
                colour="purple",
                dashed=True,
                width=2,
                name="their mean: the loss",
            ),
            Points(flight, -0.15, y),
        ],
    )
    weight, intercept = Axis("weight w", -6, 2), Axis("intercept b", -4, 2)
    contours = Panel(
        "3. The loss of every curve, as a map",
        weight,
        intercept,
        [Contours(loss_here, FLIGHT_LOSSES), point_handle("the model", w, b, reach="jump")],
    )
    view = {turn: turn - 220 * (U - 0.96), tilt: clamp(tilt - 130 * (V - 0.93), 5, 80)}
    surface = Panel(
        "4. The same loss, as a surface",
        Axis("", 0, 1),
        Axis("", 0, 1),
        shape=0.82,
        marks=[
            Surface(
                loss_here,
                (
                    Axis("w", -6, 2, [-6, -2, 2]),
                    Axis("b", -4, 2, [-4, -1, 2]),
                    Axis("loss", 0, 2.4, [1, 2]),
                ),
                w,
                b,
                turn,
                tilt,
            ),
            Handle("rotate the surface", 0.96, 0.93, view, reach="follow", letter="↻"),
        ],
    )
    return Scene(
        "From a curve to a landscape",
        parameters={w: 0.8, b: 0.2, turn: -35, tilt: 25},
        data={
            x: warmth,
            y: damage,
            spread: side_by_side(warmth, 0.05),
            flight: np.arange(1, len(damage) + 1),
        },
        panels=[curve, bars, contours, surface],
        readouts=[
            Readout("loss", loss),
            Readout("called wrongly", total(either(w * x + b >= 0, 1 - y, y)), 0),
            Readout("w", w, 2),
            Readout("b", b, 2),
        ],
        notices=[
            Notice(
                "Some costs run off the top of their chart: the curve is sure, and wrong.",
                total(either(costs > TALLEST_BAR, 1, 0)) > 0,
            )
        ],
        task=Task(
            "Move the curve, or its dot on the map, until the loss is under 0.45.", loss < 0.45
        ),
    )
