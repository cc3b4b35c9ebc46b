import numpy as np

from logreg_lib import binary
from tests.lessons.case import FLAT_AND_STEEP, Case


def landscape(w, b, x, y, **_):
    return {
        "loss": binary.cross_entropy(w * x + b, y),
        "wrong predictions": np.sum((w * x + b >= 0) != y),
        "w": w,
        "b": b,
    }


def one_cost(p):
    z = binary.logit(p)
    return {
        "forecast p": p,
        "cost if damage": binary.cross_entropy(z, 1),
        "cost if no damage": binary.cross_entropy(z, 0),
    }


CASES = [
    Case(
        "loss_landscape()",
        "From a curve to the loss surface",
        landscape,
        lambda hand: hand.drag("the model", (-2.3, -1.2)),
        [
            *FLAT_AND_STEEP,
            *({**curve, "show_costs": 1, "show_surface": 1} for curve in FLAT_AND_STEEP),
            {"show_surface": 1, "turn": 130, "tilt": 5},
            {"show_surface": 1, "turn": -91, "tilt": 80},
        ],
    ),
    Case(
        "one_cost()",
        "What one forecast costs",
        one_cost,
        lambda hand: hand.drag("the cost with damage", (0.01, 4)),
        [{"p": 1e-9}, {"p": 0.998}, {"p": 0.5}],
    ),
]
