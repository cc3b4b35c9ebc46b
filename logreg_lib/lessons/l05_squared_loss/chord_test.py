"""Lesson 05: the squared cost can rise above a chord, and the cross-entropy cost cannot."""

from collections.abc import Callable

import numpy as np
import sympy as sp

from logreg_lib import scene as sc
from logreg_lib.algebra import sigmoid, softplus
from logreg_lib.scene import U

za, zb, share = sp.symbols("z_a z_b share", real=True)
SCORES = sc.Axis("score z, for an example with y = 1", -8, 4)
Cost = Callable[[sp.Expr], sp.Expr]


def chord_test() -> sc.Description:
    """One chord on each of the two costs, from the score `z_a` to the score `z_b`."""
    bend = -np.log(2)  # the score at which p = 1/3
    where_it_bends = [
        sc.Line(U - bend, colour="grey", width=1, dashed=True),
        sc.Text("p = 1/3", bend + 0.2, 1.05, colour="grey", align="left"),
    ]
    return sc.Description(
        "The chord test",
        parameters={za: -np.log(49), zb: 0},
        data={share: np.linspace(0, 1, 41)},
        panels=[
            sc.Panel(
                "The squared cost",
                SCORES,
                sc.Axis("cost", -0.06, 1.12, [0, 0.5, 1]),
                [*where_it_bends, *_graph_and_chord("the squared cost", _squared)],
            ),
            sc.Panel(
                "The cross-entropy cost",
                SCORES,
                sc.Axis("cost", -0.48, 8.96),
                _graph_and_chord("the cross-entropy cost", _cross_entropy),
            ),
        ],
        readouts=[
            sc.Readout("score at A", za, 2),
            sc.Readout("score at B", zb, 2),
            sc.Readout("squared gap", _gap(_squared), 2),
            sc.Readout("cross-entropy gap", _gap(_cross_entropy), 2),
        ],
        task=sc.Task(
            "Drag A and B until the squared cost is at least 0.3 above the middle of its chord.",
            _gap(_squared) >= 0.3,
        ),
    )


def _squared(z: sp.Expr) -> sp.Expr:
    return sigmoid(-z) ** 2


def _cross_entropy(z: sp.Expr) -> sp.Expr:
    return softplus(-z)


def _along(cost: Cost, part: sp.Expr | float) -> tuple[sp.Expr, sp.Expr, sp.Expr]:
    """The score that part of the way from A to B, and the heights of the chord and graph there."""
    z = za + part * (zb - za)
    return z, cost(za) + part * (cost(zb) - cost(za)), cost(z)


def _gap(cost: Cost) -> sp.Expr:
    _, chord, graph = _along(cost, 0.5)
    return graph - chord


def _graph_and_chord(name: str, cost: Cost) -> list[sc.Mark]:
    z, chord, graph = _along(cost, share)
    middle, on_chord, on_graph = _along(cost, 0.5)
    score = sc.clamp(U, SCORES.low, SCORES.high)
    above, below = sc.only_if(graph > chord, graph), sc.only_if(graph < chord, graph)
    return [
        sc.Segments(z, chord, z, below, colour="green", width=1.3, name="below the chord"),
        sc.Segments(z, chord, z, above, colour="red", width=1.3, name="above it"),
        sc.Curve(cost(U), colour="purple"),
        sc.Segments(za, cost(za), zb, cost(zb), width=1.8, dashed=True),
        sc.Segments(middle, on_chord, middle, on_graph, width=3, name="gap"),
        sc.Handle(f"A on {name}", za, cost(za), {za: score}, letter="A"),
        sc.Handle(f"B on {name}", zb, cost(zb), {zb: score}, letter="B"),
    ]
