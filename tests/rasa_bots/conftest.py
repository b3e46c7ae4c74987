import pytest

from tests.rasa_bots.bots import example_bot, train


@pytest.fixture(scope="session")
def example_model(tmp_path_factory):
    """The archive of the example bot, with its default config."""
    folder = example_bot(tmp_path_factory.mktemp("example"))
    train(folder, fixed_model_name="model")
    return folder / "models" / "model.tar.gz"
