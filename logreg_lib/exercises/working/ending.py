"""Whether true working has arrived: at the form that was asked for, and by way of some steps."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from logreg_lib.algebra.budget import Budget, LimitError
from logreg_lib.algebra.declarations import evaluated
from logreg_lib.exercises.feedback import Feedback, Outcome
from logreg_lib.exercises.working.marking import Marker
from logreg_lib.exercises.working.meaning import Meaning
from logreg_lib.exercises.working.sheet import Line
from logreg_lib.exercises.working.tree import E, Node, names, nodes

SLOPE = "a derivative to work out"
SHORT = "Every line is true, but you have not finished. The goal is {goal}, and {name} {lack}."
LEAP = (
    "That is the right result, but the working is missing. Write at least one line between the "
    "start and the result that shows how you get there."
)


def unfinished(marker: Marker, start: Line, endings: Sequence[Node], goal: str) -> Feedback | None:
    """What a sheet of true lines still lacks, if anything."""
    claims = [line for line in marker.lines if line.tree and not line.aside]
    heads = dict.fromkeys(line.head() for line in claims)
    joined = {head for head in heads if head is start or marker.compare(start, head).proved}
    route = {line: line.tree for line in claims if line.head() in joined and line.tree}
    arrivals = [tree for tree in route.values() if not all(lacks(tree, end) for end in endings)]
    if arrivals:
        side_work = (line.tree for line in claims if line.tree and line not in route)
        between = (tree for tree in route.values() if tree not in arrivals)
        moves = (_is_a_move(tree, start, arrivals[-1], marker.meaning) for tree in between)
        if any(SLOPE in _ingredients(tree) for tree in side_work) or any(moves):
            return None
        return marker.feedback(Outcome.WRONG, LEAP)
    last = claims[-1]
    if last not in route and last.tree and not all(lacks(last.tree, end) for end in endings):
        return marker.fault_in(start, last.head())  # it has the form, but of something else
    last, tree = [*route.items()][-1]
    message = SHORT.format(goal=goal, name=marker.name(last), lack=lacks(tree, endings[0]))
    return marker.feedback(Outcome.WRONG, message)


def lacks(tree: Node, ending: Node) -> str | None:
    """Why a formula is not yet in the form of `ending`, in words that follow "line 3"."""
    allowed = Counter(_ingredients(ending))
    if not (extra := Counter(_ingredients(tree)) - allowed):
        return None
    return next((f"still has {each}" for each in extra if each not in allowed), "can be shortened")


def _ingredients(tree: Node) -> list[str]:
    """The operations beyond arithmetic, from the outside in, and then the letters."""
    found = []
    for node in nodes(tree):
        if node.kind == "derivative" or node.name == "σ'":
            found.append(SLOPE)
        elif node.kind in ("call", "big"):
            found.append(f"`{node.name}` in it")
        elif node.kind == "power" and names(node.parts[1]):
            found.append("a power of e" if node.parts[0] == E else "a letter in an exponent")
    return [*found, *(f"`{name}` in it" for name in sorted(_letters(tree)))]


def _letters(tree: Node) -> list[str]:
    """Each use of a letter, apart from indices and limits."""
    if tree.kind == "letter":
        return [tree.name]
    return [
        name for part in tree.parts[: 1 if tree.kind == "big" else None] for name in _letters(part)
    ]


def _is_a_move(tree: Node, start: Line, arrival: Node, meaning: Meaning) -> bool:
    """Whether a line is more than the start or the result, reordered or padded with terms."""
    assert start.tree
    # SymPy sees no move in p(1 − p)/p, and yet it is one.
    cancels = tree.kind != "add" or not set(_ingredients(tree)) <= set(_ingredients(arrival))
    with suppress(LimitError):
        written = meaning.of(tree, start.tree, arrival)
        line, first, last = Budget().run(lambda: [evaluated(each) for each in written])
        return bool(line != first and (line != last or cancels))
    return True
