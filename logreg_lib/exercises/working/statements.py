"""Find the equations and conditions on a page, among the words that people write around them."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from logreg_lib.exercises.working.tokens import first_word, plainly_spelt

OPENING = re.compile(r"^(?:\d+[.)]\s|=+>|->|[⇒→∴]|\s)+")
CLOSING = re.compile(r"(?:[\s,;:✓✔∎□←]|<-|(?<!\.)\.)+$")
BRACKET = re.compile(r"(?:^|\s)\(((?:[^()]|\([^()]*\))*)\)")
# A comma that is outside brackets, and stands between two equations.
COMMA = re.compile(r"(=(?:[^(),;]|\((?:[^()]|\([^()]*\))*\))*)[,;](?!\d)(?=.*=)")
DEFINING = {"let", "where", "assume", "with", "put", "set"}
# Words that do not look like words, and things that do but are part of a formula.
OTHER_WORDS = {
    "also", "as", "by", "divide", "first", "gives", "if", "in", "is", "it", "of", "simplify",
    "since", "so", "to", "use", "using", "we", "which", "write",
}  # fmt: skip
IN_A_FORMULA = re.compile(
    r"(?:arc)?(?:sin|cos|tan|cot|sec)h?|abs|erf|int|lim|logit|(?:soft|arg)?(?:max|min)|"
    r"cubed|squared|minus|plus|times|over"
)


def statements(written: Iterable[str]) -> Iterator[tuple[bool, str]]:
    """Each equation or condition, after whether it is an aside that the chain goes on without."""
    joined: list[str] = []
    for typed in written:
        line = OPENING.sub("", plainly_spelt(re.split("#|//", typed)[0]))
        line = BRACKET.sub(lambda found: "" if any(_words(found[1].split())) else found[0], line)
        if joined and line and (line[0] == "+" or joined[-1][-1] in "+-*/="):
            joined[-1] += f" {line}"
        elif line:
            joined.append(line)
    for line in joined:
        yield from _between_words(line.split())


def _between_words(pieces: list[str]) -> Iterator[tuple[bool, str]]:
    """After a word, only an equation or a condition counts. Anything else is part of a remark."""
    runs = groupby(zip(_words(pieces), pieces, strict=True), lambda pair: pair[0])
    phrases = [(is_words, " ".join(piece for _, piece in run)) for is_words, run in runs]
    aside = False
    for at, (is_words, phrase) in enumerate(phrases):
        is_opening = at == 0 and (len(phrases) == 1 or not phrase.isalpha())
        is_opening |= at == 1 and phrases[0][1].endswith(":")
        if is_words:
            aside = aside or phrase.split()[-1].lower() in DEFINING
        elif is_opening or re.search("[=<>≠∈]", CLOSING.sub("", phrase)):
            for part in COMMA.sub("\\1\n", phrase).splitlines():
                if statement := CLOSING.sub("", part).strip():
                    yield aside, statement
                    aside = True


def _words(pieces: list[str]) -> list[bool]:
    """Which of these are words of English. The by of ax + by is not."""
    found = []
    for before, piece, after in zip([" ", *pieces], pieces, [*pieces[1:], " "], strict=False):
        bare = piece.rstrip(",.;:!").lower()
        looks_like_one = bare.isalpha() and first_word(bare) and not IN_A_FORMULA.fullmatch(bare)
        is_listed = bare in OTHER_WORDS | DEFINING and (bare != "by" or after[0] not in "+*/=^")
        is_heading = re.fullmatch(r"\w+:", piece)  # as in "from lesson 06:"
        found.append(bool(looks_like_one or is_listed or is_heading) and before[-1] not in "+-*/=^")
    return found
