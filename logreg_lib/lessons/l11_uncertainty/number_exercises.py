"""The exercises that ask for a number, each as a function of the numbers in its question."""

import functools
import itertools
import math

import numpy as np

from logreg_lib import datasets
from logreg_lib.arrays import Array
from logreg_lib.exercises.kinds import Mistake, Number
from logreg_lib.exercises.variants import require, varied
from logreg_lib.exercises.wording import (
    about,
    equals,
    factor,
    num,
    plain,
    word,
)

DEPARTMENTS = "ABCDEF"


@varied(start=range(56, 77), change=[*range(-10, -2), *range(3, 11)])
def five_degrees_colder(start: int = 70, change: int = -5) -> Number:
    p = round(1 / (1 + math.exp(0.2322 * start - 15.043)), 2)  # from the lesson's model

    def solution() -> float:
        odds = p / (1 - p) * np.exp(-0.2322 * change)
        return float(odds / (1 + odds))

    def after(odds_ratio: float) -> float:
        return p * odds_ratio / (1 - p + p * odds_ratio)

    require(53 <= start + change <= 81)  # the temperatures of the flights
    odds, gain, one_degree = p / (1 - p), -0.2322 * change, math.exp(-0.2322 * np.sign(change))
    ratio, degrees, five = math.exp(gain), abs(change), word(abs(change))
    colder, warmer = ("colder", "warmer") if change < 0 else ("warmer", "colder")
    return Number(
        name="five-degrees-colder",
        context="A model predicts damage to a shuttle's O-rings from the temperature.",
        question=f"""
        At {start} °F the model's probability of damage is {p}. From that and the coefficient,
        −0.2322 per °F, find the probability at {start + change} °F, to within 0.005.
        """,
        solution=solution,
        tolerance=0.005,
        mistakes=[
            Mistake(
                p * ratio, "That multiplies the probability by the odds ratio. Multiply the odds."
            ),
            Mistake(odds * ratio, "Those are the new odds. Turn them back into a probability."),
            Mistake(ratio, f"That is the odds ratio for {five} degrees. Now apply it to the odds."),
            Mistake(
                after(1 / ratio),
                f"That is {five} degrees {warmer}. {colder.capitalize()} is a change of "
                f"{plain(change)}.",
            ),
            Mistake(
                after(one_degree),
                f"That is one degree {colder}. Each of the {five} multiplies the odds again.",
            ),
            Mistake(
                after(degrees * one_degree),
                f"{five.capitalize()} steps raise the odds ratio to the power {degrees}. You "
                f"multiplied it by {degrees}.",
            ),
            Mistake(
                p * ratio / (1 + p * ratio),
                f"That treats {p} as the odds. It is the probability: convert it first.",
            ),
            Mistake(p + gain, "That adds to the probability. A coefficient adds to the log-odds."),
        ],
        hints=[
            f"The temperature changes by ${change}$. What does that add to the score?",
            f"Turn {p} into odds, multiply by $e$ to the power of that change, and turn the "
            "result back into a probability.",
        ],
        reasoning=rf"""
        The score changes by $-0.2322 \times {factor(change)} = {num(gain)}$, so the odds are
        multiplied by $e^{{{num(gain)}}} {equals(ratio)}$. They go from
        ${p}/{num(1 - p)} {equals(odds)}$ to {about(odds * ratio)}, which is a probability of
        {about(solution())}.
        """,
        takeaway=f"The odds are multiplied by {about(ratio, 2)}, but the probability by "
        f"{about(solution() / p, 2)}.",
    )


@functools.cache
def admissions() -> tuple[Array, Array, Array, Array]:
    """The department, whether male, the applicants and the number admitted, for each group."""
    department, gender, admitted = datasets.berkeley()
    groups = [(name, male) for name in DEPARTMENTS for male in (False, True)]
    rows = np.array([(department == name) & ((gender == "male") == male) for name, male in groups])
    names, males = map(np.array, zip(*groups, strict=True))
    return names, males, rows.sum(axis=1), rows @ admitted


def fit_groups(columns: list[Array], applied: Array, admitted: Array) -> tuple[float, Array, Array]:
    """The log-likelihood, parameters and covariance, by Newton's method with NumPy alone."""
    X = np.column_stack(columns).astype(float)
    theta = np.zeros(X.shape[1])
    for _ in range(10):
        p = 1 / (1 + np.exp(-X @ theta))
        covariance = np.linalg.inv(X.T * (applied * p * (1 - p)) @ X)
        theta -= covariance @ X.T @ (applied * p - admitted)
    return float(admitted @ np.log(p) + (applied - admitted) @ np.log(1 - p)), theta, covariance


@varied(
    chosen=DEPARTMENTS,
    included=[
        "".join(some) for size in (3, 4, 5, 6) for some in itertools.combinations(DEPARTMENTS, size)
    ],
)
def department_a(chosen: str = "A", included: str = DEPARTMENTS) -> Number:
    def shown() -> float:
        from logreg_lib import fit

        department, gender, admitted = datasets.berkeley()
        rows = np.isin(department, list(included))
        columns = {"gender": gender[rows], "department": department[rows]}
        new_feature = (gender == "male") & (department == chosen)
        without = fit(columns, admitted[rows])
        with_it = fit({**columns, "new feature": new_feature[rows]}, admitted[rows])
        return 2 * (with_it.log_likelihood - without.log_likelihood)

    require(chosen in included)
    rows = np.isin(admissions()[0], list(included))
    names, male, *counts = (column[rows] for column in admissions())
    columns = [*(names == name for name in included), male]
    pooled, without = (fit_groups(each, *counts)[0] for each in ([male, ~male], columns))
    with_it, theta, covariance = fit_groups([*columns, male & (names == chosen)], *counts)
    G, wald = 2 * (with_it - without), theta[-1] ** 2 / covariance[-1, -1]

    six, others = word(len(included)), word(len(included) - 1)
    corrected = len(included) * math.erfc(math.sqrt(G / 2))
    require(not 0.02 < corrected < 0.1 and not 3.5 < G < 4.2)  # too close to call in a sentence
    if corrected < 0.05:
        result = f"still below {0.001 if corrected < 0.001 else 0.05}"
        takeaway = f"One odds ratio does not suit all {six}: {chosen} differs from the rest."
    else:
        result = "above 0.05"
        takeaway = f"This test gives no strong evidence that {chosen} differs from the rest."
    opening, picked = "", f"Suppose that we picked {chosen}"
    if (chosen, included) == ("A", DEPARTMENTS):  # what the lesson's chart shows
        opening, picked = ", but A looks unlike the rest", "We picked A"
        takeaway = "One odds ratio does not suit all six: the advantage for women comes from A."
    mistakes = [
        Mistake(G / 2, "That is the gain in log-likelihood. G is twice the gain."),
        Mistake(
            2 * (with_it - pooled),
            "That compares with gender alone, so it tests department too. The two models should "
            "differ by the one new feature.",
        ),
        Mistake(math.sqrt(G), "That is the square root of G."),
        Mistake(0, "G is not the p-value, and it is 0 only if the new feature changes nothing."),
    ]
    if abs(wald - G) > 0.1:  # the two tests often agree, and then nothing tells them apart
        mistakes.append(
            Mistake(wald, "That squares the coefficient over its standard error. Compare two fits.")
        )
    return Number(
        name="department-a",
        context=f"""
        Load `department, gender, admitted = datasets.berkeley()`, and use the applicants to
        departments {", ".join(included[:-1])} and {included[-1]}. Fit `admitted` on gender and
        department, and call that model `adjusted`.
        """,
        question=f"""
        Our Berkeley model gives all {six} departments the same odds ratio for gender{opening}. Add
        a feature that is 1 only for men who applied to {chosen}. Compare the new model with
        `adjusted` by the likelihood-ratio test. What is $G$, to within 0.05?
        """,
        solution=lambda: G,
        shown=shown,
        given={"datasets": datasets},
        tolerance=0.05,
        mistakes=mistakes,
        hints=[
            f'The new feature is `(gender == "male") & (department == "{chosen}")`.',
            "Fit gender and department with it and without it. Each model has a `log_likelihood`.",
        ],
        reasoning=rf"""
        The new feature gives department {chosen} an odds ratio of its own. It raises the
        log-likelihood by {G / 2:.2f}, so $G = {G:.2f}$, and $\sqrt{{G}} = {math.sqrt(G):.2f}$ is
        {"above" if G > 1.96**2 else "below"} 1.96. A product of two features, like this one, is
        called an *interaction*. With it, the odds ratio for men is
        {np.exp(theta[-2:].sum()):.2f} in {chosen}, which admitted a larger share of its
        {"women" if theta[-2:].sum() < 0 else "men"}, and {np.exp(theta[-2]):.2f} in the other
        {others} departments.

        {picked} after seeing the chart. Any of the {six} departments might have looked unusual
        by chance. To allow for that, multiply the p-value by {six}. Here the result is {result}.
        """,
        takeaway=takeaway,
    )
