"""A function that a lesson defines is the one that later lessons import."""

import ast

import nbformat
import pytest
from IPython.core.inputtransformer2 import TransformerManager

from tools.files import ROOT


def functions(source):
    """Each top-level function's name and text, without annotations, docstring or decorators."""
    for function in ast.parse(source).body:
        if isinstance(function, ast.FunctionDef):
            function.decorator_list = []
            for node in ast.walk(function):
                if isinstance(node, ast.arg):
                    node.annotation = None
                elif isinstance(node, ast.FunctionDef):
                    node.returns = None
                    if ast.get_docstring(node) is not None:
                        del node.body[0]
            yield function.name, ast.unparse(function)


LIBRARY = {
    name: text
    for module in ("binary", "softmax", "optimize", "newton", "metrics")
    for name, text in functions((ROOT / "logreg_lib" / f"{module}.py").read_text("utf-8"))
}


def differences(source, library):
    return [
        f"The lesson has\n{text}\nand the library has\n{library[name]}"
        for name, text in functions(TransformerManager().transform_cell(source))
        if library.get(name, text) != text
    ]


@pytest.mark.parametrize("path", sorted(ROOT.glob("notebooks/*.ipynb")), ids=lambda path: path.stem)
def test_a_lesson_defines_what_the_library_does(path):
    cells = [cell for cell in nbformat.read(path, as_version=4).cells if cell.cell_type == "code"]
    found = [each for cell in cells for each in differences(cell.source, LIBRARY)]
    assert not found, "\n\n".join(found)


@pytest.mark.parametrize(
    ("lesson", "differs"),
    [
        ("%time 1\ndef step(x, rate=1):\n    return x - rate  # downhill", False),
        ("def naive_step(x):\n    return x", False),
        ("def step(x, rate=1):\n    return x + rate", True),
        ("def step(x, rate=2):\n    return x - rate", True),
        ("def step(x, rate):\n    return x - rate", True),
        ("def step(x, *, rate=1):\n    return x - rate", True),
        ("def step(x, rate=1):\n    print(x)\n    return x - rate", True),
    ],
)
def test_the_comparison_can_fail(lesson, differs):
    library = '@checked\ndef step(x: float, rate: int = 1) -> float:\n "Step."\n return x - rate'
    assert bool(differences(lesson, dict(functions(library)))) == differs


def test_the_library_is_read_whole():
    assert {"sigmoid", "softmax", "gradient_descent", "accuracy"} <= LIBRARY.keys()
