"""Training, the saved model and its answers, without Rasa."""

import subprocess
import sys
from random import Random

import numpy as np
import pytest
import torch
from safetensors.numpy import load_file

from rasa_slu_plugins.backbones.base import Backbone, Scores
from rasa_slu_plugins.backbones.recurrent import BiLSTM
from rasa_slu_plugins.data.corpus import Corpus
from rasa_slu_plugins.data.sentence import MAX_CHARACTERS
from rasa_slu_plugins.data.turns import Exchange
from rasa_slu_plugins.errors import ConfigError, DataError
from rasa_slu_plugins.inference.interpreter import Interpreter
from rasa_slu_plugins.model.layers import TagHead
from tests.helpers import CITIES, bot, follow_up_intents, say, trained, user


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("model")
    trained(folder)
    return folder


@pytest.mark.parametrize("feedback", ["shared", "separate", "none"])
def test_the_bots_question_and_the_users_topic_are_learned(feedback, tmp_path):
    model = trained(tmp_path, feedback=feedback, crf=feedback != "none")
    opening = say(model, "plan a trip").turn()
    for slot in ("origin", "destination"):
        answer = say(model, "Lima", Exchange(opening, bot(f"ask_{slot}")))
        assert answer.turn() == user(f"[Lima]({slot})", "inform")
    assert follow_up_intents(model) == ["weather", "calendar"]


def test_the_papers_memory_learns_the_topic_and_is_blind_to_the_bot(tmp_path):
    model = trained(tmp_path, history="user")
    opening = say(model, "plan a trip").turn()
    answers = [
        say(model, "Lima", Exchange(opening, bot(f"ask_{s}"))) for s in ("origin", "destination")
    ]
    assert answers[0].ranking == answers[1].ranking
    assert answers[0].entities == answers[1].entities
    assert follow_up_intents(model) == ["weather", "calendar"]


def test_a_model_that_learned_no_context_ignores_it(tmp_path):
    model = trained(tmp_path, Corpus([user("hello", "greet"), user("bye", "leave")]), epochs=2)
    earlier = Exchange(say(model, "bye").turn(), bot("reply"))
    assert say(model, "hello", earlier) == say(model, "hello")


def test_any_text_gets_a_valid_answer(folder):
    model, rng = Interpreter.load(folder), Random(0)
    alphabet = [
        "Oslo",
        "a",
        " ",
        " ",
        ",",
        "?",
        "🙂",
        "İ",
        "ß",
        "\u0301",
        "\x00",
        "\n",
        "שלום",
        "北",
        "\ud83d",
    ]
    for _ in range(300):
        text = "".join(rng.choices(alphabet, k=rng.randint(0, 12)))
        result = say(model, text)
        confidences = [confidence for _, confidence in result.ranking]
        assert confidences == sorted(confidences, reverse=True)
        assert 0 <= confidences[-1] <= sum(confidences) <= 1.0001
        assert all(0 <= e.start < e.end <= len(text) for e in result.turn().entities)


@pytest.mark.parametrize("text", ["", "plan a trip " * MAX_CHARACTERS])
def test_empty_and_overlong_text_has_no_confidence(folder, text):
    assert say(Interpreter.load(folder), text).ranking[0][1] == 0


def test_serving_imports_neither_torch_nor_rasa(folder):
    script = (
        "import pathlib, sys; from rasa_slu_plugins.inference.interpreter import Interpreter;"
        "Interpreter.load(pathlib.Path(sys.argv[1]));"
        "print(sorted({'torch', 'rasa', 'transformers'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", script, folder], text=True) == "[]\n"


class Looping(BiLSTM):
    """Tracing would freeze this loop at one length."""

    def forward(self, embeddings, mask):
        intent_logits, tag_logits, _ = super().forward(embeddings, mask)
        return Scores(
            intent_logits, torch.stack([tag_logits[:, i] for i in range(mask.shape[1])], 1)
        )


def test_a_backbone_that_cannot_be_exported_is_served_by_torch(tmp_path, caplog):
    model = trained(tmp_path, backbone=f"{__name__}.Looping")
    assert caplog.text.count("Torch will serve this model") == 1
    assert not (tmp_path / "network.onnx").exists()
    assert follow_up_intents(model) == ["weather", "calendar"]


class Taught(BiLSTM):
    def __init__(self, options, sizes):
        super().__init__(options, sizes)
        self.intent_count = torch.nn.Parameter(torch.zeros(()))

    def own_loss(self, embeddings, mask, truth):
        return (self.intent_count - truth.intents.sum(dim=1).mean()) ** 2


@pytest.mark.parametrize(("feedback", "copies"), [("shared", 1), ("separate", 3)])
def test_each_copy_of_a_backbone_gets_its_own_loss(tmp_path, feedback, copies):
    trained(tmp_path, backbone=f"{__name__}.Taught", feedback=feedback, epochs=3)
    weights = load_file(tmp_path / "weights.safetensors")
    assert [w > 0.01 for name, w in weights.items() if "intent_count" in name] == [True] * copies


class Lexical(Backbone):
    """Blind to the embeddings: it knows the intent by the characters, and tags by the matches."""

    reads_lexical_features = True

    def __init__(self, options, sizes):
        super().__init__(options, sizes)
        self.intents = torch.nn.Embedding(sizes.characters, sizes.intents, padding_idx=0)
        torch.nn.init.zeros_(self.intents.weight)
        self.tags = TagHead(sizes.matches, sizes.tags)

    def forward(self, embeddings, mask, lexical):
        return Scores(self.intents(lexical.characters).sum(dim=(1, 2)), self.tags(lexical.matches))


@pytest.mark.parametrize("feedback", ["shared", "separate"])
def test_a_backbone_can_read_characters_and_matches(tmp_path, feedback):
    examples = [user(f"to [{city}](city)", "go") for city in CITIES] * 4 + [user("üü", "hum")] * 9
    corpus = Corpus(examples, lookups={"city": [*CITIES, "Ghent"]})
    options = {"backbone": f"{__name__}.Lexical", "kinds": {"city": "closed"}}
    model = trained(tmp_path, corpus, feedback=feedback, value_evidence=False, **options)
    assert (tmp_path / "network.onnx").exists()
    assert say(model, "to Ghent").turn().entities == user("to [Ghent](city)").entities
    assert say(model, "üüü").intent == "hum"


class WithTransitions(BiLSTM):
    def __init__(self, options, sizes):
        super().__init__(options, sizes)
        self.scores = torch.nn.Parameter(torch.zeros(sizes.tags, sizes.tags))

    def transitions(self):
        return self.scores


def test_a_backbones_transitions_are_trained_and_decoded_with(tmp_path):
    model = trained(tmp_path, backbone=f"{__name__}.WithTransitions", epochs=3)
    scores = load_file(tmp_path / "weights.safetensors")["backbone.scores"]
    assert abs(scores).max() > 0.01
    expected = scores + model.labels.allowed_transitions()
    np.testing.assert_allclose(model.manifest.transitions, expected)


@pytest.mark.parametrize(
    ("examples", "message"),
    [([], "nothing to train on"), ([user("long " * MAX_CHARACTERS, "a")], "starts 'long long")],
)
def test_unusable_data_is_refused(tmp_path, examples, message):
    with pytest.raises(DataError, match=message):
        trained(tmp_path, Corpus(examples))


def test_a_device_that_is_not_there_is_named(tmp_path):
    with pytest.raises(ConfigError, match="'cuda:99' cannot be used"):
        trained(tmp_path, device="cuda:99")
