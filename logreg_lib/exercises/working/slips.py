"""Name the slip in a false step, by finding one change that makes the step true."""

import cmath
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import combinations

import sympy as sp

from logreg_lib.algebra.budget import Budget, LimitError
from logreg_lib.algebra.declarations import evaluated, name_of, orders
from logreg_lib.exercises.exercise import Mistake, singled_out
from logreg_lib.exercises.working.meaning import Meaning
from logreg_lib.exercises.working.parser import STARTS_A_FACTOR, parse
from logreg_lib.exercises.working.tokens import Token, UnreadableError
from logreg_lib.exercises.working.tree import Node, free_indices, letter, made, rewritten, with_part

SIGN = "A sign is wrong: changing one plus or minus makes the step true."
INNER_FACTOR = (
    "The chain rule's inner factor is missing. After you differentiate the outer function, "
    "multiply by the derivative of what is inside it."
)
INNER_SIGN = (
    "A sign is wrong. Check the chain rule's inner factor: when a letter is subtracted inside a "
    "function, that factor is −1."
)
PRODUCT_RULE = (
    "The derivative of a product is not the product of the derivatives: (uv)′ = u′v + uv′."
)
LOG_OF_SUM = (
    "The log of a sum does not split: ln(a + b) is not ln a + ln b. It is ln(ab) that splits."
)
LOG_OF_PRODUCT = (
    "A log turns a product into a sum, and a quotient into a difference: ln(ab) = ln a + ln b."
)
EXP_OF_SUM = "A sum in an exponent gives a product: e^(a + b) = e^a · e^b."
POWER_OF_SUM = "A power of a sum is not the sum of the powers: (a + b)² = a² + 2ab + b²."
SUM_BELOW = "A sum in a denominator does not split: 1/(a + b) is not 1/a + 1/b."
DROPPED_SUM = "A sum has been dropped. Every term that holds the index must stay inside a Σ."
FACTOR_N = "A factor of n has been lost or gained. Check the 1/n of the mean."
BRACKETS = "Are some brackets missing? One more pair would make it true. Look at how it was read."

Pair = tuple[sp.Expr, sp.Expr]


def name_the_slip(
    before: Node,
    after: Node,
    tokens: Sequence[Token],
    meaning: Meaning,
    known: Sequence[Mistake[Node]],
) -> str | None:
    """The message of the slip that explains why `after` is not equal to `before`.

    The more particular explanations come first: a lost inner factor of −1 is a wrong sign too.
    """
    (a, b), sample = meaning.of(before, after), meaning.sampler()

    def with_after(trees: Iterable[Node]) -> list[Pair]:
        return [(each, b) for each in meaning.of(*dict.fromkeys(trees))]

    def with_before(trees: Iterable[Node]) -> list[Pair]:
        return [(a, each) for each in meaning.of(*dict.fromkeys(trees))]

    def on_either_side(rule: Callable[[Node], Iterable[Node]]) -> list[Pair]:
        return with_before(rewritten(after, rule)) + with_after(rewritten(before, rule))

    def suspects() -> Iterator[list[tuple[str, list[Pair]]]]:
        yield [(mistake.message, with_after([mistake.answer])) for mistake in known]
        yield [
            *((message, [(slope, b)]) for message, slope in _careless_slopes(a, meaning)),
            *((message, on_either_side(rule)) for message, rule in FALSE_RULES.items()),
        ]
        yield [(SIGN, with_before([made("minus", after)]) + on_either_side(_other_sign))]
        yield [(BRACKETS, with_before(_with_brackets(tokens, meaning)))]
        sizes = [letter(name) for name in sorted(meaning.sizes) if name.isalpha()]
        scaled = (made(how, after, size) for size in sizes for how in ("multiply", "divide"))
        yield [
            (DROPPED_SUM, with_after(rewritten(before, _without_sum))),
            (FACTOR_N, with_before(scaled)),
        ]

    def is_true(pair: Pair) -> bool:
        if evaluated(pair[0]) == evaluated(pair[1]):  # even where the slip has made it undefined
            return True
        try:  # one point rules out nearly every suspect, far more quickly than a proof fails
            return cmath.isclose(*map(sample, pair)) and meaning.compare(*pair).proved
        except (ValueError, TypeError, LookupError):  # the change has left it with no value
            return False

    def search() -> str | None:
        for group in suspects():
            if fitting := [message for message, pairs in group if any(map(is_true, pairs))]:
                return singled_out(fitting)
        return None

    with suppress(LimitError):
        if message := Budget().run(search):
            return message
    return DROPPED_SUM if free_indices(after) - free_indices(before) else None


def _other_sign(node: Node) -> Iterator[Node]:
    signed = {"add": range(len(node.parts)), "power": [1], "call": [0]}.get(node.kind, [])
    for at in signed:
        part = node.parts[at]
        other = part.parts[0] if part.kind == "minus" else made("minus", part)
        yield with_part(node, at, other)
    for at, part in enumerate(node.parts):
        if part.kind == "minus" and at not in signed:
            yield with_part(node, at, part.parts[0])


def _spread(kind: str, name: str, at: int, over: Sequence[str]) -> Callable[[Node], Iterator[Node]]:
    """The false rule that applies an operation to each piece of its part number `at`."""

    def rule(node: Node) -> Iterator[Node]:
        if node.kind != kind or name not in ("", node.name) or node.parts[at].kind not in over:
            return

        def applied(piece: Node) -> Node:
            return with_part(node, at, piece)

        def sign_first(piece: Node) -> Node:
            return made("minus", applied(*piece.parts)) if piece.kind == "minus" else applied(piece)

        whole = node.parts[at]
        yield from (
            whole._replace(parts=tuple(map(how, whole.parts))) for how in (applied, sign_first)
        )

    return rule


FALSE_RULES = {
    LOG_OF_SUM: _spread("call", "ln", 0, ["add"]),
    LOG_OF_PRODUCT: _spread("call", "ln", 0, ["multiply", "divide"]),
    EXP_OF_SUM: _spread("power", "", 1, ["add"]),
    POWER_OF_SUM: _spread("power", "", 0, ["add"]),
    SUM_BELOW: _spread("divide", "", 1, ["add"]),
    PRODUCT_RULE: _spread("derivative", "", 0, ["multiply"]),
}


def _without_sum(node: Node) -> Iterator[Node]:
    if node.name == "Σ":
        yield node.parts[0]


def _with_brackets(tokens: Sequence[Token], meaning: Meaning) -> Iterator[Node]:
    """Each reading that one more pair of brackets would give."""
    for start, end in combinations(range(len(tokens) + 1), 2):
        inside = tokens[start:end]
        kinds = [token.kind for token in inside]
        if kinds[0] in (*STARTS_A_FACTOR, "-") and kinds.count("(") == kinds.count(")"):
            with suppress(UnreadableError):
                bracketed = [*tokens[:start], Token("("), *inside, Token(")"), *tokens[end:]]
                yield _flat(parse(bracketed, meaning.sheet.vocabulary))


def _flat(tree: Node) -> Node:
    """Without the brackets of a + (b + c), so that such readings count as one."""
    parts = [_flat(part) for part in tree.parts]
    if tree.kind in ("add", "multiply"):
        parts = [p for part in parts for p in (part.parts if part.kind == tree.kind else [part])]
    return tree._replace(parts=tuple(parts))


def _careless_slopes(expr: sp.Expr, meaning: Meaning) -> Iterator[tuple[str, sp.Expr]]:
    """The expression with its derivatives worked out, but with one inner derivative taken as 1."""
    slopes = list(sp.ordered(expr.atoms(sp.Derivative)))
    held = {name_of(variable) for slope in slopes for variable, _ in orders(slope)}
    unfolding = {a: b for a, b in meaning.domain["where"].items() if name_of(a) not in held}
    for _ in unfolding:
        expr = expr.xreplace(unfolding)
    expr = evaluated(expr)
    inners = {
        (part.args[0], variable)
        for slope in expr.atoms(sp.Derivative)
        for variable, _ in orders(slope)
        for part in slope.atoms(sp.Function, sp.Pow)
        if part.args[0].has(variable) and part.args[0] != variable
    }
    for inner, variable in sp.ordered(inners):
        message = INNER_SIGN if inner.diff(variable) == -1 else INNER_FACTOR
        yield message, _worked_out(expr, inner)


def _worked_out(expr: sp.Expr, inner: sp.Expr) -> sp.Expr:
    def slope_of(part: sp.Expr, variable: sp.Expr) -> sp.Expr:
        if part == inner and part.has(variable):
            return sp.S.One
        if not part.has(inner):
            return part.diff(variable)
        if isinstance(part, sp.Sum | sp.Product):
            return part.func(slope_of(part.function, variable), *part.limits)
        dummies = [sp.Dummy() for _ in part.args]
        outer, back = part.func(*dummies), dict(zip(dummies, part.args, strict=True))
        return sp.Add(
            *(outer.diff(u).xreplace(back) * slope_of(back[u], variable) for u in dummies)
        )

    def carelessly(slope: sp.Derivative) -> sp.Expr:
        value = slope.expr
        for variable, times in orders(slope):
            for _ in range(times):
                value = slope_of(value, variable)
        return value

    return expr.replace(lambda part: isinstance(part, sp.Derivative), carelessly)
