"""How the lessons use their exercises. nbval keeps the stored outputs that these read true."""

import ast
import builtins
import re
import symtable

import nbformat
import pytest
from IPython.core.inputtransformer2 import TransformerManager

from logreg_lib.exercises import registry
from logreg_lib.exercises.folded import folded_help
from logreg_lib.exercises.kinds import FalseStep
from tools.files import ROOT

NOTEBOOKS = {
    path.stem: nbformat.read(path, as_version=4).cells
    for path in sorted((ROOT / "notebooks").glob("*.ipynb"))
}
CHECK = re.compile(r'^check\(\s*"([^"]+)"', re.MULTILINE)
USES = [
    (name, lesson, i)
    for lesson, cells in NOTEBOOKS.items()
    for i, cell in enumerate(cells)
    if cell.cell_type == "code"
    for name in CHECK.findall(cell.source)
]
each_use = pytest.mark.parametrize(
    ("name", "lesson", "i"), USES, ids=[f"{lesson}:{name}" for name, lesson, _ in USES]
)


def names_in(code):
    """The global names that the code defines, and those that it needs from earlier cells."""
    defined, needed = set(), set()
    for statement in ast.parse(TransformerManager().transform_cell(code)).body:
        top = symtable.symtable(ast.unparse(statement), "cell", "exec")
        bound = {s.get_name() for s in top.get_symbols() if s.is_assigned() or s.is_imported()}
        read, tables = set(), [top]
        for table in tables:
            tables.extend(table.get_children())
            read |= {
                s.get_name() for s in table.get_symbols() if s.is_global() and s.is_referenced()
            }
        # `x = x + 1` needs an earlier x, but a loop or a function may read what it binds.
        needed |= read - defined - (set() if isinstance(statement, ast.Assign) else bound)
        defined |= bound
    return defined, needed


def code_of(cells):
    return [cell.source for cell in cells if cell.cell_type == "code"]


def test_names_are_traced_through_a_cell():
    code = "a = a + b\ndef f(x):\n    return x + c\nfor k in a:\n    f(k)"
    assert names_in(code) == ({"a", "f", "k"}, {"a", "b", "c"})


@pytest.mark.parametrize("name", registry.topics())
def test_each_exercise_is_used_by_exactly_one_lesson(name):
    assert len([lesson for used, lesson, _ in USES if used == name]) == 1


@pytest.mark.parametrize("lesson", [name for name in NOTEBOOKS if not name.startswith("00")])
def test_each_lesson_has_four_exercises_of_three_kinds(lesson):
    exercises = [registry.find(name) for name, used_in, _ in USES if used_in == lesson]
    assert len(exercises) >= 4
    assert len({type(exercise) for exercise in exercises}) >= 3


@each_use
def test_the_stub_is_not_attempted(name, lesson, i):
    shown = NOTEBOOKS[lesson][i].outputs[-1]["data"]["text/plain"]
    assert shown == f"○ Not attempted yet. {registry.find(name).invitation}"


@each_use
def test_a_question_comes_before_and_current_help_after(name, lesson, i):
    question, _, folds = NOTEBOOKS[lesson][i - 1 : i + 2]
    assert question.cell_type == folds.cell_type == "markdown"
    assert folds.metadata.get("help_for") == name
    assert folds.source == folded_help(name)
    exercise = registry.find(name)
    if isinstance(exercise, FalseStep):
        assert "".join(exercise.markdown().split()) in "".join(question.source.split())


@each_use
def test_the_solution_uses_only_names_that_the_reader_has(name, lesson, i):
    known = [names_in(code)[0] for code in code_of(NOTEBOOKS[lesson][: i + 1])]
    _, needed = names_in(registry.find(name).solution_code())
    assert not needed.difference(dir(builtins), *known)


@each_use
def test_no_later_cell_depends_on_the_answer(name, lesson, i):
    readers, _ = names_in(NOTEBOOKS[lesson][i].source)
    for code in code_of(NOTEBOOKS[lesson][i + 1 :]):
        defined, needed = names_in(code)
        assert not needed & readers, code
        readers -= defined
