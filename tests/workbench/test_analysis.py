"""`analyse` against scikit-learn and statsmodels, and the rows that it must not learn from."""

from importlib.resources import files

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from sklearn import metrics

from logreg_lib.modelling import Refusal
from logreg_lib.workbench import analyse

FEATURES = ["species", "bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g"]


@pytest.fixture
def penguins():
    return pd.read_csv(files("logreg_lib.datasets") / "penguins.csv")


@pytest.fixture
def plain(penguins):
    return analyse(penguins, "sex", FEATURES)


def assert_every_row_is_accounted_for(report, table):
    parts = [report.training.index, report.held_out.index, *report.left_out.values()]
    assert sorted(label for part in parts for label in part) == sorted(table.index)


def test_two_classes_agree_with_the_libraries(penguins, plain):
    X = sm.add_constant(pd.get_dummies(penguins[FEATURES], drop_first=True, dtype=float))
    y, training, held_out = penguins["sex"] == "male", plain.training.index, plain.held_out.index
    theirs = sm.Logit(y[training], X.loc[training]).fit(disp=0)
    p, truth = theirs.predict(X.loc[held_out]), y[held_out]
    order = ["const", "species_Chinstrap", "species_Gentoo", *FEATURES[1:]]
    assert plain.model.intervals() == pytest.approx(theirs.conf_int().loc[order].values, rel=1e-6)
    assert plain.confusion.tolist() == metrics.confusion_matrix(truth, p >= 0.5).tolist()
    assert plain.loss == pytest.approx(metrics.log_loss(truth, p))
    assert plain.auc["male"] == pytest.approx(metrics.roc_auc_score(truth, p))
    assert_every_row_is_accounted_for(plain, penguins)
    assert "11 rows left out because the target 'sex' is missing" in repr(plain)


def test_three_classes_agree_with_scikit_learn(penguins):
    report = analyse(penguins, "species", ["bill_length_mm", "flipper_length_mm"])
    truth, P = penguins["species"][report.held_out.index], report.probabilities
    predicted = report.model.predict(report.held_out)
    assert report.confusion.tolist() == metrics.confusion_matrix(truth, predicted).tolist()
    areas = metrics.roc_auc_score(truth, P, multi_class="ovr", average=None)
    assert list(report.auc.values()) == pytest.approx(areas)
    assert report.loss == pytest.approx(metrics.log_loss(truth, P))
    assert "2 rows left out because a feature is missing" in repr(report)
    assert_every_row_is_accounted_for(report, penguins)


@pytest.mark.parametrize("options", [{}, {"fill": True}, {"fill": True, "l2": 0.1}])
def test_nothing_is_learned_from_held_out_rows(penguins, plain, options):
    penguins.loc[::7, "body_mass_g"] = np.nan
    before = analyse(penguins, "sex", FEATURES, **options)
    rows = plain.held_out.index
    penguins.loc[rows, FEATURES[1:]] *= 3
    penguins.loc[rows[:9], "species"] = "Aardvark"  # it would sort first, and be the reference
    after = analyse(penguins, "sex", FEATURES, **options)
    assert after.model.theta.tolist() == before.model.theta.tolist()
    assert (after.fills, after.model.levels) == (before.fills, before.model.levels)
    assert after.loss != before.loss


def test_a_category_seen_only_in_held_out_rows_is_left_out_and_named(penguins, plain):
    rows = plain.held_out.index[:2]
    penguins.loc[rows, "species"] = "Emperor"
    penguins.loc[plain.held_out.index[2], "species"] = " ADELIE"  # a spelling, so not new
    report = analyse(penguins, "sex", FEATURES)
    assert "2 rows left out because 'species' is 'Emperor', which no training" in repr(report)
    assert report.held_out.index.equals(plain.held_out.index[2:])
    assert_every_row_is_accounted_for(report, penguins)


def test_gaps_are_filled_from_the_training_rows(penguins, plain):
    penguins.loc[::5, "bill_depth_mm"] = np.inf
    penguins.loc[1::6, "species"] = " "
    original = penguins.copy()
    report = analyse(penguins, "sex", FEATURES, fill=True)
    depths = penguins["bill_depth_mm"][plain.training.index]
    assert report.fills["bill_depth_mm"] == depths[np.isfinite(depths)].median()
    assert set(report.held_out["bill_depth_mm"][report.held_out.index % 5 == 0]) == {
        report.fills["bill_depth_mm"]
    }
    assert report.model.levels["species"] == ("Adelie", "Chinstrap", "Gentoo", "~ missing")
    assert report.held_out.index.equals(plain.held_out.index)
    pd.testing.assert_frame_equal(penguins, original)


def test_the_positive_class_flips_the_model_and_keeps_the_split(penguins, plain):
    report = analyse(penguins, "sex", FEATURES, positive="Female")
    assert report.model.theta == pytest.approx(-plain.model.theta)
    assert report.confusion.tolist() == plain.confusion[::-1, ::-1].tolist()


@pytest.mark.parametrize(("target", "positive"), [("island", "Dream"), ("year", "2008")])
def test_one_class_against_the_rest(penguins, target, positive):
    report = analyse(penguins, target, ["body_mass_g"], positive=positive)
    assert report.model.classes.tolist() == [f"not {positive}", positive]
    expected = penguins[target][report.held_out.index].astype(str) == positive
    assert report.truth.tolist() == expected.astype(int).tolist()


@pytest.mark.parametrize("labels", [(0, 1), (-1.0, 1.0), (False, True), ("no", "yes")])
def test_any_labels_and_any_index_give_the_same_report(penguins, plain, labels):
    penguins["sex"] = penguins["sex"].map(dict(zip(["female", "male"], labels, strict=True)))
    penguins.index = ["bird"] * len(penguins)
    report = analyse(penguins, "sex", FEATURES, positive=labels[1])
    assert report.probabilities == pytest.approx(plain.probabilities)
    assert list(report.auc.values()) == pytest.approx(list(plain.auc.values()))


def test_a_class_too_rare_to_hold_out_is_said_to_be_untested(penguins):
    penguins = penguins.dropna().query("sex == 'male' or index < 3")
    report = analyse(penguins, "sex", ["body_mass_g"], l2=0.1)
    assert report.auc == {}
    assert "No test row is" in report._repr_html_()


def test_a_class_that_training_lacks_is_left_out(penguins):
    first = analyse(penguins, "island", ["body_mass_g"]).training.index
    penguins.loc[first[penguins["island"][first] == "Dream"], "body_mass_g"] = np.nan
    report = analyse(penguins, "island", ["body_mass_g"])
    assert "31 rows left out because 'island' is 'Dream'" in repr(report)
    assert_every_row_is_accounted_for(report, penguins)


def test_a_useless_model_is_called_one(penguins):
    assert "no better than ignoring" in repr(analyse(penguins, "sex", ["island", "year"]))


@pytest.mark.parametrize("names", [["猫", "犬", "鳥"], ["$a^$", "_b", "$\\nope$"], range(12)])
@pytest.mark.filterwarnings("error")
def test_any_classes_can_be_drawn(names):
    table = pd.DataFrame({"x": np.sin(np.arange(240)), "y": list(names) * (240 // len(names))})
    page = analyse(table, "y", ["x"])._repr_html_()
    assert all(f">{name}</code>" in page for name in names)


@pytest.mark.parametrize(
    ("change", "target", "features", "words"),
    [
        ({}, "sex", [], "one or more features"),
        ({}, "sex", ["sex"], "cannot also be a feature"),
        ({}, "sex", ["wings"], "one column called 'wings'"),
        ({}, "body_mass_g", ["sex"], "looks continuous"),
        ({}, "species", FEATURES[1:], "separation"),
        ({"sex": np.nan}, "sex", FEATURES, "missing in every row"),
        ({"year": np.nan}, "sex", ["year"], "Every training row has a missing feature"),
        ({"year": pd.Timestamp("2020")}, "sex", ["year"], "dates"),
    ],
)
def test_refusals(penguins, change, target, features, words):
    with pytest.raises(Refusal, match=words):
        analyse(penguins.assign(**change), target, features)


def test_a_table_too_small_to_split_is_refused():
    with pytest.raises(Refusal, match="No test row"):
        analyse(pd.DataFrame({"x": [1, 3, 2, 4], "y": [0, 0, 1, 1]}), "y", ["x"])
