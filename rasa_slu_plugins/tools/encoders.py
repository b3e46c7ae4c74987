"""Sentence vectors as a bot's model computes them."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from rasa.engine.storage.local_model_storage import LocalModelStorage

from rasa_slu_plugins.data.sentence import Sentence, split_at_spaces
from rasa_slu_plugins.features.featurizer import Featurizer
from rasa_slu_plugins.inference.manifest import MANIFEST_FILE, Manifest
from rasa_slu_plugins.synthesis.similarity import Encoder, by_characters
from rasa_slu_plugins.training.messages import MessageCache


def analyse(texts: Sequence[str]) -> list[Sentence]:
    return [split_at_spaces(text) for text in texts]


def encoder_of(featurizer: Featurizer) -> Encoder:
    return MessageCache(featurizer, analyse).vectors


def encoder_in(archive: Path) -> Encoder:
    """That of a Rasa model's RPFSLUClassifier. For other pipelines it compares characters."""
    with TemporaryDirectory() as name:
        LocalModelStorage.from_model_archive(Path(name), archive)
        if not (found := min(Path(name).glob(f"*/{MANIFEST_FILE}"), default=None)):
            return by_characters
        folder = found.parent
        return encoder_of(Featurizer.load(folder, Manifest.load(folder).embedder.create()))
