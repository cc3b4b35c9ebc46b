"""Lesson 03: the probability that a curve gives to what happened on each flight."""

import numpy as np
import sympy as sp

from logreg_lib import binary, datasets, optimize
from logreg_lib.algebra import sigmoid
from logreg_lib.plots import side_by_side
from logreg_lib.scene import (
    Bars,
    Curve,
    Panel,
    Points,
    Readout,
    Scene,
    Segments,
    Task,
    Toggle,
    U,
    total,
)
from logreg_lib.widgets.parts import (
    FLIGHT_NUMBERS,
    FLIGHTS,
    TEMPERATURES,
    b,
    cost,
    curve_pins,
    flight,
    probability_axis,
    spread,
    w,
    x,
    y,
)

reveal = sp.Symbol("reveal", real=True)


def likelihood_bars() -> Scene:
    """Fit σ(w × temperature + b) to the Challenger flights. Traits: `w`, `b`, `reveal`."""
    temperature, damage = datasets.challenger()
    centred = binary.with_ones((temperature - 70) / 10)
    theta = optimize.gradient_descent(
        binary.loss, binary.gradient, np.zeros(2), centred, damage, 5
    ).theta
    best = theta[1] * (U - 70) / 10 + theta[0]

    score = w * x + b
    given, best_given = (sigmoid((2 * y - 1) * z) for z in (score, best.subs(U, x)))
    log_likelihood = -total(cost(score))
    curve = Panel(
        "A curve through the flights",
        TEMPERATURES,
        probability_axis("probability of damage"),
        [
            Curve(
                sigmoid(best),
                colour="red",
                dashed=True,
                width=2,
                when=reveal > 0,
                name="the best curve",
            ),
            Curve(sigmoid(w * U + b)),
            Points(spread, y, y, FLIGHTS),
            *curve_pins(60, 74),
        ],
    )
    bars = Panel(
        "Probability given to what happened",
        FLIGHT_NUMBERS,
        probability_axis("probability"),
        [
            Bars(flight, given, label=y),
            Segments(
                flight - 0.35,
                best_given,
                flight + 0.35,
                best_given,
                colour="red",
                when=reveal > 0,
                name="under the best curve",
            ),
            Points(flight, -0.04, y),
        ],
    )
    return Scene(
        "The likelihood, flight by flight",
        parameters={w: -0.04, b: 2.8, reveal: 0},
        data={
            x: temperature,
            y: damage,
            spread: side_by_side(temperature, 0.5),
            flight: np.arange(1, len(damage) + 1),
        },
        panels=[curve, bars],
        controls=[Toggle("Reveal the best curve", reveal)],
        readouts=[
            Readout("likelihood", sp.exp(log_likelihood), 5),
            Readout("log-likelihood", log_likelihood, 2),
            Readout("w", w),
            Readout("b", b, 2),
        ],
        task=Task(
            "Slide the two pins until the log-likelihood is above −10.3.", log_likelihood > -10.3
        ),
    )
