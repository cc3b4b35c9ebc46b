"""Exercises for lesson 09, on Newton's method."""

import numpy as np
import sympy as sp

from logreg_lib import algebra
from logreg_lib.binary import sigmoid
from logreg_lib.exercises.kinds import Choice, Expression, Function, Miss, Mistake, Number, Target
from logreg_lib.guards import Array
from logreg_lib.scene import Scene
from logreg_lib.widgets import newton_race

b = sp.Symbol("b", real=True)


def first_jump() -> float:
    slope, curvature = 0.5 - 9 / 10, 0.5 * (1 - 0.5)
    return 0 - slope / curvature


ONE_JUMP = Number(
    name="one-jump-by-hand",
    solution=first_jump,
    tolerance=0.01,
    mistakes=[
        Mistake(np.log(9), "That is the true minimum. One jump reaches only the parabola's."),
        Mistake(0.4, "That is minus the slope. Divide it by the curvature."),
        Mistake(0.1, "That multiplies by the curvature. A gentle bend calls for a longer jump."),
        Mistake(0.8, "The curvature is p(1 − p), with no factor of 2 left over."),
        Mistake(0.4 / 0.09, "Measure the curvature where you stand: p is σ(0), not 0.9."),
    ],
    hints=[
        r"At $b = 0$ the model says $p = \frac{1}{2}$ for every example.",
        "The slope is the mean of $p - y$, and the curvature is $p(1 - p)$.",
    ],
    reasoning=r"""
The slope is $g = 0.5 - 0.9 = -0.4$ and the curvature is $h = 0.25$, so we land at $0 - g/h = 1.6$.

The minimum is at $\ln 9 \approx 2.197$, so the jump falls short. The loss is at its most curved at
$b = 0$, and the parabola keeps that curvature all the way, so it turns up too soon.
""",
    takeaway="A jump from zero is cautious, because the loss is more curved there than anywhere.",
)


def same_column_twice() -> str:
    return "c"


A_COLUMN_TWICE = Choice(
    name="a-column-twice",
    solution=same_column_twice,
    mistakes=[
        Mistake("a", "A sum of squares can be 0. Is there a move that changes no flight's score?"),
        Mistake("b", "The sum of squares holds for any X, so no direction bends downwards."),
        Mistake("d", "Raising the intercept alone still changes every score, so that way bends."),
    ],
    hints=[
        "The curvature along $v$ is 0 only if $v$ shifts no flight's score.",
        "Raise the weight on one copy, and lower the weight on the other by as much.",
    ],
    reasoning=r"""
The move $v = (0, 1, -1)$ adds the temperature to each score and takes it away again. So
$v^\top Hv = 0$: the bowl has become a trough with a level floor, and every point on that floor fits
equally well. The loss is still convex, but no single jump is best.

The same happens when any column can be made from the others, such as °C beside °F and the ones.
""",
    takeaway="A redundant column leaves a level direction, so the best parameters are not unique.",
)


def poisson_jump(theta: Array, X: Array, y: Array) -> Array:
    mu = np.exp(X @ theta)
    slope = X.T @ (mu - y) / len(y)
    curvature = (X.T * mu) @ X / len(y)  # the slope of e^z is e^z, so W is mu
    return theta - np.linalg.solve(curvature, slope)


def weighted_jump(theta: Array, X: Array, residuals: Array, W: Array) -> Array:
    return np.asarray(theta - np.linalg.solve((X.T * W) @ X, X.T @ residuals))


def means(theta: Array, X: Array) -> Array:
    return np.asarray(np.exp(X @ theta))


POISSON_JUMP = Function(
    name="poisson-jump",
    solution=poisson_jump,
    rtol=1e-7,
    cases=[
        (np.array([0.5, 0.2]), np.array([[1.0, 0.0], [1.0, 1.0], [1.0, 3.0]]), np.array([1, 2, 6])),
        (
            np.array([0.3, -0.4, 0.1]),
            np.array([[1, 0.5, 2], [1, -1.5, 1], [1, 2, -3], [1, 0, 1], [1, -1, -1]]),
            np.array([2, 5, 0, 1, 3]),
        ),
    ],
    mistakes=[
        Mistake(
            lambda theta, X, y: weighted_jump(
                theta, X, means(theta, X) - y, means(theta, X) * (1 - means(theta, X))
            ),
            "μ(1 − μ) is borrowed from the sigmoid. W is the slope of the prediction, exp(z).",
        ),
        Mistake(
            lambda theta, X, y: weighted_jump(theta, X, means(theta, X) - y, np.ones(len(y))),
            "This uses XᵀX, the Hessian of least squares. Each row needs its own W.",
        ),
        Mistake(
            lambda theta, X, y: weighted_jump(
                theta, X, sigmoid(X @ theta) - y, sigmoid(X @ theta) * sigmoid(-X @ theta)
            ),
            "This is the logistic jump. A Poisson model predicts exp(z), not σ(z).",
        ),
        Mistake(
            lambda theta, X, y: 2 * theta - poisson_jump(theta, X, y),
            "This jumps uphill. With residuals μ − y, subtract the solution from theta.",
        ),
        Mistake(
            lambda theta, X, y: theta - poisson_jump(theta, X, y),
            "This is H⁻¹g alone. Subtract it from theta, and return where you land.",
        ),
        Mistake(
            lambda theta, X, y: theta + (poisson_jump(theta, X, y) - theta) / len(y),
            "The jump is n times too short. Divide both the gradient and the Hessian by n.",
        ),
        Mistake(
            lambda theta, X, y: theta + (poisson_jump(theta, X, y) - theta) * len(y),
            "The jump is n times too long. The Hessian is a mean, but the gradient is a sum.",
        ),
    ],
    hints=[
        r"Follow the proof of the Hessian's entries, with $\mu_i$ in place of $p_i$. Where did "
        "$p_i(1 - p_i)$ come from?",
        r"It was the slope of the prediction against the score. Here that is $e^{z_i} = \mu_i$.",
    ],
    reasoning=r"""
Differentiating $X^\top(\mu - y)/n$ once more, only $\mu_i = e^{z_i}$ moves, and its slope is
$\mu_i$. So $H = X^\top WX/n$ again, now with $W_i = \mu_i$.

A Poisson count's *variance*, its mean squared distance from its mean, is $\mu$. Lesson 11 shows
that a yes/no label's is $p(1 - p)$. With a canonical link, $W$ is the variance, up to a constant
factor.
""",
    takeaway="Change the prediction and W, and the same method fits another kind of model.",
)


def coin_jump() -> sp.Expr:
    return b - (sp.exp(b) - sp.exp(-b)) / 2


chance = algebra.sigmoid(b)
HALF = sp.Rational(1, 2)

JUMP_FOR_A_COIN = Expression(
    name="jump-for-a-coin",
    solution=coin_jump,
    mistakes=[
        Mistake(sp.sinh(b), "That is g/h alone. The new intercept is b − g/h."),
        Mistake(-sp.sinh(b), "That is the jump. Add it to b, to say where it lands."),
        Mistake(b + sp.sinh(b), "This jumps uphill. The slope is p − 1/2, and we subtract g/h."),
        Mistake(b - (chance - HALF), "That is gradient descent. Divide the slope by p(1 − p)."),
        Mistake(b - 4 * (chance - HALF), "The curvature is 1/4 only at b = 0. Use p(1 − p)."),
        Mistake(b - 2 * sp.sinh(b), "The jump is twice too long. Are g and h both means?"),
        Mistake(sp.S.Zero, "That is the true minimum. One jump reaches only the parabola's."),
    ],
    hints=[
        r"With $p = \sigma(b)$, the slope is $p - \frac{1}{2}$ and the curvature is $p(1 - p)$.",
        r"To simplify, write $p - \frac{1}{2}$ as $\frac{1}{2}\bigl(p^2 - (1 - p)^2\bigr)$, and "
        "remember that $p/(1 - p) = e^b$.",
    ],
    reasoning=r"""
$$b - \frac{p - \frac{1}{2}}{p(1 - p)}
= b - \frac{1}{2}\Bigl(\frac{p}{1 - p} - \frac{1 - p}{p}\Bigr) = b - \frac{e^b - e^{-b}}{2}$$

The jump grows exponentially with the distance from the minimum. From $b = 2$ we land at $-1.63$,
which is nearer. From 3 we land at $-7.02$, and then at 551. The dividing line is near 2.18.
""",
    takeaway="Even with one parameter and two examples, full steps run away from b = 3.",
)


def false_dawn(race: Scene) -> None:
    race.damping = 0
    race.w0, race.b0 = 0, 2


def goes_down_first(race: Scene) -> bool:
    return race.readings["true loss there"] < race.readings["loss at the start"]


def is_lost(race: Scene) -> bool:
    return bool(np.isnan(race.readings["Newton, step 20"]))


A_FALSE_DAWN = Target(
    name="a-false-dawn",
    widget=newton_race,
    goal="Damping off, a first step that lowers the loss, and Newton lost by step 20",
    reached=lambda race: (
        race.parameters["damping"] <= 0 and goes_down_first(race) and is_lost(race)
    ),
    solution=false_dawn,
    mistakes=[
        Miss(
            when=lambda race: race.parameters["damping"] > 0,
            example={"damping": 1},
            message="Turn Damping off: this is about full steps.",
        ),
        Miss(
            when=lambda race: not is_lost(race),
            example={"w0": -1, "b0": 0},
            message="From here Newton finds the minimum. Try further out.",
        ),
        Miss(
            when=lambda race: not goes_down_first(race),
            example={"w0": -4, "b0": -1},
            message="Newton is lost, but its first step already raises the loss. Find a start "
            "where the red dot in the cut is below the grey one.",
        ),
    ],
    hints=[
        "The loss climbs steeply towards the top right, and gently towards the bottom left. So a "
        "long jump from the steep side can land lower, and yet far out.",
        "Start at $w = 0$, $b = 0$, and drag slowly upwards. Watch the red path and the readouts.",
    ],
    reasoning=r"""
From $w = 0$, $b = 2$ the first jump crosses the valley and lands on its gentle side, lower than it
began. But most of the probabilities there are close to 0, so the curvature is tiny, and the second
jump is enormous.
""",
    takeaway="One good step promises nothing about the next, so damping checks every one.",
)


def hessian_times(theta: Array, X: Array, v: Array) -> Array:
    z = X @ theta
    changes = X @ v  # how far the move v shifts each score
    return X.T @ (sigmoid(z) * sigmoid(-z) * changes) / len(X)  # type: ignore[no-any-return]


WIDE = np.cos(np.arange(3 * 2000)).reshape(3, 2000) / 30

HESSIAN_TIMES = Function(
    name="hessian-times-a-vector",
    solution=hessian_times,
    atol=1e-12,
    cases=[
        (np.array([0.5, -1]), np.array([[1.0, -1], [1, 0], [1, 2]]), np.array([1.0, 2])),
        (WIDE[0] / 2, WIDE, WIDE[1] + 1),
    ],
    mistakes=[
        Mistake(
            lambda theta, X, v: X.T @ (X @ v) / len(X),
            "This is XᵀXv/n. Multiply each row's entry of Xv by its p(1 − p) on the way.",
        ),
        Mistake(
            lambda theta, X, v: X.T @ (sigmoid(X @ theta) * (X @ v)) / len(X),
            "This multiplies each row by p. It needs p(1 − p).",
        ),
        Mistake(
            lambda theta, X, v: v @ hessian_times(theta, X, v),
            "That is the number vᵀHv. We want the vector Hv.",
        ),
        Mistake(
            lambda theta, X, v: hessian_times(v, X, v),
            "The probabilities come from theta, where we stand, and not from v.",
        ),
    ],
    hints=[
        r"$Hv = X^\top W X v/n$, and you may put the brackets where you like. Work from the right.",
        "$Xv$ has one number a row. Multiplying it by the diagonal $W$ is a plain `*`.",
    ],
    reasoning=r"""
$$Hv = \frac{1}{n}X^\top\bigl(W(Xv)\bigr)$$

Each bracket is a vector, so this takes about as much work as a gradient. The checker sees only your
result, so compare your code with this: does any array in it have a row *and* a column for each
parameter?

There are methods, such as conjugate gradients, that solve $Hv = -g$ from such products alone.
""",
    takeaway="Hv costs about as much as a gradient, even when H is too large to store.",
)
