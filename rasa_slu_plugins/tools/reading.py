"""Reading a bot's files with Rasa's own readers."""

import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rasa.shared.exceptions import RasaException
from rasa.utils.endpoints import EndpointConfig, read_endpoint_config

from rasa_slu_plugins.errors import DataError

logger = logging.getLogger(__name__)


@contextmanager
def reading_with_rasa(source: Path | str) -> Iterator[None]:
    """Rasa's errors become ours, and its warnings, which tell what it skipped, are shown."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", UserWarning)
        warnings.filterwarnings("ignore", "Slot auto-fill")  # Rasa says it of every domain.
        try:
            yield
        except (RasaException, ValueError) as error:
            raise DataError(f"{source}: {error}") from error
    for message in dict.fromkeys(str(w.message) for w in caught if w.category is UserWarning):
        logger.warning(message)


def read_endpoint(endpoints: Path, name: str) -> EndpointConfig | None:
    with reading_with_rasa(endpoints):
        return read_endpoint_config(str(endpoints), name) if endpoints.exists() else None
