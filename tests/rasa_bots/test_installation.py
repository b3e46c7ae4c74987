"""The package, installed into a new environment outside the checkout."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks import replicas
from benchmarks.webhook import Server
from tests.manual import blocks

ROOT = Path(__file__).parents[2]
PINNED = ("--constraint", ROOT / "constraints.txt")


def call(folder, *command, succeeds=True):
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert (result.returncode == 0) == succeeds, result.stdout + result.stderr
    return result.stdout + result.stderr


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    call(ROOT, "uv", "build", "--wheel", "--out-dir", folder)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def server_wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    build = blocks("sh", "RASA_SLU_SERVER", "deployment.md")[0].splitlines()[0]
    call(ROOT, "sh", "-c", build.replace("dist/server", str(folder)))
    return next(folder.glob("*.whl"))


@pytest.fixture
def all_installations(pytestconfig):
    if not pytestconfig.getoption("--all-installations"):
        pytest.skip("slow; needs --all-installations")


@pytest.fixture
def python(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    call(tmp_path, sys.executable, "-m", "venv", "venv")
    yield tmp_path / "venv" / "bin" / "python"
    shutil.rmtree(tmp_path / "venv")  # It takes gigabytes, and pytest keeps three runs.


@pytest.fixture
def server_python(server_wheel, tmp_path):
    """An environment with Rasa, to which the server's wheel adds little."""
    folder = tmp_path / "server"
    install = ("uv", "pip", "install", "--python", folder / "bin" / "python", *PINNED)
    call(tmp_path, "uv", "venv", "--python", sys.executable, folder)
    call(tmp_path, *install, "rasa")
    rasa_alone = megabytes(folder)
    call(tmp_path, *install, server_wheel)
    assert megabytes(folder) - rasa_alone < 200
    yield folder / "bin" / "python"
    shutil.rmtree(folder)


def megabytes(folder):
    return sum(path.lstat().st_size for path in folder.rglob("*")) / 1e6


@pytest.mark.parametrize(
    ("installer", "source", "beside"),
    [
        pytest.param("uv", "wheel", PINNED, id="pinned", marks=pytest.mark.slow),
        pytest.param("uv", "wheel", (), id="uv-wheel"),
        pytest.param("uv", "git", (), id="uv-git"),
        pytest.param("pip", "wheel", (), id="pip-wheel"),
        pytest.param("pip", "git", (), id="pip-git"),
        pytest.param("uv", "wheel", ("rasa[transformers]",), id="transformers"),
        pytest.param("uv", "wheel", ("rasa[spacy]",), id="spacy"),
    ],
)
def test_a_new_user_gets_a_bot_a_light_server_and_a_plugin(
    installer, source, beside, wheel, python, tmp_path, monkeypatch, request
):
    if beside != PINNED:
        request.getfixturevalue("all_installations")
        monkeypatch.setenv("HF_ASSETS_CACHE", str(tmp_path))  # Convert the encoder anew.
    install = {
        "uv": ("uv", "pip", "install", "--python", python),
        "pip": (python, "-m", "pip", "install", "--no-compile"),
    }[installer]
    call(tmp_path, *install, {"wheel": wheel, "git": f"git+{ROOT.as_uri()}"}[source], *beside)

    bot = tmp_path / "bot"
    bot.mkdir()
    call(bot, python.with_name("rasa-slu"), "init")
    call(bot, python.with_name("rasa"), "train")
    scripts = {"a": ["check my agenda", "and Sunday?"], "b": ["weather in Oslo", "and Sunday?"]}
    server_python = request.getfixturevalue("server_python")
    with Server(bot, python=str(server_python)) as server:
        intents = [parse["intent"]["name"] for parse in replicas.serial_replay(server, scripts)]
    assert intents == ["ask_calendar", "ask_calendar", "ask_weather", "ask_weather"]

    call(tmp_path, *install, ROOT / "example_plugin")
    listed = call(bot, python.with_name("rasa-slu"), "backbones", "--json")
    assert "rasa-slu-example-plugin" in listed


def test_python_3_11_is_refused_and_gets_no_ancient_rasa(wheel, tmp_path):
    install = ("uv", "pip", "install", "--dry-run", "--python", sys.executable)
    refusal = call(tmp_path, *install, "--python-version", "3.11", wheel, succeeds=False)
    assert "cp311" in refusal


@pytest.mark.usefixtures("all_installations")
def test_uv_adds_it_to_a_project_that_allows_later_pythons(wheel, tmp_path):
    call(tmp_path, "uv", "init", "--bare", "--name", "bot", "--python", sys.executable)
    assert '">=3.10"' in (tmp_path / "pyproject.toml").read_text()
    call(tmp_path, "uv", "add", "--no-sync", "--python", sys.executable, wheel)
    assert "+ rasa==3.6." in call(tmp_path, "uv", "sync", "--dry-run", "--python", sys.executable)
