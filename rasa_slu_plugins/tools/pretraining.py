"""Reading a bot's config, and other domains' data, for pretraining."""

from pathlib import Path

from rasa.shared.data import get_data_files, is_nlu_file
from rasa.shared.importers.utils import training_data_from_paths

from rasa_slu_plugins.components.conversation_files import read_conversations
from rasa_slu_plugins.components.messages import corpus_of
from rasa_slu_plugins.data.corpus import Corpus
from rasa_slu_plugins.errors import ConfigError
from rasa_slu_plugins.options import Options
from rasa_slu_plugins.tools.reading import our_options, read_config, reading_with_rasa


def read_options(path: Path) -> tuple[Options, str]:
    """The options of our first component, and the bot's language."""
    config = read_config(path)
    if options := our_options(config):
        return options[0], config["language"]
    raise ConfigError(f"{path} has no RPFSLUClassifier. `rasa-slu init` adds one.")


def read_domain(path: Path, language: str) -> Corpus:
    """Rasa's NLU data, or else annotated conversations."""
    with reading_with_rasa(path):
        if files := get_data_files(str(path), is_nlu_file):
            return corpus_of(training_data_from_paths(files, language), language)
    return Corpus(dialogues=read_conversations([path]), language=language)
