"""The page shows what was written, and what was proved."""

import os
import random
import re
import subprocess
import sys

import pytest
import sympy as sp
from sympy import Derivative, Eq, Piecewise, Sum, exp, log
from sympy.parsing import sympy_parser

from logreg_lib.algebra import as_written, derive, show, sigmoid
from tests.algebra.worked import ONE_POINT, b, i, n, p, ps, rows, w, x, xs, y, ys, z
from tools.files import ROOT

with as_written():
    WRITTEN = [
        (-y * log(p) - (1 - y) * log(1 - p), r"-y \ln p - (1 - y) \ln(1 - p)"),
        ((1 + exp(-z) - 1) / (1 + exp(-z)), r"\frac{1 + e^{-z} - 1}{1 + e^{-z}}"),
        (1 / n * Sum(ps[i] - ys[i], rows), r"\frac{1}{n} \sum_{i=1}^{n} (p_{i} - y_{i})"),
        (Sum(xs[i], rows) * w, r"\left(\sum_{i=1}^{n} x_{i}\right) w"),
        (1 / p * p * (1 - p), r"\frac{1}{p} \cdot p (1 - p)"),
        (-(x + y) / n, r"-\frac{x + y}{n}"),
        (x - (y - z), "x - (y - z)"),
        (log(p) * y, r"\ln p \cdot y"),
        (log(p / (1 - p)), r"\ln \frac{p}{1 - p}"),
        (exp(z) ** 2, "(e^{z})^{2}"),
        (Derivative(sigmoid(z), z), r"\frac{d}{d z} \sigma(z)"),
        (Derivative(p, w, 2), r"\frac{\partial^{2} p}{\partial w^{2}}"),
    ]


@pytest.mark.parametrize(("expr", "latex"), WRITTEN)
def test_an_expression_is_set_as_written(expr, latex):
    with as_written():
        assert show(expr).latex == latex


@pytest.mark.parametrize(
    ("expr", "text"),
    [
        (-y * log(p) - (1 - y) * log(1 - p), "-y ln p - (1 - y) ln(1 - p)"),
        (2 * p * (3 * p - 1), "2 p (3 p - 1)"),
        (Sum(xs[i], rows) / n, "(1/n) Σ_(i=1)^n x_i"),
        (sigmoid(z) >= sp.Rational(1, 2), "σ(z) ≥ 1/2"),
    ],
)
def test_an_evaluated_expression_gets_a_customary_order(expr, text):
    assert repr(show(expr)) == text


def test_cases_survive_inside_a_sum():
    with as_written():
        cases = show(Sum(Piecewise((1, Eq(ys[i], 1)), (0, True)), rows))
    assert r"\text{if } y_{i} = 1 " in cases.latex


def random_arithmetic(generator, depth):
    if depth == 0:
        return generator.choice([x, y, z, sp.Integer(2), sp.Integer(-3), sp.Rational(5, 7)])
    a, b = (random_arithmetic(generator, generator.randrange(depth)) for _ in range(2))
    return generator.choice([a + b, a - b, a * b, a / b, 1 / a, -a, a**2, a**-2])


@pytest.mark.parametrize("evaluate", [False, True])
def test_what_is_shown_reads_back_as_the_same_number(evaluate):
    generator = random.Random(2)
    point = {x: sp.Rational(13, 11), y: sp.Rational(-17, 19), z: sp.Rational(29, 23)}
    rules = (*sympy_parser.standard_transformations, sympy_parser.implicit_multiplication)
    for _ in range(200):
        with sp.evaluate(evaluate):
            expr = random_arithmetic(generator, 5)
            text = repr(show(expr))
        value = expr.doit().subs(point)
        if value.is_Rational:
            source = text.translate(str.maketrans("[]·", "()*")).replace("^", "**")
            assert sp.parse_expr(source, transformations=rules).subs(point) == value, text


def test_a_chain_shows_its_reasons_definitions_and_domain():
    with as_written():
        chain = derive(
            y * p * (1 - p),
            (y**2 * p * (1 - p), "$y$ is 0 or 1"),
            y**2 * Derivative(p, z),
            where=ONE_POINT,
            binary=[y],
        )
    assert repr(chain).splitlines() == [
        "y p (1 - p)",
        "  = y^2 p (1 - p)    [y is 0 or 1]",
        "  = y^2 ∂p/∂z",
        "where p = σ(z), z = w x + b",
        "✓ proved for y ∈ {0, 1}",
    ]
    assert len(chain.lines) == 2
    assert all(part in chain._repr_latex_() for part in chain.lines + chain.notes)


def test_the_result_is_an_ordinary_expression():
    with as_written():
        chain = derive(2 * x, x + x)
    assert chain.result == 2 * x
    assert chain.steps[-1].args == (x, x)


def test_a_definition_is_not_passed_off_as_a_proof():
    chain = derive(Derivative(sigmoid(z), z), p, where={p: Derivative(sigmoid(z), z)})
    assert "true by definition" in repr(chain)
    assert "proved" not in repr(chain)


def test_a_collapsed_step_is_refused():
    with pytest.raises(ValueError, match="reads the same on both sides"):
        derive(1 / p * p * (1 - p), 1 - p)


def test_evaluation_returns_after_an_error():
    with pytest.raises(ValueError), as_written():
        derive(x, y)
    assert x - x == 0


def test_a_reason_stays_text():
    with as_written():
        latex = derive(x, (x + 0, r"50% & } \href <b> $5"))._repr_latex_()
    assert r"\text{50}\%\text{ }\&\text{ }\}\text{ }\backslash \text{href }{\lt}" in latex
    assert len(re.findall(r"(?<!\\)\$", latex)) == 2


def test_long_expressions_get_lines_of_their_own():
    chain = derive(
        (w + x + b) ** 5 * (1 + y) * (1 + z), sp.expand((w + x + b) ** 5) * (1 + y) * (1 + z)
    )
    assert "=" not in chain.lines[0]
    assert derive((w + x + b) ** 5, sp.expand((w + x + b) ** 5)).lines[-1].count(r"\\") >= 2


def test_output_does_not_depend_on_hash_order():
    script = (
        "from tests.algebra.worked import *; from logreg_lib.algebra import compare, derive\n"
        "for name in ['three forms', 'gradient', 'jacobian']:\n"
        "    steps, options = WORKED[name]\n"
        "    print(derive(*steps, **options).latex, compare(steps[0], 0, **options))"
    )
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", script], cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    }
    assert len(outputs) == 1


def test_the_manuals_examples_run():
    names = {}
    manual = (ROOT / "docs" / "derivations.md").read_text(encoding="utf-8")
    for example in re.findall(r"```python\n(.*?)```", manual, re.DOTALL):
        exec(example, names)
    assert repr(names["gradient"]).endswith("✓ proved for any n")
