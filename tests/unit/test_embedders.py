import shutil
import subprocess
import sys

import numpy as np
import pytest
import transformers
from gensim.models import FastText, KeyedVectors, fasttext
from tokenizers import Tokenizer, models, pre_tokenizers

from rasa_slu_plugins.conformance import check_embedder
from rasa_slu_plugins.data.sentence import split_at_spaces
from rasa_slu_plugins.embedders.ngram import NgramEmbedder
from rasa_slu_plugins.embedders.subwords import write_tokenizer
from rasa_slu_plugins.embedders.transformer import TransformerEmbedder
from rasa_slu_plugins.embedders.vectors import VectorEmbedder
from rasa_slu_plugins.errors import ConfigError
from rasa_slu_plugins.inference.interpreter import Interpreter
from rasa_slu_plugins.training.trainer import Model
from tests.helpers import SUBWORDS, trained, write_encoder

VECTORS = {"oslo": [1.0, 0.0, -1.0], "tromsø": [0.0, 1.0, -1.0]}


@pytest.fixture(params=["bert", "distilbert"])
def encoder_folder(request, tmp_path):
    return write_encoder(tmp_path / "encoder", request.param)


def fitted(cls, **options):
    embedder = cls(cls.Options(**options))
    embedder.fit([split_at_spaces("to Oslo")])
    return embedder


def test_ngram_conforms():
    check_embedder(NgramEmbedder)


@pytest.mark.parametrize("tuned_layers", [0, 1])
def test_transformer_conforms(encoder_folder, tuned_layers):
    options = {"model": str(encoder_folder), "layers": 1, "tuned_layers": tuned_layers}
    check_embedder(TransformerEmbedder, options)


def test_subwords_are_pooled_into_their_token(encoder_folder):
    embedder = fitted(TransformerEmbedder, model=str(encoder_folder), tuned_layers=1)
    arrays = embedder.arrays(split_at_spaces("to Tromso, now"))
    subwords = np.array(SUBWORDS)[arrays["subwords"]]
    assert [list(subwords[row > 0]) for row in arrays["pooling"]] == [
        ["to"],
        ["tr", "##om", "##so"],
        ["now"],
    ]
    np.testing.assert_allclose(arrays["pooling"].sum(axis=1), 1, rtol=1e-6)


def test_a_prefix_is_read_but_belongs_to_no_token(embedders):
    options = embedders["tuned"]["embedder_options"] | {"prefix": "now, "}
    arrays = fitted(TransformerEmbedder, **options).arrays(split_at_spaces("to Tromso"))
    subwords = np.array(SUBWORDS)[arrays["subwords"]]
    assert " ".join(subwords) == "[CLS] now , to tr ##om ##so [SEP]"
    assert [" ".join(subwords[row > 0]) for row in arrays["pooling"]] == ["to", "tr ##om ##so"]


def test_the_first_layers_of_a_fine_tuned_modernbert_are_restored(embedders, tmp_path):
    folder = shutil.copytree(embedders["tuned"]["embedder_options"]["model"], tmp_path / "encoder")
    transformers.AutoTokenizer.from_pretrained(folder).save_pretrained(folder)
    sizes = {"hidden_size": 16, "num_hidden_layers": 3, "num_attention_heads": 2}
    config = transformers.ModernBertConfig(vocab_size=len(SUBWORDS), pad_token_id=0, **sizes)
    transformers.AutoModel.from_config(config).save_pretrained(folder)
    check_embedder(TransformerEmbedder, {"model": str(folder), "layers": 2, "tuned_layers": 1})


@pytest.mark.parametrize("tuned_layers", [0, 1])
@pytest.mark.parametrize(("layers", "width"), [(3, 16), (4, 2 * 16)])
@pytest.mark.slow
def test_only_a_deep_encoder_adds_a_low_layer_to_the_sentence(
    tmp_path, layers, width, tuned_layers
):
    folder = write_encoder(tmp_path / "encoder", layers=4)
    options = {"model": str(folder), "layers": layers, "tuned_layers": tuned_layers}
    assert fitted(TransformerEmbedder, **options).module(8).sentence[1].in_features == width
    check_embedder(TransformerEmbedder, options)


@pytest.mark.parametrize("tuned_layers", [1, 2])
def test_only_the_top_layers_are_fine_tuned(encoder_folder, tuned_layers):
    embedder = fitted(TransformerEmbedder, model=str(encoder_folder), tuned_layers=tuned_layers)
    tuned = {n for n, p in embedder.module(8).pooled.encoder.named_parameters() if p.requires_grad}
    assert {name.split(".")[2] for name in tuned} == set(["0", "1"][2 - tuned_layers :])


@pytest.mark.parametrize("tuned_layers", [0, 1])
def test_a_trained_model_needs_neither_the_hub_nor_the_folder(
    encoder_folder, tmp_path, tuned_layers
):
    (folder := tmp_path / "model").mkdir()
    options = {"model": str(encoder_folder), "tuned_layers": tuned_layers}
    model = trained(folder, embedder="transformer", embedder_options=options, epochs=1)
    shutil.rmtree(encoder_folder)
    sentence = split_at_spaces("to Tromso " * 400)  # More subwords than the encoder reads.
    assert (folder / "network.onnx").exists()
    assert Interpreter.load(folder).understand(sentence) == model.understand(sentence)
    assert Model.load(folder).network.embedder.token.in_features == 2 * 16


def test_a_tokenizer_reads_alike_in_the_version_that_rasas_extra_holds(tmp_path):
    pieces = [("<unk>", 0), ("▁to", -1), ("▁", -2), ("t", -3), ("o", -3)]
    unigram = Tokenizer(models.Unigram(pieces, 0, False))
    bpe = Tokenizer(models.BPE({"▁": 0, "t": 1, "o": 2, "to": 3}, [("t", "o")]))
    for name, tokenizer in {"unigram": unigram, "bpe": bpe}.items():
        tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
        (tmp_path / name).mkdir()
        write_tokenizer(tokenizer, tmp_path / name)
    install = ["uv", "pip", "install", "--python", sys.executable, "--no-deps", "--target", "."]
    subprocess.run([*install, "tokenizers==0.15.2"], cwd=tmp_path, check=True)
    script = """from rasa_slu_plugins.embedders.subwords import *
print(tokenizers.__version__)
for name in ("unigram", "bpe"): print(read_tokenizer(Path(name)).encode("to ot").ids)"""
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert printed.splitlines() == ["0.15.2", *(str(t.encode("to ot").ids) for t in (unigram, bpe))]


def test_a_model_that_cannot_be_had_names_the_ways_out(tmp_path):
    with pytest.raises(
        ConfigError, match=r"(?s)could not be loaded.*embedder: ngram.*path/to/folder"
    ):
        fitted(TransformerEmbedder, model=str(tmp_path))


@pytest.mark.parametrize("name", ["glove.txt", "word2vec.vec", "word2vec.bin", "word2vec.bin.gz"])
def test_every_vector_format_gives_the_same_vectors(name, tmp_path):
    keyed = KeyedVectors(3)
    keyed.add_vectors(list(VECTORS), list(VECTORS.values()))
    keyed.save_word2vec_format(
        str(tmp_path / name), binary=".bin" in name, write_header="glove" not in name
    )
    vectors = fitted(VectorEmbedder, path=tmp_path / name).arrays(
        split_at_spaces("Tromsø or oslo")
    )["vectors"]
    assert np.sign(vectors).tolist() == [VECTORS["tromsø"], [0, 0, 0], VECTORS["oslo"]]
    check_embedder(VectorEmbedder, {"path": tmp_path / name})


def test_a_fasttext_model_is_read(tmp_path):
    model = FastText([["oslo", "rome"]] * 5, vector_size=4, min_count=1, bucket=50, workers=1)
    fasttext.save_facebook_model(model, str(tmp_path / "model.bin"))
    embedder = fitted(VectorEmbedder, path=tmp_path / "model.bin")
    vector = embedder.arrays(split_at_spaces("Rome"))["vectors"][0]
    assert np.corrcoef(vector, model.wv["rome"])[0, 1] > 0.999


@pytest.mark.parametrize("content", [None, "", "not a vector file\n"])
def test_a_bad_vector_file_is_named(content, tmp_path):
    if content is not None:
        (tmp_path / "bad.txt").write_text(content)
    with pytest.raises(ConfigError, match=r"bad\.txt is not a readable"):
        fitted(VectorEmbedder, path=tmp_path / "bad.txt")
