"""Cut a typed line into numbers, letters, functions and signs, however they were spelt."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from logreg_lib.exercises.working.tree import GREEK

MOST_DIGITS = 15
INDICES = "ijkm"
FUNCTIONS = {
    "ln": "ln", "log": "ln", "exp": "exp", "sqrt": "sqrt", "√": "sqrt", "softplus": "softplus",
    "σ": "σ", "sigma": "σ", "sigmoid": "σ", "sig": "σ", "tanh": "tanh", "sin": "sin", "cos": "cos",
}  # fmt: skip
SIGNS = str.maketrans("−–—‐×·⋅∙∗•÷⁄∕′’∑∏{[}]", "----******///''ΣΠ(())")
BRACES = r"(?:[^{}]|\{[^{}]*\})*"
SPELLINGS = [
    (rf"\\d?frac\{{((?:d|\\partial){BRACES})\}}\{{((?:d|\\partial){BRACES})\}}", r" \1/(\2) "),
    (r"\\(?:mathrm|operatorname|text)\{(\w+)\}", r"\1"),
    (r"\\(?:left|right|[bB]igg?[lr]?|[,;! ])|[$&]|\b(?:np|sp|math)\.", " "),
    (r"\\frac(\w)(\w)", r"(\1/\2)"),
    (r"\\(?:cdot|times)", "*"),
    (r"\\l?dots|\?+|_{3,}", "..."),
    (r"\\?partial", "∂"),
    (r"\\pi(?![a-z])", "π"),
    (r"\\d?(?=frac)|\\", " "),
    (r"\*\*", "^"),
    (r"[=:]=", "="),
    (r"^\s*(?:new ([a-z])\s*=|([a-z])\s*(?:←|<-)(?=.*[-+]))", r"\1\2_new ="),
    # Before curly brackets become round ones: (0, 1) is an interval, and {0, 1} is not.
    (r"(?:\sin|∈)\s*\{\s*0\s*,\s*1\s*\}", " ∈ 0|1"),
    (r"(?i)(sum|prod|product|Σ|∑) over ", r"\1_"),
    (r"([ijkm])\s*(?:=|from)\s*(\d) to ", r"\1=\2.."),
    (r"([d∂])2(\w?/[d∂][a-z])2", r"\1^2\2^2"),
    (r"\[([ijkm])(?:, ?([ijkm]))?\]", r"_(\1\2)"),
    (r"\(([d∂](?:\^\d)?/[d∂][\w^]+)\)", r" \1 "),
    (r"\(([d∂][\w^]+)\)(?=/\(?[d∂])", r"\1"),
]


class UnreadableError(ValueError):
    """The message says what could not be read, and how to go on."""


class Token(NamedTuple):
    """`kind` is number, letter, function, big, or the sign itself."""

    kind: str
    text: str = ""
    tight: bool = False  # no space comes before it
    extra: tuple[str, ...] = ()  # a letter's indices; or the index and limits of a sum


def _one_of(spellings: Iterable[str]) -> str:
    return "|".join(sorted(spellings, key=len, reverse=True))


NAME = rf"(?i:{_one_of(FUNCTIONS)}|sum|prod(?:uct)?|frac)|{_one_of(GREEK)}"
LIMITS = (
    r"\s*_?\s*\(?(?:(?P<index>[a-z])\s*=\s*|(?<=_)|(?<=_\())(?P<low>\d)\s*"
    r"(?:\)?\s*\^|\.\.\.?|,)\s*(?P<inner>\()?(?P<high>\d{1,4}|[a-zA-Z])(?(inner)\))"
)
TOKEN = re.compile(
    rf"""(?P<gap>\.\.\.)
    |(?P<number>(?:\d+(?:\.\d+)?|\.\d+)(?:e-\d\d?(?![\d.]))?)
    |(?P<big>Σ|Π|(?i:sum|prod(?:uct)?))(?P<limits>{LIMITS}
        |\s*_\s*(?P<round>\()?(?P<only>[a-z])(?(round)\))|i(?![a-z]))?
    |(?P<frac>frac)
    |(?P<function>(?i:{_one_of(FUNCTIONS)}))
    |(?P<letter>{_one_of(GREEK)}|[a-zA-Zα-ω∂])
        (?:_\((?P<long>[a-zA-Z\d, ]{{1,5}})\)
          |_(?P<short>\d+|new|old|next|[a-zA-Z][{INDICES}]?(?!_)|[a-zA-Z])
        |(?<![de∂π])(?P<joined>\d+(?![\d.])|i[jk]?))?
    |(?P<sign>[-+*/^()=,'])""",
    re.VERBOSE,
)
# Letters that are multiplied seldom spell a syllable.
WORD = re.compile(
    r"[^\W\daeiou_][aeou][aeiou]*[^\W\deiaou_]|^(?:the|and|abs|min|lim|int|with|this)", re.I
)


def plainly_spelt(line: str) -> str:
    """The line with one spelling for each sign: x² becomes x^(2), and LaTeX loses its layout."""
    runs = groupby(line, lambda mark: unicodedata.decomposition(mark).partition(" ")[0])
    forms = {"<super>": "^({})", "<sub>": "_({})", "<fraction>": "({})"}
    line = "".join(forms.get(style, "{}").format("".join(run)) for style, run in runs)
    line = unicodedata.normalize("NFKC", line)
    for spelling, plain in SPELLINGS:
        line = re.sub(spelling, plain, line)
    return line.translate(SIGNS).strip()


def first_word(line: str) -> str | None:
    """The first run of letters that is a word of English, and not a product."""
    runs = re.findall(r"[a-zA-Z]{3,}", re.sub(r"_\(?(new|old|next)", " ", line))
    return next((run for run in runs if any(map(WORD.search, re.split(NAME, run)))), None)


def tokens_of(line: str) -> list[Token]:
    """The tokens of a line that is plainly spelt."""
    if word := first_word(line):
        raise UnreadableError(
            f"`{word[:20]}` looks like a word, and is not a known function. Put a remark after "
            "`#`, and put spaces between letters that are multiplied."
        )
    tokens, at = [], 0
    while rest := line[at:].lstrip():
        start = len(line) - len(rest)
        if not (found := TOKEN.match(line, start)):
            raise UnreadableError(_about_sign(rest[0]))
        tokens.append(_token(found)._replace(tight=start == at))
        at = found.end()
        if found["low"] and found[0].count("(") > found[0].count(")"):
            at += line[at:].startswith(")")
    return tokens


def _token(found: re.Match[str]) -> Token:
    if number := found["number"]:
        if len(number) > MOST_DIGITS:
            raise UnreadableError(f"A number can have up to {MOST_DIGITS} digits.")
        return Token("number", number)
    if big := found["big"]:
        limits = found["index"] or found["only"] or "", found["low"] or "1", found["high"] or "n"
        return Token("big", "Σ" if big[0] in "ΣsS" else "Π", extra=limits)
    if function := found["function"]:
        return Token("function", FUNCTIONS[function.lower()])
    if name := found["letter"]:
        name = GREEK.get(name, name)
        below = re.sub(r"[, ]", "", found["long"] or found["short"] or found["joined"] or "")
        if set(below) <= set(INDICES):
            return Token("letter", name, extra=tuple(below))
        return Token("letter", f"{name}_{below}")
    return Token(found[0], found[0])


def _about_sign(sign: str) -> str:
    if sign in "<>≤≥≠≈~!":
        return "Only exact equalities can be checked. Write each step with `=`."
    if sign == "_":
        return "A subscript goes straight after its letter, as in `x_i` or `w_1`."
    shown = sign if sign.isprintable() and sign != "`" else ascii(sign)[1:-1].replace("`", "'")
    return f"The sign `{shown}` has no meaning here. Put a remark after `#`."
