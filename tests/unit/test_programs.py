import pytest

from tests.programs import program


@pytest.mark.parametrize(("ci", "outcome"), [("", pytest.skip), ("true", pytest.fail)])
def test_a_missing_program_skips_its_test_and_in_ci_fails_it(ci, outcome, monkeypatch, tmp_path):
    monkeypatch.setenv("CI", ci)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises((pytest.skip.Exception, pytest.fail.Exception)) as raised:
        program("chromedriver", "chromium-driver")
    assert raised.type is outcome.Exception
    assert "apt-get install chromium-driver" in str(raised.value)
