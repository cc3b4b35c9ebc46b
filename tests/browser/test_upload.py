"""The workbench in real JupyterLab, with real files through the browser's file chooser."""

import hashlib

import numpy as np
import pandas as pd
import pytest
from playwright.sync_api import expect

from logreg_lib.workbench import analyse
from tests.browser.test_looks import FAULTS
from tests.browser.workbench_reader import CELL, Reader
from tools.hand import Hand
from tools.lab import PATIENCE

WEBSOCKET_LIMIT = 10 * 2**20  # Tornado's, on one message


@pytest.fixture
def reader(open_notebook):
    notebook = open_notebook([CELL])
    notebook.run_all()
    reader = Reader(notebook)
    reader.sees("Predicting 'sex': 250 rows to train on")
    return reader


def trial(rows):
    random = np.random.default_rng(0)
    dose, ward = random.normal(5, 2, rows).round(2), random.choice(["east", "north", "west"], rows)
    cured = np.where(dose - 5 + random.logistic(size=rows) > 0, "yes", "no")
    return pd.DataFrame({"dose": dose, "ward": ward, "cured": cured})


def test_a_messy_upload_gives_the_clean_tables_model(reader, tmp_path):
    clean = trial(200).rename(columns={"dose": "dosé"})
    clean.loc[[5, 9], "dosé"] = np.nan
    messy = clean.assign(patient=[f"P{k}" for k in range(200)])
    messy.loc[::9, "cured"] = messy["cured"].str.upper() + " "
    text = messy.to_csv(sep=";", decimal=",", index=False, na_rep="n/a", lineterminator="\r\n")
    (path := tmp_path / "trial.csv").write_bytes(f"Spring trial;;;\r\n\r\n{text}".encode("cp1252"))
    reader.upload(path)
    reader.sees("looks like an identifier")
    reader.pick("Target", "cured")
    reader.pick("Positive class", "no")
    reader.press("Fit")
    reader.sees("2 rows left out because a feature is missing")
    reader.sees("95% interval")
    expected = analyse(clean, "cured", ["dosé", "ward"], positive="no")
    assert reader.value("bench.model.theta.tolist()") == pytest.approx(expected.model.theta)
    assert reader.bench.locator("img").evaluate("(image) => image.naturalWidth") > 0

    hand, row = reader.scene("ward"), expected.held_out.head(1)
    assert hand.readings()["probability"] == pytest.approx(expected.probabilities[0, 1])
    hand.drag("ward", (0.85, -1))
    moved = expected.model.predict_proba(row.assign(ward="west"))[0, 1]
    assert hand.readings()["probability"] == pytest.approx(moved)


def test_a_workbook_a_path_and_the_ways_out_of_refusals(reader, tmp_path):
    with pd.ExcelWriter(path := tmp_path / "two.xlsx") as book:
        trial(120).to_excel(book, sheet_name="May", index=False)
        trial(160).to_excel(book, sheet_name="June", index=False)
    reader.upload(path)
    expect(reader.bench.get_by_role("alert")).to_contain_text("June", timeout=PATIENCE * 1000)
    reader.press("Read the sheet 'May'")
    reader.sees("'two.xlsx' has 120 rows")
    reader.pick("Sheet", "June")
    reader.sees("'two.xlsx' has 160 rows")
    reader.pick("Header", "none")
    reader.press("Leave out line 1")
    reader.sees("It has no column names")

    name = reader.bench.get_by_label("or name one")
    name.fill("beside.csv")
    name.press("Enter")
    reader.sees("'beside.csv' cannot be opened")
    table = trial(150).assign(band=lambda table: pd.cut(table.dose, 3, labels=["a", "b", "c"]))
    table.to_csv(reader.notebook.path.with_name("beside.csv"), index=False)
    reader.press("Open")
    reader.sees("'beside.csv' has 150 rows")
    reader.pick("Target", "band")
    reader.sees("against the rest")
    reader.control("Use ward").uncheck()
    reader.control("Use cured").uncheck()
    reader.press("Fit")
    reader.sees("Complete separation")
    reader.pick("Penalty", "l2 = 0.01, in the columns' own units")
    reader.press("Fit")
    reader.sees("Each ROC curve sets one class against the rest")
    assert reader.value("[bench.model.columns, len(bench.report.auc)]") == [["dose"], 3]
    assert "Traceback" not in reader.notebook.page.locator("body").inner_text()


def test_a_file_too_large_for_one_message_arrives_whole_with_progress(reader, tmp_path):
    trial(900_000).to_csv(path := tmp_path / "large.csv", index=False)
    assert path.stat().st_size > WEBSOCKET_LIMIT
    reader.bench.evaluate("""(bench) => {
      window.shown = "";
      new MutationObserver(() => (window.shown += bench.innerText))
        .observe(bench, { subtree: true, childList: true });
    }""")
    reader.upload(path)
    reader.sees("has 900,000 rows")
    reader.pick("Target", "cured")
    data = "bench._form.file.source.content.data"
    digest = reader.value(f"__import__('hashlib').sha256({data}).hexdigest()")
    assert digest == hashlib.sha256(path.read_bytes()).hexdigest()
    reader.press("Fit")
    reader.sees("225,000 to test on")
    shown = reader.notebook.page.evaluate("window.shown")
    for step in ["Sending large.csv: 5.2 MB", "Reading 'large.csv'", "Fitting 675,000 rows"]:
        assert step in shown


def test_an_upload_that_cannot_arrive_says_what_to_do(reader, tmp_path):
    with (path := tmp_path / "huge.csv").open("wb") as file:
        file.truncate(reader.value("bench._form.file.upload.most_bytes") + 10**6)
    reader.upload(path)
    reader.sees("Save a copy with fewer rows or columns")

    # As after a restart, nothing in the kernel is listening.
    reader.notebook.evaluate("up = bench._form.file.upload; up.on_msg(up._take_piece, remove=True)")
    trial(50).to_csv(path := tmp_path / "small.csv", index=False)
    reader.upload(path)
    reader.sees("Waiting for the kernel")


def test_the_readers_text_stays_text(reader, tmp_path):
    tag, maths = "<b id=mine>bold</b>", "$x^2$ and $y$"
    table = trial(200).rename(columns={"dose": tag, "ward": maths})
    table = table.replace({"yes": "<i id=mine>$5 to $9", "west": "<u id=mine>&amp;"})
    text = f"<s id=mine>{maths}\n\n{table.to_csv(index=False)}"
    (path := tmp_path / "$a$ &lt;.csv").write_text(text)
    reader.upload(path)
    reader.sees("'$a$ &lt;.csv' has 200 rows")
    reader.pick("Target", "cured")
    reader.press("Fit")
    reader.sees(f"{maths} = east")
    scene = reader.scene(maths)
    assert scene.handles() == [tag, maths]
    assert scene.scene.evaluate(FAULTS) == []
    assert reader.scene("the threshold").scene.evaluate(FAULTS) == []
    table.loc[0, maths] = "<q id=mine>$a$"
    table.to_csv(path, index=False)
    reader.upload(path, "Upload new rows")
    reader.sees("'<q id=mine>$a$', which no training row has")
    assert reader.notebook.page.locator("#mine, mjx-container").count() == 0


def test_a_report_shown_by_itself_keeps_text_as_text(open_notebook):
    notebook = open_notebook(
        [
            "import pandas as pd\nfrom logreg_lib.workbench import analyse\n"
            "table = pd.DataFrame({'$x$': range(40), '$y$': ['<b id=mine>', '$a$'] * 20})\n"
            "analyse(table, '$y$', ['$x$'])"
        ]
    )
    notebook.run_all()
    expect(notebook.page.locator(".logreg-text")).to_contain_text("Predicting '$y$'")
    assert notebook.page.locator(".logreg-text").locator("b, mjx-container").count() == 0


def test_rulers_for_many_long_names_fit_a_phone(open_notebook):
    source = """
import numpy as np, pandas as pd
from logreg_lib import fit, widgets
random = np.random.default_rng(0)
X = pd.DataFrame(random.normal(size=(500, 9)) * np.logspace(-5, 7, 9))
X = X.add_prefix("How many hours a week do you spend on hobby ")
work = random.choice(["Employed full time", "Retired early", "Student"], 500)
X["Which of these describes your employment?"] = work
y = np.where((work == "Student") ^ (random.random(500) < 0.2), "Would recommend", "Would never")
widgets.contributions(fit(X, y), X)"""
    notebook = open_notebook([source], viewport=(360, 1400))
    notebook.run_all()
    hand = Hand(notebook.page.locator(".logreg-scene"))
    assert len(hand.handles()) == 5
    assert hand.scene.evaluate(FAULTS) == []
