"""HTML from plain text. Text is always escaped."""

import html
from collections.abc import Iterable, Sequence

from logreg_lib.modelling.summary import literal

STYLE = """<style>
.logreg-workbench { max-width: 62em; gap: 4px; }
.logreg-workbench .widget-html-content { min-width: 0; line-height: 1.45; }
.logreg-workbench .widget-label { text-align: left; }
.logreg-upload { color: var(--jp-widgets-color); font-size: var(--jp-widgets-font-size); }
.logreg-upload span:not(:empty) { margin: 0 0.6em; overflow-wrap: anywhere; }
.logreg-text { overflow-wrap: anywhere; }
.logreg-text h4 { margin: 1em 0 0.3em; font-size: 1.15em; }
.logreg-text p { margin: 0.3em 0; }
.logreg-text img { max-width: 100%; height: auto; }
.logreg-text table { border-collapse: collapse; overflow-wrap: normal; }
.logreg-text thead { border-bottom: 1px solid #8888; }
.logreg-text tbody tr:nth-child(even) { background: #8881; }
.logreg-scrolling { max-height: 22em; margin: 0.5em 0; overflow: auto; }
.logreg-scrolling :is(td, th) { padding: 3px 10px; text-align: left; }
.logreg-scrolling table { width: max-content; }
.logreg-text [role=alert] { padding: 0.5em 0.8em; border-left: 3px solid #cc2f5a;
  background: #cc2f5a14; }
</style>"""


def block(*parts: str) -> str:
    """Pieces of HTML from this module, in a box that MathJax leaves alone."""
    return f'<div class="logreg-text mathjax_ignore tex2jax_ignore">{"".join(parts)}</div>'


def heading(text: str) -> str:
    return f"<h4>{html.escape(text)}</h4>"


def paragraphs(texts: Iterable[str]) -> str:
    return "".join(f"<p>{literal(text)}</p>" for text in texts)


def alert(text: str) -> str:
    return f'<p role="alert">{literal(text)}</p>'


def grid(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    def line(tag: str, cells: Sequence[str]) -> str:
        return f"<tr>{''.join(f'<{tag}>{literal(cell)}</{tag}>' for cell in cells)}</tr>"

    body = "".join(line("td", row) for row in rows)
    table = f"<table><thead>{line('th', header)}</thead><tbody>{body}</tbody></table>"
    return scrolling(table)


def scrolling(part: str) -> str:
    """A piece of HTML from this module, in a box that scrolls if it is long."""
    return f'<div class="logreg-scrolling" tabindex="0">{part}</div>'
