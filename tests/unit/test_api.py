import subprocess
import sys

import pytest

from rasa_slu_plugins import api
from rasa_slu_plugins.errors import SluError
from tests.helpers import trips
from tests.manual import blocks


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Where the documented example has run, with Rasa and TensorFlow out of its reach."""
    folder = tmp_path_factory.mktemp("api")
    (example,) = blocks("python", page="python-api.md")
    barred = "import sys; sys.modules['rasa'] = sys.modules['tensorflow'] = None\n"
    subprocess.run([sys.executable, "-c", barred + example], cwd=folder, check=True)
    return folder / "trips"


def test_conversations_share_a_model_but_not_their_history(folder):
    model = api.load(folder)
    conversations = {slot: api.Conversation(model) for slot in ("origin", "destination")}
    for slot, conversation in conversations.items():
        conversation.user("plan a trip")
        conversation.bot(f"ask_{slot}")
    for slot, conversation in conversations.items():
        assert [found.entity.label.type for found in conversation.user("Oslo").entities] == [slot]


def test_a_result_weighs_the_remembered_exchanges_oldest_first(folder):
    conversation = api.Conversation(api.load(folder))
    for number in range(15):
        result = conversation.user(f"plan trip {number}")
    assert [exchange.user.text for exchange, _ in result.memory] == [
        f"plan trip {number}" for number in range(4, 14)
    ]
    assert sum(weight for _, weight in result.memory) == pytest.approx(1)
    assert result.first_round().ranking != result.ranking
    assert len(conversation.history) == 10


def test_training_neither_overwrites_a_model_nor_leaves_half_of_one(folder, tmp_path):
    with pytest.raises(SluError, match="not empty"):
        api.train(trips(), folder)
    with pytest.raises(SluError, match="nothing to train on"):
        api.train(api.Corpus(), tmp_path / "model")
    with pytest.raises(SluError, match="dialogues"):
        api.train(trips(), tmp_path / "model", api.Options(conversations="talks.yml"))
    assert list(tmp_path.iterdir()) == []
