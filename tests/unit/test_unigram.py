"""The lean Unigram tokenizer against the library's own."""

import json
import tracemalloc
from random import Random

import pytest
from tokenizers import Tokenizer, normalizers

from rasa_slu_plugins.embedders.subwords import read_tokenizer, write_tokenizer
from rasa_slu_plugins.embedders.unigram import UnigramTokenizer
from tests.unit.test_frozen_encoder import ALPHABETS, unigram


def saved_and_read(tokenizer, folder):
    write_tokenizer(tokenizer, folder)
    return read_tokenizer(folder)


@pytest.mark.parametrize("seed", range(3))
def test_any_text_gets_the_librarys_subwords_and_offsets(tmp_path, seed):
    original, rng = unigram(seed), Random(seed)
    original.normalizer = normalizers.NFKC()
    original.enable_truncation(25)
    lean = saved_and_read(original, tmp_path)
    assert isinstance(lean, UnigramTokenizer)
    characters = "".join(ALPHABETS.values()) + "   \n1ﬁ\u0308😀"
    for _ in range(300):
        text, is_framed = "".join(rng.choices(characters, k=rng.randrange(40))), rng.random() < 0.8
        got, expected = (t.encode(text, add_special_tokens=is_framed) for t in (lean, original))
        assert (got.ids, got.offsets) == (expected.ids, expected.offsets)


def test_it_is_saved_as_it_was_read(tmp_path):
    original = unigram()
    assert json.loads(saved_and_read(original, tmp_path).to_str()) == json.loads(original.to_str())


def test_a_tokenizer_with_added_words_is_left_to_the_library(tmp_path):
    original = unigram()
    original.add_tokens(["Acme"])
    read = saved_and_read(original, tmp_path)
    assert isinstance(read, Tokenizer)
    assert "Acme" in read.encode("ab Acme").tokens


def test_long_words_are_not_remembered(tmp_path):
    lean, rng = saved_and_read(unigram(), tmp_path), Random(0)
    tracemalloc.start()
    for _ in range(50):
        lean.encode("".join(rng.choices("abü", k=500)))
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept < 200_000
