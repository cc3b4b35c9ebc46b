import numpy as np
from scipy import special

from logreg_lib import binary
from tests.lessons.case import Case, at, descend


def valleys(w_a, b_a, w_b, b_b, step, use_cross_entropy, x, y, **_):
    X, size = binary.with_ones(x), 1 / np.mean(1 + x**2)

    def squared(theta, X, y):
        return binary.squared_loss(X @ theta, y)

    shown = binary.loss if use_cross_entropy else squared
    cut = [shown(theta, X, y) for theta in np.linspace((b_a, w_a), (b_b, w_b), 21)]
    return {"rise above chord": np.max(cut - np.linspace(cut[0], cut[-1], 21))} | {
        name + start: loss(at(descend(loss, gradient, theta, X, y, k * size, 600), step), X, y)
        for name, loss, gradient, k in [
            ("squared, from ", squared, binary.squared_loss_gradient, 13),
            ("cross-entropy, ", binary.loss, binary.gradient, 6),
        ]
        for start, theta in [("A", (b_a, w_a)), ("B", (b_b, w_b))]
    }


def hinge(w0, b0, step_size, step, x, y, **_):
    X, sign = binary.with_ones(x), 2 * y - 1

    def loss(theta, X, y):
        return np.maximum(0, 1 - sign * (X @ theta)).mean()

    def gradient(theta, X, y):
        return -X.T @ (sign * (sign * (X @ theta) < 1)) / len(y)

    theta = at(descend(loss, gradient, (b0, w0), X, y, step_size, 200), step)
    steepness = np.linalg.norm(gradient(theta, X, y))
    return {"loss": loss(theta, X, y), "gradient's length": steepness, "w": theta[1], "b": theta[0]}


def chords(z_a, z_b, **_):
    z = np.array([z_a, (z_a + z_b) / 2, z_b])
    costs = {"squared": (1 - special.expit(z)) ** 2, "cross-entropy": -special.log_expit(z)}
    gaps = {f"{name} gap": cost[1] - cost[::2].mean() for name, cost in costs.items()}
    return {"score at A": z_a, "score at B": z_b} | gaps


def win_chords(hand):
    hand.drag("A on the squared cost", (-7.5, 1))
    hand.drag("B on the cross-entropy cost", (1.5, 0.2))


CASES = [
    Case(
        "chord_test()",
        "The chord test",
        chords,
        win_chords,
        [{"z_a": 1000, "z_b": -1000}, {"z_a": 1, "z_b": 1}],
    ),
    Case(
        "two_valleys()",
        "Two losses, two starts",
        valleys,
        lambda hand: hand.drag("data point", (13, 0)),
        [
            {"w_a": 1000, "w_b": -1000},
            {"w_a": 0, "b_a": 0, "w_b": 0, "b_b": 0},
            {"use_cross_entropy": 1, "show_section": 1},
            {"show_section": 1, "w_a": 1, "b_a": 2, "w_b": -1, "b_b": 2.5},
        ],
    ),
    Case(
        "loss_explorer(sp.Max(0, 1 - (2 * y - 1) * z))",
        "A loss of your own",
        hinge,
        lambda hand: hand.drag("the start", (-2, -2)),
        [
            {"step_size": 1e6, "show_curve": 1},
            {"step_size": 1e6},
            {"w0": 1000, "b0": -1000},
            {"w0": 0, "b0": 0},
        ],
    ),
]
