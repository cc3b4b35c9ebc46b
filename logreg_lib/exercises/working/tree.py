"""A formula exactly as it was read, and its LaTeX."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

GREEK = {
    "alpha": "α", "beta": "β", "gamma": "γ", "delta": "δ", "epsilon": "ε", "eta": "η",
    "theta": "θ", "lambda": "λ", "mu": "μ", "rho": "ρ", "tau": "τ", "phi": "φ", "ell": "l",
}  # fmt: skip
COMMANDS = {letter: name for name, letter in GREEK.items()} | {"π": "pi", "σ": "sigma"}
COMMANDS |= {"Σ": "sum", "Π": "prod"} | {name: name for name in ("ln", "sin", "cos", "tanh")}


class Node(NamedTuple):
    """One operation and its `parts`.

    | `kind` | `name` | `parts` |
    | number, constant, gap | as typed | none |
    | letter | such as x or w_1 | its indices, such as i |
    | add, multiply | | two or more; a subtracted term is a minus |
    | minus | | one |
    | divide, power | | two |
    | call | ln, σ, σ' and so on | the argument |
    | big | Σ or Π | the term, the index and its two limits |
    | derivative | d or ∂ | the operand, then the variable of each differentiation |
    """

    kind: str
    name: str = ""
    parts: tuple["Node", ...] = ()


E, ONE = Node("constant", "e"), Node("number", "1")


def letter(name: str, indices: Iterable[str] = ()) -> Node:
    return Node("letter", name, tuple(map(letter, indices)))


def made(kind: str, *parts: Node) -> Node:
    """An operation on these parts. A sum or a product of one part is that part."""
    return parts[0] if kind in ("add", "multiply") and len(parts) == 1 else Node(kind, "", parts)


def with_part(tree: Node, at: int, part: Node) -> Node:
    return tree._replace(parts=(*tree.parts[:at], part, *tree.parts[at + 1 :]))


def nodes(tree: Node) -> Iterator[Node]:
    yield tree
    for part in tree.parts:
        yield from nodes(part)


def names(tree: Node) -> set[str]:
    return {node.name for node in nodes(tree) if node.kind == "letter"}


def free_indices(tree: Node) -> set[str]:
    """The indices that no sum or product runs over."""
    if tree.kind == "letter":
        return {index.name for index in tree.parts}
    inside = set[str]().union(*map(free_indices, tree.parts))
    return inside - {tree.parts[1].name} if tree.kind == "big" else inside


def rewritten(tree: Node, rule: Callable[[Node], Iterable[Node]]) -> Iterator[Node]:
    """Every tree that comes from using the rule in one place."""
    yield from rule(tree)
    for at, part in enumerate(tree.parts):
        for other in rewritten(part, rule):
            yield with_part(tree, at, other)


def tex(tree: Node) -> str:
    """LaTeX, with enough brackets to show how the formula was read."""
    match tree.kind, tree.parts:
        case "letter", indices:
            base, _, label = tree.name.partition("_")
            below = label or "".join(index.name for index in indices)
            return _command(base) + (f"_{{{below}}}" if below else "")
        case "add", (first, *others):
            terms = [_within(term, "add") for term in others]
            signed = (f"- {term[1:]}" if term[0] == "-" else f"+ {term}" for term in terms)
            return " ".join([_within(first, "add"), *signed])
        case "minus", (part,):
            return "-" + _within(part, "add", "minus")
        case "multiply", factors:
            return _product(factors)
        case "divide", (top, bottom):
            return rf"\frac{{{tex(top)}}}{{{tex(bottom)}}}"
        case "power", (base, exponent):
            shown = _bracketed(tex(base)) if base.parts and base.kind != "letter" else tex(base)
            return f"{tex(base) if base.name == 'σ' else shown}^{{{tex(exponent)}}}"
        case "call", (argument,) if tree.name == "sqrt":
            return rf"\sqrt{{{tex(argument)}}}"
        case "call", (argument,):
            name = tree.name.rstrip("'")
            return _command(name) + tree.name.removeprefix(name) + _bracketed(tex(argument))
        case "big", (term, index, low, high):
            limits = f"_{{{tex(index)}={tex(low)}}}^{{{tex(high)}}}"
            return f"{_command(tree.name)}{limits} {_within(term, 'add', 'minus')}"
        case "derivative", (operand, *variables):
            return _derivative(r"\partial" if tree.name == "∂" else "d", operand, variables)
    return r"\ldots" if tree.kind == "gap" else _command(tree.name)


def _command(name: str) -> str:
    if name in COMMANDS:
        return "\\" + COMMANDS[name]
    return rf"\mathrm{{{name}}}" if name.isalpha() and len(name) > 1 else name


def _bracketed(inside: str) -> str:
    is_tall = any(command in inside for command in (r"\frac", r"\sum", r"\prod"))
    return rf"\left({inside}\right)" if is_tall else f"({inside})"


def _within(tree: Node, *needing_brackets: str) -> str:
    return _bracketed(tex(tree)) if tree.kind in needing_brackets else tex(tree)


def _product(factors: tuple[Node, ...]) -> str:
    shown = ""
    for at, factor in enumerate(factors):
        open_ended = ["big"] if at < len(factors) - 1 else []
        part = _within(factor, "add", "minus", "multiply", *open_ended)
        after_derivative = factors[at - 1].kind == "derivative"
        needs_dot = after_derivative or part[0].isdigit() or part.startswith(r"\frac")
        shown += (r" \cdot " if needs_dot else r"\, ") * bool(at) + part
    return shown


def _derivative(d: str, operand: Node, variables: list[Node]) -> str:
    top = d if len(variables) == 1 else f"{d}^{{{len(variables)}}}"
    bottom = r"\, ".join(f"{d} {tex(variable)}" for variable in variables)
    if len(variables) > 1 and len(set(variables)) == 1:
        bottom = f"{d} {tex(variables[0])}^{{{len(variables)}}}"
    if operand.kind == "letter":
        return rf"\frac{{{top} {tex(operand)}}}{{{bottom}}}"
    shown = tex(operand) if operand.kind == "call" else _bracketed(tex(operand))
    return rf"\frac{{{top}}}{{{bottom}}} {shown}"
