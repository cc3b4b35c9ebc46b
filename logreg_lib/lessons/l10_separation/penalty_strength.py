"""Lesson 10: the penalty decides where the minimum is, and so how sure the model is."""

import sympy as sp

from logreg_lib import datasets
from logreg_lib import scene as sc
from logreg_lib.algebra import mean, sigmoid
from logreg_lib.arrays import standardised
from logreg_lib.lessons.widget_parts import cost, x1, x2, y
from logreg_lib.scene import U, V

l2, grip, size = sp.symbols("l2 grip size", real=True)
LENGTHS = sc.Axis("length of the weights, ‖w‖", 0, 8)
STEPS = 30


def penalty_strength() -> sc.Description:
    """Adélies and Gentoos, with a fixed boundary between them and weights of the best length.

    Traits: the penalty `l2`, and `grip`, the length at which its handle sits on its curve.
    """
    X, gentoo = datasets.penguin_species(
        "bill_depth_mm", "flipper_length_mm", species=["Adelie", "Gentoo"]
    )
    X = standardised(X)

    def loss(length: sp.Expr) -> sp.Expr:
        return mean(cost(length * _distance(x1, x2)))

    def penalty(length: sp.Expr) -> sp.Expr:
        return l2 / 2 * length**2

    # The curvature falls as the length grows, so full steps from 0 never pass the minimum.
    search = sc.Descent(loss(size) + penalty(size), {size: 0}, 1, STEPS, newton=True)
    exists, across = l2 > 0, sp.Max(U, 1)
    trade_off = sc.Panel(
        "Drag λ to change the penalty",
        LENGTHS,
        sc.Axis("loss and penalty", 0, 0.8),
        [
            sc.Curve(loss(U) + penalty(U), width=3, name="sum"),
            sc.Curve(loss(U), colour="purple", width=2, name="loss"),
            sc.Curve(penalty(U), colour="grey", width=2, dashed=True, name="penalty"),
            sc.Dot(size, search.loss, 5.5, colour="red", name="minimum", when=exists),
            sc.Handle(
                "the penalty λ",
                grip,
                penalty(grip),
                # The lowest few pixels mean exactly 0, which a hand could not otherwise hit.
                {l2: sc.either(V > 0.004, 2 * V / across**2, 0), grip: across},
                letter="λ",
            ),
        ],
        shape=0.85,
    )
    p = sigmoid(size * _distance(U, V))
    model = sc.Panel(
        "The model at the minimum",
        sc.Axis("bill depth (standardised)", -2.1, 2.5),
        sc.Axis("flipper length (standardised)", -2.2, 2.2),
        [
            sc.Shading([1 - p, p]),
            sc.Points(x1, x2, y, ("Adélie", "Gentoo")),
            sc.Line(_distance(U, V), width=1.5),
        ],
        shape=0.85,
    )
    confidence = mean(sigmoid(abs(size * _distance(x1, x2))))
    return sc.Description(
        "The strength of the penalty",
        parameters={l2: 0.03, grip: 6},
        data={x1: X[:, 0], x2: X[:, 1], y: gentoo},
        descents=[search],
        panels=[trade_off, model],
        readouts=[
            sc.Readout("λ", l2, 4),
            sc.Readout("best length ‖w‖", sc.only_if(exists, size), 2, otherwise="infinite"),
            sc.Readout("loss there", sc.only_if(exists, loss(size)), otherwise="ever lower"),
            sc.Readout(
                "mean confidence", sc.only_if(exists, confidence), 1, True, otherwise="ever higher"
            ),
        ],
        notices=[
            sc.Notice(
                "With no penalty, longer weights are always better. No minimum exists.", ~exists
            ),
            sc.Notice("The minimum exists, but it is outside the plot.", size > LENGTHS.high),
        ],
        task=sc.Task(
            "Make the penalty so strong that the best length of the weights is below 1.",
            sp.And(exists, size < 1),
        ),
    )


def _distance(depth: sp.Expr, flipper: sp.Expr) -> sp.Expr:
    """The signed distance from a line along the middle of the gap between the species."""
    return (flipper - depth) / sp.sqrt(2.0) - 0.3
