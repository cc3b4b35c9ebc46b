"""Lesson 11: fits to resampled flights close in on the curve as the sample grows."""

from collections.abc import Callable

import numpy as np
import sympy as sp

from logreg_lib import binary, datasets, newton
from logreg_lib import scene as sc
from logreg_lib.algebra import sigmoid
from logreg_lib.arrays import Array, side_by_side
from logreg_lib.lessons.widget_parts import FLIGHTS, TEMPERATURES, b, probability_axis, w, x, y
from logreg_lib.scene import U
from logreg_lib.widgets.many_fits import extent, fit_each

n, fit_size, cut_size, cut = sp.symbols("n fit_size cut_size cut", real=True)
each_size, spread, points, zoom = sp.symbols("each_size spread points zoom", real=True)

DOUBLINGS = np.arange(11) / 2
RESAMPLES = 150  # of each size
REACH = np.sqrt(-2 * np.log(0.05))  # in standard errors: it holds 95% of a two-dimensional normal


def resampled_fits() -> sc.Description:
    """Refit σ(w(temperature − 70) + b) to resamples of the Challenger flights.

    Traits: `n` is the size of a resample, and the nearest of 23, 33, 46, … 736 is shown. `points`
    draws each fit as a point, and `zoom` draws those points close up.
    """
    temperature, damage = datasets.challenger()
    flights, X = len(damage), binary.with_ones(temperature - 70)
    theta = newton.newton(
        binary.loss, binary.gradient, newton.hessian, np.zeros(2), X, damage
    ).theta
    covariance = np.linalg.inv(flights * newton.hessian(theta, X, damage))
    root, errors = np.linalg.cholesky(covariance), np.sqrt(np.diag(covariance))

    # The handle moves freely, a little past each end, and the pictures snap to the nearest size.
    place = sp.log(sc.clamp(n, 20, 850) / flights) / np.log(2)
    size = sp.floor(flights * 2 ** (sp.floor(2 * place + 0.5) / 2) + 0.5)
    shrink = sp.sqrt(flights / size)
    shown, cut_shown = sp.Eq(fit_size, size), sp.Eq(cut_size, size)
    separated = sc.total(sc.either(cut_shown, 1, 0))
    across = (b - theta[0]) / root[0, 0]
    up = (w - theta[1] - root[1, 0] * across) / root[1, 1]
    inside = shown & (across**2 + up**2 < (REACH * shrink) ** 2)
    ring = REACH * shrink * sp.Matrix(root) * sp.Matrix([sp.cos(U), sp.sin(U)])

    band = sc.Panel(
        f"{RESAMPLES} resamples, each fitted",
        TEMPERATURES,
        probability_axis("P(damage)"),
        when=(points <= 0) & (zoom <= 0),
        marks=[
            sc.Curves(sc.only_if(shown, sigmoid(w * (U - 70) + b)), colour="grey"),
            sc.Segments(
                sc.only_if(cut_shown, cut), 0, cut, 1, colour="red", width=1.2, name="separated"
            ),
            sc.Curve(sigmoid(theta[1] * (U - 70) + theta[0])),
            sc.Points(x, y, y, FLIGHTS),
        ],
    )

    def cloud(at: Callable[[sp.Expr, int], sp.Expr]) -> list[sc.Mark]:
        """The fits and their ellipse, with a value of θⱼ drawn `at(value, j)`."""
        rim = (at(theta[j] + ring[j], j) for j in (1, 0))
        return [
            sc.Dot(sc.only_if(shown, at(w, 1)), at(b, 0), 2, colour="grey"),
            sc.Loop(*rim, colour="purple", width=2, name="the Hessian's 95% ellipse"),
            sc.Dot(at(theta[1], 1), at(theta[0], 0), 3),
        ]

    whole = sc.Panel(
        "The same fits, as points",
        sc.Axis("w, per °F", -1, 0.15, [-1, -0.5, 0]),
        sc.Axis("b, at 70 °F", -5.6, 1),
        cloud(lambda value, _: value),
        when=(points > 0) & (zoom <= 0),
    )
    close = sc.Panel(
        "The same fits, close up",
        sc.Axis("standard errors of w", -6, 4),
        sc.Axis("standard errors of b", -5, 3.5),
        cloud(lambda value, j: (value - theta[j]) / (errors[j] * shrink)),
        when=zoom > 0,
    )
    sizes = np.round(flights * 2**DOUBLINGS).astype(int)
    fall = sc.Panel(
        "The standard error of w",
        sc.Axis(
            "flights in each resample", -0.3, 5.3, range(6), [f"{each}" for each in sizes[::2]]
        ),
        sc.Axis("per °F", 0, 0.15, [0, 0.05, 0.1, 0.15]),
        marks=[
            sc.Curve(errors[1] / 2 ** (U / 2), colour="purple", name="from the Hessian"),
            sc.Dot(each_size, spread, 3.5, colour="grey", name="from the fits"),
            sc.Handle(
                "sample size",
                place,
                errors[1] / 2 ** (place / 2),
                {n: flights * 2 ** sc.clamp(U, -0.2, 5.2)},
                reach="jump",
            ),
        ],
    )
    return sc.Description(
        "How far might the fit have moved?",
        parameters={n: flights, zoom: 0, points: 0},
        data={
            x: side_by_side(temperature, 0.5),
            y: damage,
            each_size: DOUBLINGS,
            **_resampled(temperature, damage, sizes),
        },
        panels=[band, whole, close, fall],
        controls=[
            sc.Toggle("Show the fits as points", points),
            sc.Toggle("Zoom in on the ellipse", zoom),
        ],
        readouts=[
            sc.Readout("flights", size, 0),
            sc.Readout("standard error of w", errors[1] * shrink, 4),
            sc.Readout(
                "in the ellipse", sc.total(sc.either(inside, 1, 0)) / RESAMPLES, 0, percent=True
            ),
            sc.Readout("separated", separated, 0),
        ],
        notices=[
            sc.Notice(
                "A separated resample has no best fit. It is drawn as a vertical line, "
                "and counts as outside the ellipse.",
                separated > 0,
            )
        ],
        task=sc.Task(
            "Find the sample size that halves the standard error.", sp.Eq(size, 4 * flights)
        ),
    )


def _resampled(temperature: Array, damage: Array, sizes: Array) -> dict[sp.Symbol, Array]:
    """Columns with a row for each fit, for each separated resample, and for each size."""
    random = np.random.default_rng(0)
    parts = []
    for size in sizes:
        rows = random.integers(len(damage), size=(RESAMPLES, size))
        drawn, labels = temperature[rows], damage[rows]
        fits = fit_each(drawn - 70, labels)
        fitted = ~fits.separated
        # A separated sample has no best curve, so it is drawn as a step between its two classes.
        cuts = (extent(drawn, labels == 1)[1] + extent(drawn, labels == 0)[0])[~fitted] / 2
        parts.append(
            {
                fit_size: np.full(fitted.sum(), size),
                w: fits.w[fitted],
                b: fits.b[fitted],
                cut_size: np.full(len(cuts), size),
                cut: side_by_side(cuts, 0.25),
                spread: np.std(fits.w[fitted], keepdims=True),
            }
        )
    return {column: np.concatenate([part[column] for part in parts]) for column in parts[0]}
