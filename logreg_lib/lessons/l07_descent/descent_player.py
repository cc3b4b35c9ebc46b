"""Lesson 07: gradient descent, step by step, with its step size, batch size and scaling."""

import sympy as sp

from logreg_lib import datasets
from logreg_lib import scene as sc
from logreg_lib.algebra import mean
from logreg_lib.lessons import widget_parts as parts
from logreg_lib.lessons.widget_parts import b, cost, length, w, x, y
from logreg_lib.scene import U, V

w0, b0, step, step_size, batch_size, standardise = sp.symbols(
    "w0 b0 step step_size batch_size standardise", real=True
)
STEPS = 100
NEAR_THE_MINIMUM = 0.46  # the lowest loss is 0.4416
STEP_SIZES = [0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03]  # for raw temperatures
STEP_SIZES += [0.1, 0.2, 0.3, 0.5, 1, 2, 3, 5, 8, 10, 12, 15, 20, 30]


def descent_player() -> sc.Description:
    """Descend on the Challenger flights.

    The start (`w0`, `b0`) is always in standardised units, so that the same curve starts both
    descents. The other traits are `step`, `step_size`, `batch_size` and `standardise` (1 or 0).
    """
    temperature, damage = datasets.challenger()
    centre, scale = temperature.mean(), temperature.std()
    scaled = standardise > 0

    def score(degrees: sp.Expr, weight: sp.Expr = w, intercept: sp.Expr = b) -> sp.Expr:
        return weight * sc.either(scaled, (degrees - centre) / scale, degrees) + intercept

    loss = mean(cost(score(x)))
    raw_start = (w0 / scale, b0 - w0 * centre / scale)
    start = {w: sc.either(scaled, w0, raw_start[0]), b: sc.either(scaled, b0, raw_start[1])}
    descent = sc.Descent(loss, start, step_size, STEPS, at=step, batch_size=batch_size)

    bowl = sc.Panel(
        "The path, with temperature standardised",
        sc.Axis("weight w", -5, 3),
        sc.Axis("intercept b", -4, 2.8),
        shape=0.85,
        when=scaled,
        marks=[
            sc.Contours(mean(cost(U * (x - centre) / scale + V)), parts.FLIGHT_LOSSES),
            sc.Path(descent, w, b, width=2),
            parts.point_handle("the start", w0, b0, reach="jump"),
        ],
    )
    ravine = sc.Panel(
        "The path, with temperature in °F",
        sc.Axis("weight w", -0.4, 0.4, [-0.4, -0.2, 0, 0.2, 0.4]),
        sc.Axis("intercept b", -25, 25),
        shape=0.85,
        when=~scaled,
        marks=[
            sc.Contours(mean(cost(U * x + V)), [0.5, 1, 2, 4, 8, 12, 16, 24, 32]),
            sc.Path(descent, w, b, width=2),
            sc.Handle(
                "the start, in raw units",
                *raw_start,
                {w0: U * scale, b0: V + U * centre},
                reach="jump",
            ),
        ],
    )
    history = sc.Panel(
        "The loss, step by step",
        sc.Axis("step", -1, STEPS + 1),
        sc.Axis("loss", 0.3, 2.1, [0.5, 1, 1.5, 2]),
        shape=0.85,
        marks=[sc.Path(descent, descent.step, loss, colour="purple", width=1.5)],
    )

    def stopped_at(steps: int) -> sc.Descent:
        """The same descent at a fixed step, wherever the reader has moved the player."""
        weight, intercept = sp.Dummy("w", real=True), sp.Dummy("b", real=True)
        its_loss = mean(cost(score(x, weight, intercept)))
        its_start = {weight: start[w], intercept: start[b]}
        return sc.Descent(its_loss, its_start, step_size, steps, batch_size=batch_size)

    sprint, whole = stopped_at(10), stopped_at(STEPS)
    unsettled, far = descent.unsettled > 0, whole.loss > NEAR_THE_MINIMUM
    first_loss = mean(cost(score(x, start[w], start[b])))
    return sc.Description(
        "Gradient descent, step by step",
        parameters={
            w0: 2,
            b0: 1.5,
            step: 12,
            step_size: 0.5,
            batch_size: len(damage),
            standardise: 1,
        },
        data={x: temperature, y: damage},
        descents=[descent, sprint, whole],
        panels=[bowl, ravine, history],
        controls=[
            sc.Player(step, STEPS),
            sc.Slider("step size α", step_size, STEP_SIZES),
            sc.Slider("batch size", batch_size, [1, 2, 4, 8, 12, len(damage)]),
            sc.Toggle("Standardise", standardise),
        ],
        readouts=[
            sc.Readout("loss", loss, 4),
            sc.Readout("loss at the start", first_loss, 2),
            sc.Readout("loss at step 10", sprint.loss, 4),
            sc.Readout("gradient's length", length(*descent.gradient.values())),
            sc.Readout("w", w),
            sc.Readout("b", b),
        ],
        notices=[
            sc.Notice(
                "Not settling: the batches disagree. Smaller steps are less noisy, but slower.",
                sp.And(unsettled, batch_size < len(damage)),
            ),
            sc.Notice(
                "Not settling: the steps overshoot the minimum. Try a smaller step size.", unsettled
            ),
            sc.Notice(
                f"Too slow: step {STEPS} has not reached the minimum. Try a larger step size.",
                sp.And(far, scaled),
            ),
            sc.Notice(
                "Too slow: in °F, no step size reaches the minimum in time. Turn Standardise on.",
                far,
            ),
            sc.Notice("The loss is too high to show on its chart.", loss > 2.1),
        ],
        task=sc.Task(
            "From a start with a loss above 1, find a step size that converges, "
            "with a loss below 0.445 at step 10.",
            sp.And(first_loss > 1, sprint.loss < 0.445, ~unsettled, ~far),
        ),
    )
