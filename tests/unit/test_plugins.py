import sys

import pytest
import torch

from rasa_slu_plugins.backbones.base import Scores
from rasa_slu_plugins.backbones.recurrent import BiLSTM
from rasa_slu_plugins.conformance import check_backbone
from rasa_slu_plugins.errors import PluginError
from rasa_slu_plugins.plugins import find

PLUGIN = """
from rasa_slu_plugins import hookimpl
from rasa_slu_plugins.backbones.recurrent import BiGRU

@hookimpl
def {hook}(register):
    register({name!r}, {cls})
"""


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Lay out a package as pip does."""

    def install(package, source):
        metadata = tmp_path / f"{package}-1.0.dist-info"
        metadata.mkdir()
        (metadata / "METADATA").write_text(
            f"Metadata-Version: 2.1\nName: {package}\nVersion: 1.0\n"
        )
        (metadata / "entry_points.txt").write_text(f"[rasa_slu]\n{package} = {package}\n")
        (tmp_path / f"{package}.py").write_text(source)
        monkeypatch.delitem(sys.modules, package, raising=False)
        monkeypatch.syspath_prepend(tmp_path)

    return install


def plugin(name="mine", cls="BiGRU", hook="register_backbones"):
    return PLUGIN.format(name=name, cls=cls, hook=hook)


def test_an_installed_package_is_found_with_its_owner(install):
    install("acme", plugin())
    found = find("backbone", "mine")
    assert (found.cls.__name__, found.package, found.version) == ("BiGRU", "acme", "1.0")


def test_a_saved_model_finds_its_package_however_the_name_is_spelt(install):
    install("acme_slu", plugin())
    assert find("backbone", "mine", package="Acme-SLU").package == "acme_slu"


def test_a_duplicate_name_names_both_owners(install):
    install("acme", plugin("bilstm"))
    with pytest.raises(PluginError, match="'bilstm' is registered by acme and rasa-slu-plugins"):
        find("backbone", "bilstm")
    assert find("backbone", "bigru").package == "rasa-slu-plugins"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("import missing_library", "No module named 'missing_library'"),
        ("def broken(:", "SyntaxError"),
        (plugin(cls="1 / 0"), "ZeroDivisionError"),
        (plugin(cls="int"), "must be a subclass"),
        (plugin(hook="register_backbone"), "unknown hook 'register_backbone'"),
    ],
)
def test_a_broken_plugin_stops_only_its_own_users(install, source, cause):
    install("acme", source)
    assert find("backbone", "bilstm").cls is BiLSTM
    with pytest.raises(PluginError, match=f"package acme failed to load: .*{cause}"):
        find("backbone", "mine")


def test_training_without_torch_names_the_full_package(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(PluginError, match=r"needs torch.*install the full package"):
        find("backbone", "bilstm")
    assert find("embedder", "transformer").name == "transformer"


class ReadsPadding(BiLSTM):
    def forward(self, embeddings, mask):
        return super().forward(embeddings, torch.ones_like(mask))


class HidesState(BiLSTM):
    def __init__(self, options, sizes):
        super().__init__(options, sizes)
        self.offset = torch.randn(sizes.width)

    def forward(self, embeddings, mask):
        return super().forward(embeddings + self.offset, mask)


class Deaf(BiLSTM):
    def forward(self, embeddings, mask):
        return super().forward(0 * embeddings, mask)


class Transposed(BiLSTM):
    def forward(self, embeddings, mask):
        intent_logits, tag_logits, *_ = super().forward(embeddings, mask)
        return Scores(intent_logits, tag_logits.mT)


@pytest.mark.parametrize(
    ("cls", "rule"),
    [
        (ReadsPadding, "padding"),
        (HidesState, "state_dict"),
        (Deaf, "learns"),
        (Transposed, "tag_logits"),
    ],
)
def test_the_conformance_check_names_the_broken_rule(cls, rule):
    with pytest.raises(AssertionError, match=rule):
        check_backbone(cls, {"hidden": 8})
