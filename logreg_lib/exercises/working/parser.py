"""Read one formula by recursive descent. Nothing that was typed is ever run as code."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from logreg_lib.exercises.working.tokens import Token, UnreadableError
from logreg_lib.exercises.working.tree import E, Node, free_indices, letter, made, names

DEEPEST = 20
HIGHEST_ORDER = 4
STARTS_A_FACTOR = ("number", "letter", "function", "big", "frac", "(", "...")
END = Token("end")


@dataclass
class Vocabulary:
    """What the question and the earlier lines say about the letters."""

    letters: dict[str, Node] = field(default_factory=dict)  # each with its usual index
    closed: bool = False  # whether any other letter is refused
    arguments: dict[str, set[str]] = field(default_factory=dict)  # so that J(w, b) can mean J
    variable: Node | None = None  # of a derivative that is written with a prime

    def spell(self, token: Token) -> Node:
        known = self.letters.get(token.text)
        if self.closed and not (known and len(token.extra) in (0, len(known.parts))):
            typed = token.text + "_" * bool(token.extra) + "".join(token.extra)
            listed = ", ".join(f"`{name}`" for name in sorted(self.letters))
            raise UnreadableError(
                f"`{typed}` is not a letter of this question, which has {listed}. To bring in a "
                "letter of your own, give it a line such as `let u = 1 + z`."
            )
        return known if known and not token.extra else letter(token.text, token.extra)


def parse(tokens: Sequence[Token], vocabulary: Vocabulary) -> Node:
    depths = list(accumulate((each.kind == "(") - (each.kind == ")") for each in tokens))
    if depths and (depths[-1] or min(depths) < 0):
        unmatched = "closed but never opened" if min(depths) < 0 else "opened but never closed"
        raise UnreadableError(f"A bracket is {unmatched}.")
    parser = _Parser(tokens, vocabulary)
    tree = parser.sum()
    parser.expect("end")
    return tree


class _Parser:
    def __init__(self, tokens: Sequence[Token], vocabulary: Vocabulary) -> None:
        self.tokens, self.vocabulary = tokens, vocabulary
        self.at = self.depth = 0

    def next(self, ahead: int = 0) -> Token:
        return self.tokens[self.at + ahead] if self.at + ahead < len(self.tokens) else END

    def take(self, *kinds: str) -> Token | None:
        token = self.next()
        self.at += token.kind in kinds
        return token if token.kind in kinds else None

    def expect(self, *kinds: str) -> Token:
        if token := self.take(*kinds):
            return token
        if self.next().kind == ",":
            raise UnreadableError("A comma has no meaning here. Write a decimal with a point.")
        place = "at the end" if self.next() == END else f"before `{self.next().text}`"
        raise UnreadableError(f"Something is missing {place}.")

    def sum(self) -> Node:
        terms: list[Node] = []
        while (sign := self.take("+", "-")) or not terms:
            term = self.product()
            terms.append(made("minus", term) if sign and sign.kind == "-" else term)
        return made("add", *terms)

    def product(self, until: str = "") -> Node:
        """Factors, from left to right: a/b c is (a/b)c. They may end at a `*` or a `/`."""
        factors, above, whole = [self.factor()], 0, None
        while True:
            index_is_here = until.isalpha() and until in free_indices(factors[-1])
            whole = (self.at, list(factors)) if index_is_here else whole
            if self.next().kind == until:
                break
            if self.take("/"):
                factors[above:] = [
                    made("divide", made("multiply", *factors[above:]), self.factor())
                ]
                continue
            if not (starred := self.take("*")) and self.next().kind not in STARTS_A_FACTOR:
                break
            if not starred and self.next().kind == "number" and self._is_a_stray_number():
                raise UnreadableError(
                    f"Put `*` before {self.next().text} to multiply by it, or `^` for a power."
                )
            if starred or factors[-1].kind in ("divide", "derivative"):
                above = len(factors)
            factors.append(self.factor())
        # A sum ends with the last factor that holds its index.
        self.at, factors = whole or (self.at, factors)
        return made("multiply", *factors)

    def _is_a_stray_number(self) -> bool:
        """As in 1 000, or in (1 + z)2, where a `^` may be lost. Not so in x 1/p or in y 2x."""
        before, after = self.tokens[: self.at], self.next(1)
        if [token.kind for token in before[-2:]] != ["/", "number"] and before[-1].kind == "number":
            return True
        is_a_coefficient = after.kind in STARTS_A_FACTOR and not self.next().tight
        return not (after.kind == "/" or is_a_coefficient)

    def factor(self, bare: bool = False) -> Node:
        """One thing, with its sign, its primes and its power."""
        if (depth := self.depth + 1) > DEEPEST:
            raise UnreadableError(f"A formula can be nested up to {DEEPEST} deep. Use `let`.")
        self.depth = depth
        if self.take("-"):
            tree = made("minus", self.unbracketed() if bare else self.factor())
        else:
            tree = self.primed(self.atom())
            if self.take("^"):
                exponent = self.unbracketed() if tree == E else self.factor()
                tree = made("power", tree, exponent)
        self.depth -= 1
        return tree

    def unbracketed(self) -> Node:
        """What follows e^ or ln: one factor, or numbers and letters with no space, as in e^-2z."""
        is_simple, factors = self.next().kind in ("number", "letter"), [self.factor(bare=True)]
        while is_simple and (token := self.next()).tight and token.kind == "letter":
            if token.text in "ed∂":
                break
            factors.append(self.factor())
        return made("multiply", *factors)

    def primed(self, tree: Node) -> Node:
        order = self.primes()
        if order and not self.vocabulary.variable:
            raise UnreadableError("A prime does not say which letter varies. Write `d/dx (…)`.")
        variables = [self.vocabulary.variable] * order if self.vocabulary.variable else []
        return Node("derivative", "d", (tree, *variables)) if order else tree

    def primes(self) -> int:
        order = 0
        while self.take("'"):
            order += 1
        return _checked_order(order)

    def bracket(self) -> Node:
        self.expect("(")
        inside = self.sum()
        self.expect(")")
        return inside

    def atom(self) -> Node:
        if self.next().kind == "(":
            return self.bracket()
        token = self.expect(*STARTS_A_FACTOR)
        match token.kind, token.text:
            case "number" | "...", _:
                return Node("number" if token.kind == "number" else "gap", token.text)
            case "frac", _:
                return made("divide", self.bracket(), self.bracket())
            case "function", _:
                return self.call(token.text)
            case "big", _:
                return self.big(token)
            case _, "e" | "π" if not token.extra:
                return Node("constant", token.text)
            case _, "d" | "∂" if self._differential_follows():
                return self.derivative(token.text)
        return self.named(token)

    def named(self, token: Token) -> Node:
        """A letter. If it stands for a formula, its arguments may follow, as in J(w, b)."""
        if token.text == "∂" or (token.text == "d" and self.next().tight and self._is_letter()):
            raise UnreadableError("Write a derivative as `d/dz (…)` or as `dp/dz`.")
        tree, start = self.primed(self.vocabulary.spell(token)), self.at
        if self.next().tight and self.take("("):
            listed = set()
            while argument := self.take("letter"):
                listed.add(argument.text)
                self.take(",")
            if (
                listed
                and self.take(")")
                and listed <= self.vocabulary.arguments.get(token.text, set())
            ):
                return tree
            if token.text in "fgh" and not self.vocabulary.closed:
                raise UnreadableError(
                    f"Define `{token.text}` with a line such as `let {token.text}(x) = x^2`, and "
                    "use it with the same letter. To multiply by it, write `*`."
                )
        self.at = start
        return tree

    def _is_letter(self, ahead: int = 0) -> bool:
        return self.next(ahead).kind == "letter"

    def call(self, name: str) -> Node:
        primes = self.primes()
        if primes > 1 or (primes and name != "σ"):
            raise UnreadableError("Only `σ` can take a prime, and only one. Write `d/dz (…)`.")
        exponent = self.factor() if self.take("^") else None  # as in σ²(z)
        if exponent and exponent.kind != "number":
            raise UnreadableError(f"Put the power after the bracket: `{name}(z)^-1`.")
        if name == "σ" and not self._has_argument():
            argument = self.vocabulary.spell(Token("letter", "z"))
        elif self.next().kind == "(" and (self.next().tight or name != "ln"):
            argument = self.bracket()
        else:  # ln (1 − p)^y is the log of a power, and ln(1 − p)^2 is the square of a log
            argument = self.unbracketed()
        tree = Node("call", name + "'" * primes, (argument,))
        tree = made("power", E, argument) if name == "exp" else tree
        return made("power", tree, exponent) if exponent else tree

    def _has_argument(self) -> bool:
        """σ alone means σ(z), and so σ(1 − σ) is a product."""
        depth = 0
        for ahead, token in enumerate(self.tokens[self.at :]):
            if not (depth := depth + (token.kind == "(") - (token.kind == ")")) > 0:
                return ahead > 0
            if token.text == "σ" and self.next(ahead + 1).kind not in ("(", "^", "'"):
                return False
        return False

    def big(self, token: Token) -> Node:
        index, *ends = token.extra
        term = self.product(until=index or "i")
        index = index or min(free_indices(term), default="i")
        low, high = (
            Node("number", end) if end.isdigit() else self.vocabulary.spell(Token("letter", end))
            for end in ends
        )
        return Node("big", token.text, (term, letter(index), low, high))

    def _differential_follows(self) -> bool:
        """Whether this term goes on to a `/d`, as dp/dz does."""
        depth = 0
        for ahead, token in enumerate(self.tokens[self.at :]):
            depth += (token.kind == "(") - (token.kind == ")")
            if depth < 0 or (depth == 0 and token.kind in ("/", "*", "+")):
                ahead += 1 + (self.next(ahead + 1).kind == "(")
                return token.kind == "/" and self._is_differential(ahead)
        return False

    def _is_differential(self, ahead: int = 0) -> bool:
        return self.next(ahead).text in ("d", "∂") and self._is_letter(ahead + 1)

    def derivative(self, d: str) -> Node:
        order = self.order()
        operand = None if self.next().kind == "/" else self.product(until="/")
        self.expect("/")
        bracketed, variables = self.take("("), list[Node]()
        while len(variables) < order and self._is_differential():
            self.at += 1
            variables += [self.vocabulary.spell(self.expect("letter"))] * self.order()
        if len(variables) != order or (bracketed and not self.take(")")):
            raise UnreadableError("Write a second derivative as `d^2J/dw^2` or as `d^2J/dw db`.")
        if any(names(variable) & {"e", "π", "∂"} for variable in variables):
            raise UnreadableError("A derivative is taken with respect to a letter.")
        if not operand:  # it is what stands in the bracket, or else the rest of the product
            operand = self.factor() if self.next().kind == "(" else self.product(until="*")
        return Node("derivative", d, (operand, *variables))

    def order(self) -> int:
        if not self.take("^"):
            return 1
        power = self.bracket().name if self.next().kind == "(" else self.expect("number").text
        return _checked_order(int(power) if power.isdigit() and int(power) else HIGHEST_ORDER + 1)


def _checked_order(order: int) -> int:
    if order > HIGHEST_ORDER:
        raise UnreadableError(f"A derivative's order must be from 1 to {HIGHEST_ORDER}.")
    return order
