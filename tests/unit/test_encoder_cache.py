"""Downloading and caching an encoder, from a hub that the test runs on loopback."""

import hashlib
import logging
import shutil
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from huggingface_hub import constants, hf_api

from rasa_slu_plugins.data.sentence import split_at_spaces
from rasa_slu_plugins.embedders import auto, cache, checkpoint
from rasa_slu_plugins.embedders.transformer import TransformerEmbedder
from rasa_slu_plugins.errors import ConfigError, SluError
from tests.full_disk import room_for
from tests.helpers import write_encoder

OLD, NEW = "a" * 40, "b" * 40


@pytest.fixture(scope="module")
def endpoint(tmp_path_factory):
    """acme/one has an old and a new commit, and acme/two has one. Each has its own weights."""
    revisions = [("acme/one", OLD), ("acme/one", NEW), ("acme/two", NEW)]
    folders = {key: write_encoder(tmp_path_factory.mktemp("hub"), layers=1) for key in revisions}

    class Hub(BaseHTTPRequestHandler):
        def do_HEAD(self):
            model, _, rest = self.path[1:].partition("/resolve/")
            commit, _, name = rest.replace("main/", f"{NEW}/").partition("/")
            folder = folders.get((model, commit))
            exists = folder and (folder / name).is_file()
            body = (folder / name).read_bytes() if exists else b""
            self.send_response(200 if exists else 404)
            if not exists:
                self.send_header("X-Error-Code", "EntryNotFound")
            self.send_header("X-Repo-Commit", commit)
            self.send_header("ETag", hashlib.sha1(body).hexdigest())
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            return body

        def do_GET(self):
            self.wfile.write(self.do_HEAD())

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture(autouse=True)
def home(endpoint, tmp_path, monkeypatch):
    """The Hugging Face cache, which does not exist yet."""
    template = endpoint + "/{repo_id}/resolve/{revision}/{filename}"
    monkeypatch.setattr(constants, "ENDPOINT", endpoint)
    monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
    monkeypatch.setattr(hf_api.api, "endpoint", endpoint)
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "home/hub"))
    monkeypatch.setattr(constants, "HF_ASSETS_CACHE", str(tmp_path / "home/assets"))
    return tmp_path / "home"


def encoding(model="acme/one", **options):
    embedder = TransformerEmbedder(TransformerEmbedder.Options(model=model, **options))
    embedder.fit([split_at_spaces("to")])
    return embedder.arrays(split_at_spaces("to Tromso"))["sentence"].tolist()


def test_each_model_and_revision_has_its_own_entry_and_is_converted_once(home, monkeypatch):
    def encodings():
        return [encoding(), encoding(revision=OLD), encoding("acme/two")]

    first = encodings()
    assert len(set(map(tuple, first))) == 3
    with pytest.raises(ConfigError, match="'acme/misspelt' could not be loaded"):
        encoding("acme/misspelt")
    shutil.rmtree(home / "hub")
    monkeypatch.delattr(cache, "_convert")
    assert encodings() == first
    monkeypatch.setitem(checkpoint.PINNED_REVISIONS, "acme/one", OLD)
    assert [encoding(), encoding(revision="main")] == [first[1], first[0]]


def test_every_default_encoder_is_pinned():
    models = {auto.resolve("auto", {}, language)[1]["model"] for language in ("en", "de", "zh")}
    assert models == checkpoint.PINNED_REVISIONS.keys()


def test_a_damaged_or_unwritable_cache_changes_nothing(home, monkeypatch):
    expected = encoding()
    (entry,), (weights,) = home.rglob("*.zip"), home.glob("hub/*/snapshots/*/model.safetensors")
    whole = entry.read_bytes()
    middle = len(whole) // 2
    entry.write_bytes(whole[:middle] + b"changed!" + whole[middle + 8 :])
    assert encoding() == expected

    for file in (entry, weights):
        file.write_bytes(file.read_bytes()[:100])
    assert encoding() == expected
    assert entry.stat().st_size == len(whole)

    shutil.rmtree(home)
    home.touch()  # Not even root can make a folder inside a file.
    assert encoding() == expected


def test_a_full_temporary_folder_is_named_although_the_encoder_is_cached():
    encoding()
    with pytest.raises(SluError, match=r"could not be written.*TMPDIR"), room_for(100):
        encoding()


def test_a_download_logs_one_line(caplog):
    caplog.set_level(logging.INFO)
    encoding()
    assert caplog.messages == ["Downloading the pretrained model acme/one."]
