"""What the formulas of a sheet mean to the prover."""

import functools
import random
from collections.abc import Callable
from typing import Any

import sympy as sp

from logreg_lib.algebra import Comparison, as_written, compare, sigmoid, softplus
from logreg_lib.algebra.declarations import Declarations, name_of
from logreg_lib.algebra.evaluation import Evaluator
from logreg_lib.algebra.trees import unknowns
from logreg_lib.exercises.working.sheet import Sheet, has_gap
from logreg_lib.exercises.working.tree import ONE, E, Node, free_indices, names, nodes

FUNCTIONS = {
    "ln": sp.log, "σ": sigmoid, "softplus": softplus, "tanh": sp.tanh, "sin": sp.sin, "cos": sp.cos,
    "sqrt": lambda x: sp.Pow(x, sp.S.Half),
    "σ'": lambda x: sp.exp(-x) / (1 + sp.exp(-x)) ** 2,
}  # fmt: skip
FACTS = {"positive": {"positive": True}, "nonzero": {"real": True, "nonzero": True}}


class Meaning:
    """SymPy's expressions for a sheet's trees, with nothing cancelled or worked out."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.formulas = [formula for formula in sheet.formulas if not has_gap(formula)]
        every = [node for formula in self.formulas for node in nodes(formula)]
        limits = {node.parts[1]: node.parts[1:] for node in every if node.kind == "big"}
        self.sizes = {node.parts[-1].name for node in every if node.kind == "big"}
        strays = set[str]().union(*map(free_indices, self.formulas)) - sheet.conditions.keys()
        with as_written():
            where = {self._built(a): self._built(b) for a, b in sheet.definitions.items()}
        self.domain: dict[str, Any] = {
            "where": where,
            "binary": self._symbols_that_are("label"),
            "probabilities": self._symbols_that_are("probability"),
            # An index that has lost its sum still names one of the rows.
            "indices": [
                tuple(self.of(*ends))
                for index, ends in limits.items()
                if index.name in strays and ends[1] == ONE and ends[2].kind == "letter"
            ],
        }
        self.constants = [sp.Symbol(name) for name in set().union(*map(names, self.formulas))]

    def of(self, *trees: Node) -> list[sp.Expr]:
        with as_written():
            return [self._built(tree) for tree in trees]

    def compare(self, a: sp.Expr, b: sp.Expr) -> Comparison:
        return compare(a, b, **self.domain, constants=self.constants)

    def sampler(self) -> Callable[[sp.Expr], complex]:
        """The value of any expression at one fixed point, at which nothing is special."""
        draw, values = random.Random(0), dict[sp.Expr, sp.Expr]()

        @functools.cache
        def evaluator() -> Evaluator:
            known = Declarations(self.of(*self.formulas), **self.domain, constants=self.constants)
            return Evaluator(known, dict.fromkeys(known.sizes, sp.Integer(2)))

        @functools.cache
        def sample(expression: sp.Expr) -> complex:
            value, _ = evaluator().evaluate_step(expression)
            indices = evaluator().declarations.indices
            value = value.xreplace({i: sp.S.One for i in value.free_symbols if str(i) in indices})
            for unknown in unknowns(value):
                is_label = self.sheet.conditions.get(name_of(unknown)) == "label"
                number = sp.Integer(len(values) % 2) if is_label else sp.Float(draw.random())
                values.setdefault(unknown, number)
            return complex(value.xreplace(values))

        return sample

    def unexplained(self, *trees: Node) -> tuple[str, str] | None:
        """A letter that is differentiated, and the variable that nothing relates it to."""
        if self.sheet.vocabulary.closed:  # a question defines every letter that is not constant
            return None
        known = Declarations(self.of(*self.formulas), **self.domain, constants=())
        for slope in sp.ordered(sp.Tuple(*self.of(*trees)).atoms(sp.Derivative)):
            for variable, _ in slope.variable_count:
                name = name_of(variable)
                for unknown in known.unexplained(slope.expr, name):
                    return unknown, name
        return None

    def _symbols_that_are(self, condition: str) -> list[sp.Symbol]:
        return [sp.Symbol(name) for name, it in self.sheet.conditions.items() if it == condition]

    def _symbol(self, name: str) -> sp.Symbol:
        if name in self.sizes:
            return sp.Symbol(name, integer=True, positive=True)
        return sp.Symbol(name, **FACTS.get(self.sheet.conditions.get(name, ""), {}))

    def _built(self, tree: Node) -> sp.Expr:
        parts = [self._built(part) for part in tree.parts]
        match tree.kind:
            case "number":
                return sp.Rational(tree.name)
            case "constant":
                return sp.E if tree == E else sp.pi
            case "letter":
                symbol = self._symbol(tree.name)
                return sp.IndexedBase(symbol)[parts] if parts else symbol
            case "add":
                return sp.Add(*parts)
            case "minus":
                return sp.Mul(-1, *parts)
            case "multiply":
                return sp.Mul(*parts)
            case "divide":
                return sp.Mul(parts[0], sp.Pow(parts[1], -1))
            case "power":
                return sp.exp(parts[1]) if tree.parts[0] == E else sp.Pow(*parts)
            case "call":
                return FUNCTIONS[tree.name](*parts)
            case "big":
                return (sp.Sum if tree.name == "Σ" else sp.Product)(parts[0], tuple(parts[1:]))
        return sp.Derivative(parts[0], *reversed(parts[1:]))
