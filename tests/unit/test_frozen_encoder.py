"""What makes a pretrained encoder small and fast must not change what it computes."""

import shutil
import tracemalloc
from random import Random

import numpy as np
import onnx
import pytest
import torch
import transformers
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors

from rasa_slu_plugins.data.sentence import split_at_spaces
from rasa_slu_plugins.embedders import pretrained
from rasa_slu_plugins.embedders.checkpoint import Checkpoint
from rasa_slu_plugins.embedders.frozen import FrozenEncoder
from rasa_slu_plugins.embedders.subwords import subword_arrays
from rasa_slu_plugins.embedders.transformer import TransformerEmbedder
from rasa_slu_plugins.embedders.trimming import trim
from rasa_slu_plugins.model.tracing import TorchRuntime
from tests.helpers import tensors, write_encoder

ALPHABETS = {
    "latin": "abü",
    "cyrillic": "да",
    "greek": "ναι",
    "hiragana": "はい",
    "katakana": "パン",
}


def words(rng, *scripts):
    letters = "".join(ALPHABETS[script] for script in scripts)
    return " ".join("".join(rng.choices(letters, k=rng.randint(1, 4))) for _ in range(5))


def unigram(seed=0):
    """A vocabulary like a multilingual encoder's, with its scripts in no order."""
    rng = Random(seed)
    pieces = [w for script in [*ALPHABETS] * 4 for w in words(rng, script).split()]
    pieces = sorted({"▁", "a1", *pieces, *(f"▁{p}" for p in pieces), *"".join(ALPHABETS.values())})
    rng.shuffle(pieces)
    special = ["<s>", "<pad>", "</s>", "<unk>"]
    vocabulary = [(piece, -1 - rng.random()) for piece in [*special, *pieces, "<mask>"]]
    tokenizer = Tokenizer(models.Unigram(vocabulary, 3, False))
    tokenizer.add_special_tokens([*special, "<mask>", "<added>"])
    tokenizer.pre_tokenizer, tokenizer.decoder = pre_tokenizers.Metaspace(), decoders.Metaspace()
    tokenizer.post_processor = processors.RobertaProcessing(("</s>", 2), ("<s>", 0))
    return tokenizer


@pytest.fixture(scope="module")
def encoder(tmp_path_factory):
    """Its weights are large enough for attention to matter."""
    folder = tmp_path_factory.mktemp("multilingual")
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_attention_heads": 2}
    config = transformers.BertConfig(
        vocab_size=20_000, num_hidden_layers=2, initializer_range=0.2, **sizes
    )
    transformers.BertModel(config).save_pretrained(folder)
    transformers.PreTrainedTokenizerFast(tokenizer_object=unigram()).save_pretrained(folder)
    return str(folder)


def fitted(encoder, **options):
    embedder = TransformerEmbedder(TransformerEmbedder.Options(model=encoder, **options))
    embedder.fit([split_at_spaces("ab да")])
    return embedder


@pytest.fixture(scope="module")
def trimmed(encoder):
    return fitted(encoder)


@pytest.fixture(scope="module")
def converted(encoder, tmp_path_factory):
    pretrained.convert(
        Checkpoint.of(encoder, None, None), folder := tmp_path_factory.mktemp("int8")
    )
    return folder


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(
    ("example", "kept", "dropped"),
    [
        ("", [], "cyrillic"),
        ("да", ["cyrillic"], "greek"),
        ("は", ["hiragana", "katakana"], "greek"),
    ],
)
def test_trimming_splits_the_bots_scripts_as_before(seed, example, kept, dropped):
    rng, whole = Random(seed), unigram(seed)
    saved, rows = trim(whole.to_str(), [example])
    small = Tokenizer.from_str(saved)
    assert len(rows) == small.get_vocab_size() < whole.get_vocab_size()
    for script in ("latin", *kept):
        text = f"{words(rng, script)} a1 <mask> <added> {words(rng, script, 'latin')} ☃"
        before, after = whole.encode(text), small.encode(text)
        assert ([rows[i] for i in after.ids], after.offsets) == (before.ids, before.offsets)
    foreign = small.encode(words(rng, dropped), add_special_tokens=False)
    assert [small.id_to_token(i) for i in foreign.ids] == ["▁", "<unk>"] * 5


def test_a_trimmed_encoder_gives_the_same_vectors_and_reads_a_foreign_name(encoder, trimmed):
    whole = fitted(encoder, trim_vocabulary=False)
    sentence = split_at_spaces(words(Random(0), "latin", "cyrillic"))
    np.testing.assert_equal(trimmed.arrays(sentence), whole.arrays(sentence))
    assert {*trimmed.words()} < {*whole.words()}
    short, long = (trimmed.arrays(split_at_spaces("ab " + "ναι" * n)) for n in (1, 9))
    np.testing.assert_equal(short["sentence"], long["sentence"])
    assert short["tokens"][1].any()


def test_a_fine_tuned_encoder_is_trimmed_too(encoder, tmp_path):
    def encoding(embedder, module):
        arrays = embedder.arrays(split_at_spaces(words(Random(0), "latin", "cyrillic")))
        return module.pooled(tensors([arrays]))

    whole, small = (fitted(encoder, tuned_layers=1, trim_vocabulary=on) for on in (False, True))
    restored = TransformerEmbedder(small.options)
    small.save(tmp_path)
    restored.load(tmp_path)
    module = restored.module(8).eval()
    module.load_state_dict(small.module(8).state_dict())
    assert len(module.pooled.encoder.get_input_embeddings().weight) < unigram().get_vocab_size()
    torch.testing.assert_close(encoding(restored, module), encoding(whole, whole.module(8).eval()))


def test_the_fused_int8_graph_computes_what_transformers_does(encoder, converted):
    tokenizer, original = pretrained.load(Checkpoint.of(encoder, None, None))
    exact = TorchRuntime(pretrained.Pooled(original).eval(), ["tokens", "sentence"])
    for repeats in (1, 20):
        arrays = subword_arrays(tokenizer, split_at_spaces("ab да ναι " * repeats))
        got = FrozenEncoder(converted, threads=1)(arrays)
        for name, expected in exact(arrays).items():
            assert np.corrcoef(got[name].ravel(), expected.ravel())[0, 1] > 0.998
    operators = [node.op_type for node in onnx.load(converted / "encoder.onnx").graph.node]
    assert (operators.count("QAttention"), operators.count("Softmax")) == (2, 0)


@pytest.mark.parametrize("kind", ["bert", "distilbert", "electra"])
def test_messages_that_are_encoded_together_get_their_own_vectors(kind, tmp_path, monkeypatch):
    rng, folder = Random(0), write_encoder(tmp_path, kind, layers=4)
    texts = (
        " ".join(rng.choices(["to", "tromso", "now,"], k=rng.randint(1, 6))) for _ in range(60)
    )
    sentences = [*map(split_at_spaces, texts)]
    embedder = TransformerEmbedder(TransformerEmbedder.Options(model=str(folder)))
    embedder.fit(sentences)
    alone = [*map(embedder.arrays, sentences)]
    monkeypatch.setattr(FrozenEncoder, "__call__", None)
    for exact, tolerance in ((False, 0.1), (True, 0)):
        with embedder.batched(sentences, exact):
            for sentence, expected in zip(sentences, alone, strict=True):
                for name, array in embedder.arrays(sentence).items():
                    np.testing.assert_allclose(array, expected[name], rtol=0, atol=tolerance)


@pytest.mark.parametrize("seed", range(3))
def test_smoothing_keeps_an_encoder_with_large_channels_closer_to_exact(
    seed, tmp_path, monkeypatch
):
    torch.manual_seed(seed)
    sizes = {"hidden_size": 64, "intermediate_size": 128, "num_attention_heads": 2}
    model = transformers.BertModel(
        transformers.BertConfig(vocab_size=200, num_hidden_layers=2, **sizes)
    )
    for layer in model.encoder.layer:  # As in trained encoders: large, and with small weights.
        layer.intermediate.dense.bias.data[:2] = 100
        layer.output.dense.weight.data *= 10
        layer.output.dense.weight.data[:, :2] = 0
    model.save_pretrained(tmp_path)
    transformers.PreTrainedTokenizerFast(tokenizer_object=unigram()).save_pretrained(tmp_path)
    tokenizer, original = pretrained.load(Checkpoint.of(str(tmp_path), None, None))
    sentence = split_at_spaces(words(Random(seed), "latin"))
    exact = TorchRuntime(pretrained.Pooled(original).eval(), ["tokens"])
    expected = exact(subword_arrays(tokenizer, sentence))["tokens"]

    def error():
        return np.abs(fitted(str(tmp_path)).arrays(sentence)["tokens"] - expected).mean()

    smoothed = error()
    monkeypatch.setattr(pretrained, "smooth", lambda *_: None)
    assert smoothed < error() / 2


def test_the_intents_features_are_the_peaks_of_the_top_feed_forward_layers(tmp_path):
    folder, sentence = str(write_encoder(tmp_path, layers=5)), split_at_spaces("to tromso now")
    tokenizer, original = pretrained.load(Checkpoint.of(folder, None, None))
    units = []
    for layer in original.encoder.layer[1:]:
        layer.intermediate.register_forward_hook(lambda _, __, output: units.append(output[0]))
    with torch.no_grad():
        top = original(torch.tensor([tokenizer.encode(sentence.text).ids])).last_hidden_state[0]
    arrays = fitted(folder).arrays(sentence)
    peaks = torch.cat(units, dim=1)[1:-1].amax(dim=0).relu()
    np.testing.assert_allclose(arrays["for_intents"], peaks, atol=0.02)
    np.testing.assert_allclose(arrays["for_examples"], top.mean(dim=0), atol=0.05)


def test_its_files_are_not_held_in_memory_yet_can_be_saved_again(converted, tmp_path):
    folder = shutil.copytree(converted, tmp_path / "model")
    tracemalloc.start()
    frozen = FrozenEncoder(folder, threads=1)
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    shutil.rmtree(folder)
    frozen.save(tmp_path)
    for name in ("encoder.onnx", "subwords.npy"):
        assert (tmp_path / name).read_bytes() == (converted / name).read_bytes()
        assert held < (converted / name).stat().st_size / 2


def test_only_recent_short_messages_are_cached(trimmed, monkeypatch):
    frozen, runs = trimmed._frozen, []
    monkeypatch.setattr(trimmed, "_frozen", lambda inputs: runs.append(inputs) or frozen(inputs))

    def is_encoded(text):
        runs.clear()
        trimmed.arrays(split_at_spaces(text))
        return bool(runs)

    first = trimmed.arrays(split_at_spaces("ba ab"))
    expected = first["tokens"].copy()
    first["tokens"][:] = 0
    np.testing.assert_equal(trimmed.arrays(split_at_spaces("ba ab"))["tokens"], expected)
    assert [is_encoded(text) for text in ("ba ab", "ba ab!", "ba ab!")] == [False, True, False]
    assert all(is_encoded(text) for text in ["a " * 9, "a" * 101] * 2)
    assert all(is_encoded(str(number)) for number in range(512))
    assert is_encoded("ba ab")
