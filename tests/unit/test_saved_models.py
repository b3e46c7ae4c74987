"""A model that cannot answer as it was trained to is refused at load."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest

from rasa_slu_plugins.embedders.ngram import NgramEmbedder
from rasa_slu_plugins.errors import ModelError
from rasa_slu_plugins.inference.loading import load_and_try
from rasa_slu_plugins.inference.manifest import Manifest

FORMAT_1 = Path(__file__).parents[1] / "released" / "format_1" / "ngram"
FILES = [str(path.relative_to(FORMAT_1)) for path in sorted(FORMAT_1.rglob("*.*"))]


@pytest.fixture
def folder(tmp_path):
    """The fixture, with its manifest as this version writes it."""
    shutil.copytree(FORMAT_1, tmp_path, dirs_exist_ok=True)
    Manifest.load(tmp_path).save(tmp_path)
    load_and_try(tmp_path)
    return tmp_path


def change(folder, edit):
    manifest = Manifest.load(folder)
    edit(manifest)
    manifest.save(folder)


@pytest.mark.parametrize("name", FILES)
def test_a_truncated_or_missing_file_is_refused(folder, name):
    (folder / name).write_bytes((folder / name).read_bytes()[:-5])
    with pytest.raises(ModelError, match=r"damaged.*Restore it"):
        load_and_try(folder)
    (folder / name).unlink()
    with pytest.raises(ModelError, match=r"damaged.*Restore it"):
        load_and_try(folder)


@pytest.mark.parametrize("name", FILES)
def test_a_flipped_bit_is_refused_unless_it_changes_nothing(folder, name):
    whole, manifest, rng = (folder / name).read_bytes(), Manifest.load(folder), Random(0)
    for _ in range(200):
        flipped = bytearray(whole)
        flipped[rng.randrange(len(whole))] ^= 1 << rng.randrange(8)
        (folder / name).write_bytes(flipped)
        try:
            loaded = Manifest.load(folder)
        except ModelError:
            continue
        assert (name, loaded) == ("manifest.json", manifest)


def test_a_later_format_asks_for_an_upgrade(folder):
    (folder / "manifest.json").write_text(json.dumps({"format_version": 3}))
    with pytest.raises(ModelError, match=r"has format 3.*Upgrade"):
        load_and_try(folder)


def test_a_later_versions_option_asks_for_an_upgrade(folder):
    change(folder, lambda manifest: vars(manifest.options).update(novelty=True))
    with pytest.raises(ModelError, match=r"later version.*Upgrade.*'novelty'"):
        load_and_try(folder)


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ({"package": "acme", "version": "2.1"}, "'ngram' from acme 2.1. Install it"),
        ({"name": "gone.Mine"}, "Install it.*No module named 'gone'"),
        ({"options": {"novelty": 1}}, "Install it.*unknown key 'novelty'"),
    ],
)
def test_a_missing_plugin_is_named(folder, record, message):
    change(folder, lambda manifest: vars(manifest.embedder).update(record))
    with pytest.raises(ModelError, match=message):
        load_and_try(folder)


def test_a_plugin_that_has_changed_fails_before_the_first_message(folder, monkeypatch):
    monkeypatch.setattr(NgramEmbedder, "arrays", lambda *_: {})
    with pytest.raises(ModelError, match=r"does not run.*'ngram' from rasa-slu-plugins 0.1.0"):
        load_and_try(folder)
