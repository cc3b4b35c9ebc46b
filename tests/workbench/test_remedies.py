"""A refusal in the form names every column at fault, in the form's words, and each button works."""

import re

import numpy as np
import pandas as pd
import pytest

from logreg_lib.modelling import BadTarget, limits
from logreg_lib.workbench import Workbench, analyse
from logreg_lib.workbench.rereading import ANOTHER_FILE
from tests.workbench.driving import TABLES, fitted, press, problems, ways

PYTHON = re.compile(r"\w=|\b[Xy]\b|pd\.|astype|pandas|\bfit\(")
ROWS = np.arange(200)
CASES = {
    "redundant": (lambda t: t.assign(a=2 * t.dose, b=t.ward + "!", c=1), "cured", ["a", "b", "c"]),
    "unusable": (
        lambda t: t.assign(who=[f"p{k}" for k in ROWS], day="05/01/2021", empty=np.nan),
        "cured",
        ["who", "day"],
    ),
    "rare levels": (
        lambda t: t.assign(
            a=np.where((t.cured == "yes") & (ROWS < 12), "rare", "usual"),
            b=np.where((t.cured == "no") & (ROWS > 188), "rare", "usual"),
        ),
        "cured",
        ["a", "b"],
    ),
    "a leak": (lambda t: t.assign(bill=(t.cured == "yes") + ROWS / 999), "cured", ["bill"]),
    "numbers together": (
        lambda t: t.assign(age=np.sin(ROWS), cured=t.dose + np.sin(ROWS) > 0),
        "cured",
        ["dose", "age"],
    ),
    "stray text": (
        lambda t: t.assign(a=[*map(str, ROWS[1:] % 9), "ten"], b=["?!", *map(str, ROWS[1:] % 7)]),
        "cured",
        ["a", "b"],
    ),
    "a measurement": (lambda t: t, "dose", ["dose"]),
    "a constant target": (lambda t: t.assign(site="Hull"), "site", ["site"]),
    "a typing mistake": (lambda t: t.assign(cured=[*t.cured[1:], "yse"]), "cured", ["cured"]),
    "a code among numbers": (lambda t: t.assign(ill=[9, *ROWS[1:] // 3 % 2]), "ill", ["ill"]),
    "no target, and none of two classes": (lambda t: t.drop(columns="cured"), "", []),
    "gaps in one class": (lambda t: t.assign(dose=t.dose.mask(t.cured == "no")), "cured", []),
}


@pytest.mark.parametrize(("change", "target", "named"), CASES.values(), ids=CASES)
def test_every_way_on_takes_one_press(table, change, target, named, monkeypatch):
    monkeypatch.setattr("logreg_lib.workbench.report_step.ReportStep.explain_a_row", lambda _: None)
    monkeypatch.setattr("logreg_lib.workbench.report.Report._repr_html_", lambda _: "")
    table = change(table)
    features = [name for name in table if name != target]
    bench = fitted(table, target, features=features)
    text = problems(bench)
    assert all(repr(name) in text for name in named) and not PYTHON.search(text)
    assert ways(bench) and bench.model is None
    for label in ways(bench):
        bench = fitted(table, target, features=features)
        ways(bench)[label].click()
        assert bench.model is not None and not problems(bench), label
        offered = bench.model
        bench.fit()  # the pickers now show the choices that gave that model
        assert (bench.model.terms, bench.model.theta.tolist()) == (
            offered.terms,
            offered.theta.tolist(),
        )


def test_add_ons_go_on_with_every_column():
    bench = fitted(TABLES / "add_ons.csv", "left")
    assert "Leave out 'films', 'music' and 'backup', and fit" in ways(bench)
    press(bench, "Use a penalty")
    assert bench.model.columns == ["plan", "films", "music", "backup"]
    assert bench.model.standardised and bench.penalty.label == "chosen by cross-validation"


def test_stray_labels_in_the_target_are_named_and_no_feature_is_blamed():
    bench = fitted(TABLES / "stray_target.csv", "left")
    assert "'left' is 'N/A' in lines 9, 32 and 92" in problems(bench)
    assert "region" not in problems(bench)
    press(bench, "Treat 'N/A'")
    assert [list(rows) for rows in bench.report.left_out.values()] == [[9, 32, 92]]
    table = pd.read_csv(TABLES / "stray_target.csv", keep_default_na=False)
    with pytest.raises(BadTarget, match="'N/A' in rows 7, 30 and 90"):
        analyse(table, "left", ["region", "months"])


def test_a_grade_called_none_is_a_class(table):
    table["pain"] = table["ward"].map({"a": "None", "b": "Mild", "c": "Severe"})
    assert len(analyse(table, "pain", ["dose"]).model.classes) == 3


def test_one_blank_is_not_made_a_level_of_its_own():
    bench = fitted(TABLES / "one_blank.csv", "left", gaps=True)
    assert bench.model.levels == {"paperless": ("No", "Yes")}
    assert bench.report.fills == {"paperless": bench.report.training["paperless"].mode()[0]}


def test_the_buttons_go_when_a_choice_changes():
    bench = fitted(TABLES / "add_ons.csv", "left")
    bench.features.value = ["plan"]
    assert not ways(bench) and not problems(bench)


def test_the_only_feature_is_unusable(table):
    bench = fitted(table.assign(day="05/01/2021"), "cured", features=["day"])
    press(bench, "Leave out 'day', use 'dose' and 'ward'")
    assert bench.model.columns == ["dose", "ward"]


def test_a_model_past_the_limits(table, monkeypatch):
    monkeypatch.setattr(limits, "COEFFICIENTS", 5)
    bench = fitted(table.assign(zone=list("pqrs") * 50), "ward", features=["dose", "zone"])
    assert list(ways(bench)) == ["Leave out 'zone', and fit", "Set 'a' against the rest, and fit"]
    press(bench, "Set 'a'")
    assert bench.model.classes.tolist() == ["not a", "a"]


@pytest.mark.parametrize("columns", [{"y": [0, 1, 0, 1]}, {"y": [0.5, 1.7, 2.1, 9.3]}])
def test_a_table_that_cannot_give_a_model_says_so(columns):
    bench = fitted(pd.DataFrame({"x": [1.5, 2.5, 3.1, 0.2], **columns}), "y")
    assert "needs another file" in problems(bench) and not ways(bench)


@pytest.mark.parametrize(
    ("control", "value", "way"),
    [
        ("skipped", "1-999", "Skip no lines"),
        ("skipped", "the top", "Undo what I typed"),
        ("separator", ";", "Work out the separator"),
        ("encoding", "utf_8", "Work out the encoding"),
    ],
)
def test_a_wrong_setting_is_undone_in_one_press(table, tmp_path, control, value, way):
    table.assign(town="Köln").to_csv(tmp_path / "trial.csv", index=False, encoding="cp1252")
    bench = Workbench(tmp_path / "trial.csv")
    step = bench._form.file
    {**step.pickers, "skipped": step.skipped}[control].value = value
    assert problems(bench) and list(ways(bench)) == [way]
    press(bench, way)
    assert bench.table.shape == (200, 4) and not problems(bench) and not step.skipped.value


def test_a_mistyped_name_offers_the_file(table, tmp_path):
    table.to_csv(tmp_path / "Trial.csv", index=False)
    bench = Workbench(tmp_path / "trial")
    press(bench, "Open 'Trial.csv'")
    assert len(bench.table) == 200


@pytest.mark.parametrize("text", ["", "a\n1\n2\n", '"a,b"\n"1,2"\n'])
def test_a_file_that_no_setting_can_read_says_so(tmp_path, text):
    (tmp_path / "trial.csv").write_text(text)
    bench = Workbench(tmp_path / "trial.csv")
    assert ANOTHER_FILE in problems(bench) and not ways(bench)


def test_the_table_or_the_new_rows_are_on_a_smaller_sheet(table, tmp_path):
    with pd.ExcelWriter(path := tmp_path / "trial.xlsx") as book:
        pd.DataFrame({"log": np.arange(2000)}).to_excel(book, sheet_name="Log", index=False)
        table.to_excel(book, sheet_name="Data", index=False)
    bench = Workbench(path)
    press(bench, "Read the sheet 'Data'")
    bench.target.value = "cured"
    bench._form.fit(explain=False)
    bench._form.new_rows.file.load(path)
    press(bench, "Read the sheet 'Data'")
    assert len(bench.predictions) == 200
    bench._form.new_rows.file.load(pd.DataFrame({"other": [1]}))
    assert ANOTHER_FILE in problems(bench) and not ways(bench)


def test_a_button_under_new_rows_makes_every_change_that_it_needs(table):
    table.loc[:7, ["dose", "ward", "cured"]] = [np.nan, "rare", "yes"]
    bench = fitted(table, "cured")
    bench._form.new_rows.file.load(table[["ward"]])
    press(bench, "Leave out 'dose', use a penalty")
    assert bench.predictions["probability of yes"].notna().all()
