import pytest

from tests.browser import chromium
from tests.helpers import write_encoder


@pytest.fixture(scope="module")
def browser():
    with chromium() as driver:
        yield driver


@pytest.fixture(scope="session")
def embedders(tmp_path_factory):
    """The options for each embedder but `ngram`, on tiny files."""
    folder = tmp_path_factory.mktemp("embedders")
    (folder / "glove.txt").write_text("oslo 1 0 -1\ntrip 0 1 -1\n")
    model = {"model": str(write_encoder(folder / "encoder"))}
    return {
        "frozen": {"embedder": "transformer", "embedder_options": model},
        "tuned": {"embedder": "transformer", "embedder_options": model | {"tuned_layers": 1}},
        "vectors": {"embedder": "vectors", "embedder_options": {"path": folder / "glove.txt"}},
    }
