"""Read a page of working: its lines, which of them claim to be equal, and what its letters mean."""

import re
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise

from logreg_lib.exercises.working.parser import Vocabulary, parse
from logreg_lib.exercises.working.statements import statements
from logreg_lib.exercises.working.tokens import (
    Token,
    UnreadableError,
    tokens_of,
)
from logreg_lib.exercises.working.tree import Node, free_indices, letter, names, nodes

MOST_LINES, LONGEST_LINE = 40, 300
CONDITIONS = {
    "probability": r"0 ?< ?(.+?) ?< ?1",
    "positive": r"(.+?) ?> ?0",
    "nonzero": r"(.+?) ?(?:≠|!=) ?0",
    "label": r"(.+?) ∈ 0\|1",
}
NO_CONDITIONS = "The question says which values the letters take. Put `#` before this line."


@dataclass(eq=False)
class Line:
    """One formula, or the `problem` in reading its `text`.

    A "step" claims to equal the line that it `follows`, and a "definition" gives that line its
    meaning. The other roles are "start", "left side" and "condition".
    """

    role: str
    text: str
    tokens: list[Token] = field(default_factory=list)
    tree: Node | None = None
    problem: str = ""
    follows: "Line | None" = None
    aside: bool = False  # it comes after `let` or `where`, and the chain goes on without it

    def head(self) -> "Line":
        """The first line of its chain."""
        return self.follows.head() if self.follows else self


@dataclass
class Sheet:
    """`read` adds text. A question reads its own lines first, and then calls `close`."""

    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    definitions: dict[Node, Node] = field(default_factory=dict)
    conditions: dict[str, str] = field(default_factory=dict)  # by letter
    formulas: list[Node] = field(default_factory=list)

    def read(self, text: str, start: Line | None = None) -> list[Line]:
        """The lines of the text. With a `start`, they begin there, whether or not it was typed."""
        lines: list[Line] = []
        for aside, statement in statements(self._written(text)):
            seen = set() if aside else {token.text for line in lines for token in line.tokens}
            lines += (replace(line, aside=aside) for line in self._lines(statement, seen))
        # A definition may come after the lines that use it.
        for left, right in pairwise(lines):
            if right.role == "definition":
                self._define(left, right)
        for short, full in self.definitions.items():
            if short.name in (behind := self.names_behind(full)):
                raise UnreadableError(f"`{short.name}` is defined in terms of itself.")
            self.vocabulary.arguments[short.name] = behind
        for line in lines:
            self._parse(line)
        _check_indices(self.formulas)
        return _linked(lines, start)

    def _written(self, text: str) -> list[str]:
        written = text.splitlines()
        if sum(bool(line.strip()) for line in written) > MOST_LINES:
            raise UnreadableError(f"Working can have up to {MOST_LINES} lines.")
        if any(len(line) > LONGEST_LINE for line in written):
            raise UnreadableError(f"A line can have up to {LONGEST_LINE} characters.")
        if any(map(_indexed, self.formulas)) or re.search(r"(?i)sum|prod|(?-i:[Σ∑Π∏])|_i", text):
            return written  # pi is pᵢ
        return [re.sub(r"(?<![a-z\\])pi(?![a-z])", "π", line) for line in written]

    def close(self) -> None:
        """Allow only the letters that have been used, and any that later lines define."""
        used = [node for formula in self.formulas for node in nodes(formula)]
        letters = {node.name: node for node in used if node.kind == "letter"}
        self.vocabulary.letters |= letters
        self.vocabulary.closed = True

    def names_behind(self, tree: Node) -> set[str]:
        """The letters of a formula, and those of the definitions that it uses."""
        found = names(tree)
        for _ in self.definitions:
            found = found.union(*(names(b) for a, b in self.definitions.items() if a.name in found))
        return found

    def _lines(self, statement: str, seen: set[str]) -> list[Line]:
        try:
            if self._is_condition(statement):
                return [Line("condition", statement)]
            tokens = tokens_of(statement)
        except UnreadableError as error:
            return [Line("step", statement, problem=str(error))]
        sides = [
            list(run) for is_sign, run in groupby(tokens, lambda t: t.kind == "=") if not is_sign
        ]
        lines = [Line("step", statement, side) for side in sides]
        if len(sides) > 1 and tokens[0].kind != "=":
            lines[0].role = "left side"
            if self._is_new_letter(sides[0], seen | {token.text for token in sides[1]}):
                name = sides[0][0]
                self.vocabulary.letters[name.text] = letter(name.text, name.extra)
                lines[1].role = "definition"
        return lines

    def _is_new_letter(self, side: list[Token], seen: set[str]) -> bool:
        """Whether this is u, or f(x), and the letter has no meaning yet."""
        shape = " ".join(token.kind for token in side)
        taken = {*self.vocabulary.letters, *seen, "e", "π", "∂"}
        is_name = re.fullmatch(r"letter( \( letter( , letter)* \))?", shape)
        return bool(is_name) and side[0].text not in taken

    def _is_condition(self, statement: str) -> bool:
        for condition, form in CONDITIONS.items():
            if found := re.fullmatch(form, statement):
                listed = [token for token in tokens_of(found[1]) if token.kind != ","]
                if self.vocabulary.closed or any(token.kind != "letter" for token in listed):
                    raise UnreadableError(
                        NO_CONDITIONS
                        if self.vocabulary.closed
                        else "A condition is on a letter, as in `x > 0` or `0 < p < 1`."
                    )
                self.conditions |= {token.text: condition for token in listed}
                return True
        return False

    def _define(self, left: Line, right: Line) -> None:
        self._parse(right)
        name = left.tokens[0]
        indices = sorted(free_indices(right.tree)) if right.tree else []
        left.tree = self.vocabulary.letters[name.text] = letter(name.text, name.extra or indices)
        if right.tree and not has_gap(right.tree):
            self.definitions[left.tree] = right.tree
            self.formulas.append(left.tree)

    def _parse(self, line: Line) -> None:
        if line.tree or not line.tokens:
            return
        vocabulary = self.vocabulary
        if not vocabulary.closed:  # a prime is clear only while there is one letter to vary
            defined = {short.name for short in self.definitions}
            typed = {token.text for token in line.tokens if token.kind == "letter"}
            free = typed.union(*map(names, self.formulas)) - defined - {"e", "d", "π"}
            vocabulary.variable = letter(*free) if len(free) == 1 else None
        try:
            line.tree = parse(line.tokens, vocabulary)
            self.formulas.append(line.tree)
        except UnreadableError as error:
            line.problem = str(error)


def has_gap(tree: Node) -> bool:
    return any(node.kind == "gap" for node in nodes(tree))


def _indexed(tree: Node) -> set[str]:
    return {node.name for node in nodes(tree) if node.kind == "letter" and node.parts}


def _check_indices(formulas: list[Node]) -> None:
    counts: dict[str, int] = {}
    for node in (node for tree in formulas for node in nodes(tree) if node.kind == "letter"):
        if counts.setdefault(node.name, len(node.parts)) != len(node.parts):
            raise UnreadableError(f"Give `{node.name}` the same number of indices everywhere.")


def _linked(lines: list[Line], start: Line | None) -> list[Line]:
    """The lines, each knowing which it follows."""
    if start:  # the reader need not copy it, and may put definitions or side work above it
        claims = [at for at in range(len(lines)) if not _defines(at, lines)] or [len(lines)]
        copies = [at for at in claims if at < len(lines) and lines[at].tree == start.tree]
        at = claims[0]
        if copies and lines[at].role == "left side" and _can_open(lines[copies[0]]):
            at = copies[0]
        start.role = "left side" if at in copies and lines[at].role == "left side" else "start"
        start.text = lines[at].text if at in copies else start.text
        lines = [*lines[:at], start, *lines[at + (at in copies) :]]
    for at, line in enumerate(lines):
        if line.role == "definition" or (at and lines[at - 1].role == "left side"):
            line.follows = lines[at - 1]
        elif line.role == "step" and line.aside:
            line.follows = lines[at - 1] if at and lines[at - 1].text == line.text else None
        elif line.role == "step":
            earlier = [each for each in lines[:at] if not each.aside and each.role != "condition"]
            if "=" not in line.text:  # it goes on from the main chain, and not from side work
                earlier = [each for each in earlier if _is_main(each.head(), lines, start)]
            line.follows = earlier[-1] if earlier else None
    return lines


def _is_main(head: Line, lines: list[Line], start: Line | None) -> bool:
    return head.tree == start.tree if start else not _defines(lines.index(head), lines)


def _can_open(line: Line) -> bool:
    return line.role == "left side" or "=" not in line.text


def _defines(at: int, lines: list[Line]) -> bool:
    return lines[at].aside or any(line.role == "definition" for line in lines[at : at + 2])
