"""What holds for every backbone. A new one is tested by being registered."""

from functools import partial
from typing import get_args

import pytest
import torch

from rasa_slu_plugins.backbones.base import IGNORED, FewShotBackbone, Sizes, Support, Truth
from rasa_slu_plugins.conformance import check_backbone
from rasa_slu_plugins.data.corpus import Corpus
from rasa_slu_plugins.data.sentence import split_at_spaces
from rasa_slu_plugins.data.turns import Exchange
from rasa_slu_plugins.inference.heads import Heads
from rasa_slu_plugins.inference.interpreter import Interpreter
from rasa_slu_plugins.model.tracing import TorchRuntime
from rasa_slu_plugins.plugins import Registry
from rasa_slu_plugins.runtime.session import OUTPUTS
from rasa_slu_plugins.training import loss
from rasa_slu_plugins.training.base_model import Model
from rasa_slu_plugins.training.batches import Batch
from tests.helpers import CITIES, bot, follow_up_intents, say, tensors, trained, user

BACKBONES = Registry.discover("backbone").plugins
every_backbone = partial(pytest.mark.parametrize, ids=lambda plugin: plugin.name)


def switches(plugin):
    """Each other value of each option that is a switch."""
    for name, field in plugin.cls.Options.__fields__.items():
        values = (True, False) if field.type_ is bool else get_args(field.type_)
        yield from ({name: value} for value in values if value != field.default)


SLOW = pytest.mark.slow
# The others are trained to the end only under --slow.
ALWAYS = {"bilstm", "prototype", "stack-propagation", "co-interactive"}
TRAINED = [pytest.param(p, marks=[SLOW] * (p.name not in ALWAYS)) for p in BACKBONES]
SWITCHED = [(plugin, switch) for plugin in BACKBONES for switch in switches(plugin)]


@pytest.fixture(scope="module", params=TRAINED, ids=lambda plugin: plugin.name)
def folder(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("model")
    trained(folder, backbone=request.param.name, epochs=30)
    return folder


def test_all_built_in_backbones_load():
    assert {"bilstm", "prototype", "window-gru"} <= {plugin.name for plugin in BACKBONES}


@every_backbone("plugin", BACKBONES)
def test_it_conforms(plugin):
    check_backbone(plugin.cls)


@pytest.mark.parametrize(("plugin", "switch"), SWITCHED, ids=lambda x: getattr(x, "name", str(x)))
def test_each_ablation_conforms_and_changes_the_output(plugin, switch):
    check_backbone(plugin.cls, switch)

    torch.manual_seed(0)
    usual, switched = (plugin.cls(plugin.options(o), Sizes(8, 3, 5)).eval() for o in ({}, switch))
    for parameter in (*usual.parameters(), *switched.parameters()):
        parameter.data += 0.1 * torch.randn_like(parameter)
    # They share all the weights that they can, or any two would differ.
    weights = usual.state_dict()
    for name, own in switched.state_dict().items():
        if name in weights and weights[name].shape == own.shape:
            own.copy_(weights[name])
    embeddings, mask = torch.randn(4, 4, 8), torch.ones(4, 4, dtype=torch.bool)
    truth = Truth(torch.eye(3)[[0, 0, 1, 2]], torch.tensor([[0, 1, 2, 0]] * 4))

    def outputs(backbone):
        if isinstance(backbone, FewShotBackbone):
            backbone.study([Support(embeddings, mask, truth)])
        intent_logits, tag_logits, states = backbone(embeddings, mask)
        own = backbone.own_loss(states, mask, truth) or torch.zeros(())
        return torch.cat([x.flatten() for x in (intent_logits, tag_logits, own)])

    assert not torch.allclose(outputs(switched), outputs(usual), atol=1e-4)


def test_it_learns_from_context_and_is_saved_whole(folder):
    model = Interpreter.load(folder)
    opening = say(model, "plan a trip").turn()
    for slot in ("origin", "destination"):
        answer = say(model, "Lima", Exchange(opening, bot(f"ask_{slot}")))
        assert answer.turn() == user(f"[Lima]({slot})", "inform")
    assert follow_up_intents(model) == ["weather", "calendar"]


@pytest.mark.parametrize("words", [1, 2, 9, 150])
def test_onnx_answers_as_torch_does(folder, words):
    assert (folder / "network.onnx").exists()
    saved = Model.load(folder)
    runtime = TorchRuntime(saved.network, OUTPUTS)
    by_torch = Interpreter(saved.manifest, saved.featurizer, runtime, Heads())
    text = " ".join((["Lima", "trip", "to", "New", "York"] * words)[:words])
    history = Exchange(user("plan a trip", "plan"), bot("ask_origin"))
    served, expected = say(Interpreter.load(folder), text, history), say(by_torch, text, history)
    assert served.turn() == expected.turn()
    assert dict(served.ranking) == pytest.approx(dict(expected.ranking), abs=1e-3)


def test_no_true_label_reaches_a_prediction(folder):
    """Not in the step that is shown the labels, nor through anything that it leaves behind."""
    saved = Model.load(folder)
    network, labels = saved.network.train(), saved.manifest.labels()
    message = saved.featurizer.message(split_at_spaces("to New York"))
    inputs = tensors([message | saved.featurizer.memory((), labels)])
    predictions, losses = [], []
    for intent, tags in [(0, [0, 1, 2]), (1, [3, 0, 0]), (IGNORED, [IGNORED] * 3)]:
        torch.manual_seed(0)
        predictions.append(network(inputs))
        batch = Batch([], inputs, {"intent": torch.tensor([intent]), "tags": torch.tensor([tags])})
        losses.append(loss.summed_loss(network, labels, batch, predictions[-1]).item())
    assert losses[0] != losses[1]
    assert losses[2] == 0
    torch.testing.assert_close(predictions[1:], predictions[:1] * 2, atol=0, rtol=0)


@every_backbone("plugin", TRAINED)
def test_it_learns_several_intents_without_a_crf(plugin, tmp_path):
    examples = [user(f"hello {name}", "greet") for name in ("there", "bot", "friend", "you")]
    examples += [user(f"weather in [{city}](city)", "weather") for city in CITIES]
    examples += [user(f"hello, weather in [{city}](city)", "greet+weather") for city in CITIES]
    options = {"backbone": plugin.name, "multi_intent": True, "crf": False, "epochs": 30}
    model = trained(tmp_path, Corpus(examples), **options)
    probes = examples[0], examples[4], examples[-1]
    assert [say(model, turn.text).turn() for turn in probes] == list(probes)


@pytest.mark.parametrize(
    ("plugin", "embedder"),
    [
        # Each backbone gets one embedder in every run, and the other two under --slow.
        pytest.param(plugin, name, id=f"{plugin.name}-{name}", marks=[SLOW] * (i % 3 != j))
        for i, plugin in enumerate(BACKBONES)
        for j, name in enumerate(["frozen", "tuned", "vectors"])
    ],
)
def test_it_trains_and_is_exported_with_each_embedder(plugin, embedder, embedders, tmp_path):
    model = trained(tmp_path, backbone=plugin.name, epochs=1, **embedders[embedder])
    assert (tmp_path / "network.onnx").exists()
    assert 0 < say(model, "to Tromsø").confidence < 1


@every_backbone("plugin", [p for p in BACKBONES if issubclass(p.cls, FewShotBackbone)])
def test_no_parameter_of_a_few_shot_backbone_belongs_to_a_label(plugin):
    few, many = (plugin.cls(plugin.options({}), Sizes(8, n, 2 * n + 1)) for n in (2, 7))
    assert [p.shape for p in few.parameters()] == [p.shape for p in many.parameters()]
