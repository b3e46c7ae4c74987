"""Reading a bot's files with Rasa's own readers."""

import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path

from rasa.shared.core.domain import Domain
from rasa.shared.core.training_data.structures import StoryGraph
from rasa.shared.exceptions import RasaException
from rasa.shared.importers.importer import TrainingDataImporter
from rasa.shared.nlu.training_data.training_data import TrainingData
from rasa.shared.utils.io import read_config_file
from rasa.utils.endpoints import EndpointConfig, read_endpoint_config

from rasa_slu_plugins.components.config import options_of
from rasa_slu_plugins.errors import ConfigError, DataError
from rasa_slu_plugins.options import Options
from rasa_slu_plugins.tools.pipelines import OURS, Config, is_a, pipeline_of

logger = logging.getLogger(__name__)

_HARMLESS = (
    "Slot auto-fill",  # Rasa says it of every domain.
    "The following duplicated",  # And this of every retrieval intent.
    "Training data file .* has a lower format version",
)


@contextmanager
def reading_with_rasa(source: Path | str) -> Iterator[None]:
    """Rasa's errors become ours, and its warnings, which tell what it skipped, are shown."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", UserWarning)
        for harmless in _HARMLESS:
            warnings.filterwarnings("ignore", harmless)
        try:
            yield
        except (RasaException, ValueError) as error:
            raise DataError(f"{source}: {error}") from error
    for message in dict.fromkeys(str(w.message) for w in caught if w.category is UserWarning):
        logger.warning(message)


def read_config(path: Path) -> Config:
    """With the language and the pipeline that Rasa takes if it gives none."""
    with reading_with_rasa(path):
        config = read_config_file(path)
    try:
        pipeline = pipeline_of(config)
    except ConfigError as error:
        raise ConfigError(f"{path}: {error}") from None
    return {**config, "language": config.get("language") or "en", "pipeline": pipeline}


def our_options(config: Config) -> list[Options]:
    """Those of each RPFSLUClassifier in the pipeline."""
    ours = (component for component in config["pipeline"] if is_a(component, OURS))
    return [options_of({k: v for k, v in each.items() if k != "name"}) for each in ours]


def read_bot_data(
    config: Config, domain: Path, data: Path
) -> tuple[Domain, StoryGraph, TrainingData]:
    with reading_with_rasa(f"{domain} or {data}"):
        # Given the config's path, Rasa would write its default policies into the file.
        importer = TrainingDataImporter.load_from_dict(
            deepcopy(config), None, str(domain), [str(data)]
        )
        return (
            importer.get_domain(),
            importer.get_stories(),
            importer.get_nlu_data(config["language"]),  # With the text of any story's steps.
        )


def read_endpoint(endpoints: Path, name: str) -> EndpointConfig | None:
    with reading_with_rasa(endpoints):
        return read_endpoint_config(str(endpoints), name) if endpoints.exists() else None
