import sys

import pytest

from tests.programs import require


@pytest.mark.parametrize("program", ["chromium", "node"])
@pytest.mark.parametrize(
    ("ci", "outcome"), [("", pytest.skip.Exception), ("true", pytest.fail.Exception)]
)
def test_a_missing_program_skips_at_home_and_fails_in_ci(
    program, ci, outcome, monkeypatch, tmp_path
):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("CI", ci)
    monkeypatch.delenv(f"LOGREG_{program.upper()}", raising=False)
    with pytest.raises(BaseException, match=f"{program} was not found") as raised:
        require(program)
    assert raised.type is outcome


def test_a_setting_names_a_program_that_is_not_on_path(monkeypatch):
    monkeypatch.setenv("LOGREG_CHROMIUM", sys.executable)
    assert require("chromium") == sys.executable
