"""The workbench's behaviour, driven through its widgets' traits."""

import html
import re

import nbformat
import numpy as np
import pandas as pd
import pytest

from logreg_lib.workbench import Workbench, analyse, bench, columns
from logreg_lib.workbench.upload import Upload
from tools.files import ROOT


def said(workbench):
    return html.unescape(re.sub("<[^>]*>", " ", workbench._status.value))


@pytest.fixture
def table():
    random = np.random.default_rng(0)
    dose = random.normal(size=200)
    cured = np.where(dose + random.logistic(size=200) > 0, "yes", "no")
    return pd.DataFrame({"dose": dose, "ward": random.choice(list("abc"), 200), "cured": cured})


def test_it_opens_on_the_lessons_own_model():
    lesson = nbformat.read(ROOT / "notebooks/13_your_own_data.ipynb", 4)
    (cell,) = [cell for cell in lesson.cells if cell.source.endswith("model.summary()")]
    assert str(Workbench().model.summary()) == cell.outputs[0].data["text/plain"]


def test_the_still_says_that_it_needs_a_kernel():
    shown, _ = Workbench()._repr_mimebundle_()
    assert "need a running kernel" in shown["text/plain"]
    assert shown["image/png"].startswith(b"\x89PNG")


def test_a_new_table_or_a_refusal_leaves_no_old_model_behind(table):
    workbench = Workbench()
    workbench.load(table)
    assert (workbench.model, workbench._page.value) == (None, "")
    assert (workbench.target.value, workbench.features.value) == ("cured", ("dose", "ward"))
    workbench.fit()
    assert workbench.model.columns == ["dose", "ward"]
    assert len(workbench._scene.children) == 1
    workbench.features.value = []
    assert "earlier choices" in said(workbench)
    workbench.fit()
    assert "one or more features" in said(workbench)
    assert (workbench.model, workbench._page.value, workbench._scene.children) == (None, "", ())


def test_every_picker_reaches_the_model(table):
    table.loc[:9, "dose"] = np.nan
    workbench = Workbench(table)
    workbench.target.value, workbench.positive.value = "ward", "b"
    workbench.penalty.value, workbench.gaps.value = 0.1, True
    workbench.fit()
    assert (workbench.model.classes[1], workbench.model.l2) == ("b", 0.1)
    assert (list(workbench.report.fills), workbench.model.columns) == (["dose"], ["dose", "cured"])


@pytest.mark.parametrize("labels", [(5, 10), (-2, -1), (2.5, 10.5), (False, True), ("b", "C")])
@pytest.mark.parametrize("kind", [None, "category"])
def test_the_positive_class_is_the_one_that_analyse_takes(table, labels, kind):
    table["cured"] = pd.Series(np.where(table["cured"] == "yes", *labels[::-1]), dtype=kind)
    workbench = Workbench(table)
    workbench.fit()
    plain = analyse(table, "cured", ["dose", "ward"]).model
    assert workbench.model.classes.tolist() == plain.classes.tolist() == list(labels)


def test_gaps_are_never_the_reference_and_new_rows_can_be_filled(table):
    table["ward"] = table["ward"].map({"a": "юг", "b": "север", "c": None})
    table["code"] = pd.Categorical([1, 2, None, 2] * 50)
    table["smokes"] = pd.array([True, False, False, None, True] * 40, dtype="boolean")
    report = analyse(table, "cured", ["dose", "ward", "code", "smokes"], fill=True)
    assert report.model.levels["ward"] == ("север", "юг", "~ missing")
    rows = report.filled(table.loc[report.held_out.index])
    assert report.model.predict_proba(rows) == pytest.approx(report.probabilities)


def test_no_dropdown_goes_blank(table):
    workbench = Workbench(table)
    workbench.target.value = "ward"
    for index in (1, 0):
        workbench.positive.index = workbench.decimal.index = index
        workbench.target.value = "ward"  # a new decimal mark reads the table again
    assert (workbench.positive.label, workbench.decimal.label) == (
        "none: model every class",
        "work it out",
    )


def test_old_explanations_are_closed(table):
    workbench, scenes = Workbench(table), []
    for _ in range(3):
        workbench.fit()
        scenes += workbench._scene.children
    assert [scene.comm is None for scene in scenes] == [True, False, False]


def test_each_step_is_shown_before_it_is_taken(table, monkeypatch):
    workbench, seen = Workbench(table), []

    def watch(*_, progress, **__):
        progress("Fitting")
        seen.append(
            (said(workbench).strip(), workbench._bar.layout.display, workbench._go.disabled)
        )
        raise MemoryError("full")

    monkeypatch.setattr(bench, "analyse", watch)
    workbench.fit()
    assert seen == [("Fitting…", None, True)]
    assert "MemoryError: full" in said(workbench)
    assert (workbench._bar.layout.display, workbench._go.disabled) == ("none", False)


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("gone.csv", None, "cannot be opened"),
        ("old.xls", b"x", "Save the table as .xlsx"),
        ("empty.csv", b"", ""),
        ("broken.xlsx", b"not a workbook", ""),
        ("one.csv", b"a\n1\n2\n3\n", ""),
    ],
)
def test_a_bad_file_is_refused_in_words(tmp_path, name, content, words):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    workbench = Workbench(tmp_path / name)
    assert 'role="alert"' in workbench._status.value
    assert words in said(workbench) and "unexpectedly" not in said(workbench)
    assert workbench.table is None


def test_the_decimal_mark_settles_one_file_only(tmp_path):
    (path := tmp_path / "unclear.tsv").write_text("a\tb\n1,234\tx\n2,345\ty\n3,456\tx\n")
    workbench = Workbench(path)
    assert workbench.table is None
    workbench.decimal.value = ","
    assert workbench.table["a"].tolist() == [1.234, 2.345, 3.456]
    workbench.load(path)
    assert workbench.table is None


def test_columns_that_would_mislead_are_not_chosen(table):
    table = table.assign(
        row=range(200),
        name=[f"p{k}" for k in range(200)],
        day=pd.date_range("2020", periods=200),
        site="Leeds",
        note=[1.0, 2.0, 3.0, *[np.nan] * 197],
    )
    assert [c.name for c in columns.describe(table) if not c.doubt] == ["dose", "ward", "cured"]


def test_pieces_of_a_replaced_upload_are_ignored():
    received = []
    upload = Upload(lambda file: received.append((file.name, file.getvalue())))
    for name, start, piece in [("a", 0, b"12"), ("b", 0, b"wx"), ("a", 2, b"34"), ("b", 2, b"yz")]:
        message = {"upload": name, "name": name, "size": 4, "start": start}
        upload._handle_custom_msg(message, [memoryview(piece)])
    assert received == [("b", b"wxyz")]
