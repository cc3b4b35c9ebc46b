"""Lesson 07: small batches take more steps in an epoch, but their steps are noisy."""

import sympy as sp

from logreg_lib import datasets
from logreg_lib import scene as sc
from logreg_lib.algebra import mean
from logreg_lib.arrays import standardised
from logreg_lib.lessons import widget_parts as parts
from logreg_lib.lessons.widget_parts import cost, x, y
from logreg_lib.scene import U, V

w0, b0, step_size, batch_size = sp.symbols("w0 b0 step_size batch_size", real=True)
EPOCHS = 10


def batch_paths() -> sc.Description:
    """Ten epochs on the standardised flights, with all the rows and with batches of them.

    Both runs start from (`w0`, `b0`). The other traits are `step_size` and `batch_size`.
    """
    temperature, damage = datasets.challenger()
    rows = len(damage)
    steps = -EPOCHS * sp.floor(-rows / batch_size)  # an epoch's last batch may be short
    exact, noisy = _descent(EPOCHS, EPOCHS, 0), _descent(EPOCHS * rows, steps, batch_size)
    return sc.Description(
        "All the rows, or a batch",
        parameters={w0: 0, b0: 0, step_size: 0.5, batch_size: 1},
        data={x: standardised(temperature), y: damage},
        descents=[exact, noisy],
        panels=[
            _map(f"All {rows} rows for each step", "the start, for all the rows", exact),
            _map("One batch for each step", "the start, for the batches", noisy),
        ],
        controls=[
            sc.Slider("batch size", batch_size, [1, 2, 4, 8, 12, rows]),
            sc.Slider("step size α", step_size, [0.01, 0.03, 0.1, 0.2, 0.3, 0.5, 1, 2, 4]),
        ],
        readouts=[
            sc.Readout("steps, all rows", exact.step, 0),
            sc.Readout("loss, all rows", exact.loss, 4),
            sc.Readout("steps, batches", noisy.step, 0),
            sc.Readout("loss, batches", noisy.loss, 4),
        ],
        task=sc.Task(
            "With batches of one row, find a step size that ends at a loss below 0.443.",
            sp.And(batch_size < 2, noisy.loss < 0.443),
        ),
    )


def _descent(most_steps: int, steps: sp.Expr | int, size: sp.Expr | int) -> sc.Descent:
    w, b = sp.Dummy("w", real=True), sp.Dummy("b", real=True)
    loss = mean(cost(w * x + b))
    return sc.Descent(loss, {w: w0, b: b0}, step_size, most_steps, at=steps, batch_size=size)


def _map(title: str, handle: str, descent: sc.Descent) -> sc.Panel:
    w, b = descent.start
    return sc.Panel(
        title,
        sc.Axis("weight w", -3.4, 0.8),
        sc.Axis("intercept b", -2.9, 0.7),
        shape="equal",
        marks=[
            sc.Contours(mean(cost(U * x + V)), parts.FLIGHT_LOSSES),
            sc.Path(descent, w, sc.only_if(descent.step <= descent.at, b), width=1.3),
            parts.point_handle(handle, w0, b0, reach="jump"),
        ],
    )
