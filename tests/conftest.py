import os

os.environ["RASA_TELEMETRY_ENABLED"] = "false"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
os.environ["TF_CPP_MIN_LOG_LEVEL"] = "3"
os.environ["OMP_NUM_THREADS"] = "1"  # One core for each test worker.


def pytest_addoption(parser):
    parser.addoption(
        "--all-installations",
        action="store_true",
        help="also install with pip, from git and beside Rasa's extras, with no pins",
    )
