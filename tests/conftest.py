import os
from pathlib import Path

import pytest

os.environ["RASA_TELEMETRY_ENABLED"] = "false"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
os.environ["TF_CPP_MIN_LOG_LEVEL"] = "3"
os.environ["OMP_NUM_THREADS"] = "1"  # One core for each test worker.

# What scripts/fetch-programs has fetched, and Debian's place for PostgreSQL's programs.
FETCHED = Path(__file__).parents[1] / ".programs"
FOLDERS = [FETCHED / "bin", os.environ["PATH"], *Path("/usr/lib/postgresql").glob("*/bin")]
os.environ["PATH"] = os.pathsep.join(map(str, FOLDERS))
if (FETCHED / "fonts.conf").exists():
    os.environ["FONTCONFIG_FILE"] = str(FETCHED / "fonts.conf")


def pytest_collection_modifyitems(config, items):
    for item in items:
        if item.get_closest_marker("slow") and not config.getoption("--slow"):
            item.add_marker(pytest.mark.skip(reason="slow; needs --slow"))


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run the tests marked as slow")
    parser.addoption(
        "--all-installations",
        action="store_true",
        help="also install with pip, from git and beside Rasa's extras, with no pins",
    )
