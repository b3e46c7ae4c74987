"""What is exported and quantised, and what is said when that fails."""

from types import SimpleNamespace

import numpy as np
import onnx
import pytest
import torch
from torch import nn

from rasa_slu_plugins.backbones.base import Backbone, Scores
from rasa_slu_plugins.conformance import ExportWarning, check_backbone
from rasa_slu_plugins.data.sentence import split_at_spaces
from rasa_slu_plugins.embedders import pretrained
from rasa_slu_plugins.embedders.checkpoint import Checkpoint
from rasa_slu_plugins.errors import SluError
from rasa_slu_plugins.model.layers import BiRNN, masked_mean
from rasa_slu_plugins.model.tracing import quantise, trace
from rasa_slu_plugins.training import export
from tests.full_disk import room_for
from tests.helpers import untrained


class Stock(Backbone):
    def __init__(self, options, sizes):
        super().__init__(options, sizes)
        layer = nn.TransformerEncoderLayer(sizes.width, 4, 32, batch_first=True)
        self.layers = nn.TransformerEncoder(layer, 1)
        self.intents = nn.Linear(sizes.width, sizes.intents)
        self.tags = nn.Linear(sizes.width, sizes.tags)

    def forward(self, embeddings, mask):
        states = self.layers(embeddings, src_key_padding_mask=~mask)
        return Scores(self.intents(masked_mean(states, mask)), self.tags(states))


class Unsupported(Stock):
    def forward(self, embeddings, mask):
        return super().forward(torch.special.i0e(embeddings) + embeddings, mask)


class Looping(Stock):
    def forward(self, embeddings, mask):
        tokens = [embeddings[:, index] for index in range(mask.shape[1])]
        return super().forward(torch.stack(tokens, dim=1), mask)


@pytest.mark.filterwarnings("error::rasa_slu_plugins.conformance.ExportWarning")
def test_torchs_transformer_layer_is_exported():
    check_backbone(Stock)


@pytest.mark.parametrize(("cls", "cause"), [(Unsupported, "i0e"), (Looping, "")])
def test_the_check_says_what_cannot_be_exported_and_prints_no_graph(cls, cause, capfd):
    with pytest.warns(ExportWarning, match=f"{cls.__name__} cannot be exported to ONNX: .*{cause}"):
        check_backbone(cls)
    assert capfd.readouterr() == ("", "")


class Reader(BiRNN):
    def forward(self, inputs):
        states = super().forward(inputs["vectors"], inputs["mask"])
        return SimpleNamespace(states=states * inputs["mask"][..., None])


@pytest.mark.parametrize("cell", [nn.LSTM, nn.GRU])
def test_a_birnn_is_one_operator_and_still_skips_padding(tmp_path, cell):
    rng, reader = np.random.default_rng(0), Reader(cell, 4, 3)
    probes = [
        {"vectors": rng.normal(size=(n, 4)).astype("f"), "mask": np.ones(n, "f")} for n in (1, 3, 6)
    ]
    runtime = trace(reader, ["states"], probes, tmp_path / "graph", takes_batches=True)
    operators = [node.op_type for node in onnx.load(tmp_path / "graph").graph.node]
    assert operators.count(cell.__name__) == 1
    batch = {"vectors": rng.normal(size=(3, 4, 4)).astype("f"), "mask": np.tri(3, 4, 1, "f")}
    expected = reader({name: torch.from_numpy(array) for name, array in batch.items()}).states
    np.testing.assert_allclose(runtime.run_batch(batch)["states"], expected.detach(), atol=1e-5)


class Wrapped(nn.Module):
    """An embedder's module with one more layer, under the given name."""

    def __init__(self, inner, name):
        super().__init__()
        self.inner, self.name = inner, name
        self.add_module(name, nn.Linear(16, 16))

    def forward(self, **arrays):
        return getattr(self, self.name)(self.inner(**arrays))


def exported(folder, name="encoder"):
    """The scopes of the graph's int8 matrix products."""
    network, featurizer, labels = untrained(history="none", feedback="none")
    network.embedder = Wrapped(network.embedder, name).eval()
    messages = (featurizer.message(split_at_spaces("a trip " * n)) for n in (1, 2, 3))
    export.export(network, [each | featurizer.memory((), labels) for each in messages], folder)
    assert [file.name for file in folder.iterdir()] == ["network.onnx"]
    nodes = onnx.load(folder / "network.onnx").graph.node
    return [node.name.rpartition("/")[0] for node in nodes if node.op_type == "MatMulInteger"]


def test_only_an_embedders_encoder_is_quantised(tmp_path):
    assert exported(tmp_path) == ["/module/embedder/encoder"]
    assert exported(tmp_path, "projection") == []


def test_an_encoder_stays_exact_if_quantising_changes_the_answers(tmp_path, monkeypatch):
    def quantise_badly(source, target):
        model = onnx.load(source)
        for weights in model.graph.initializer:
            if "intent_head" in weights.name:
                negated = -onnx.numpy_helper.to_array(weights)
                weights.CopyFrom(onnx.numpy_helper.from_array(negated, weights.name))
        onnx.save(model, target)
        quantise(target, target)

    monkeypatch.setattr(export, "quantise", quantise_badly)
    assert exported(tmp_path) == []


def test_the_cost_of_quantising_is_the_lost_chance_of_a_right_frame():
    def outputs(intents, *tags):
        return {"intent_logits": np.log(intents), "tag_scores": np.log(tags)}

    exact = outputs([0.6, 0.4], [0.9, 0.1], [0.3, 0.7])
    assert export._expected_cost(exact, outputs([0.9, 0.1], [0.6, 0.4], [0.4, 0.6])) == 0
    fast = outputs([0.4, 0.6], [0.9, 0.1], [0.7, 0.3])
    assert export._expected_cost(exact, fast) == pytest.approx(0.6 * 0.9 * 0.7 - 0.4 * 0.9 * 0.3)


def test_a_full_disk_stops_the_training_and_is_named(tmp_path, embedders, monkeypatch):
    def is_named():
        return pytest.raises(SluError, match=r"could not be written.*TMPDIR")

    with is_named(), room_for(4096):
        exported(tmp_path)
    monkeypatch.setattr(export, "quantise", room_for(4096)(quantise))
    with is_named():
        exported(tmp_path)
    monkeypatch.setattr(pretrained, "trace", room_for(4096)(pretrained.trace))
    folder = embedders["frozen"]["embedder_options"]["model"]
    with is_named():
        pretrained.convert(Checkpoint.of(folder, None, None), tmp_path)
