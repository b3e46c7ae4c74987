"""The errors that a user can mend, and the wording that they share."""

import difflib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from tempfile import gettempdir

__all__ = ["ConfigError", "DataError", "ModelError", "PluginError", "SluError"]


class SluError(Exception):
    """Its message gives the place, the cause and the fix, and needs no traceback."""


class ConfigError(SluError):
    """An option is unknown or has a wrong value."""


class DataError(SluError):
    """Training data or a conversation file cannot be used."""


class PluginError(SluError):
    """A backbone or embedder is missing, broken or registered twice."""


class ModelError(SluError):
    """A saved model cannot be loaded."""


@contextmanager
def writing_temporary_files() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SluError(
            f"The model's files could not be written ({error}). Make room in the temporary folder, "
            f"{gettempdir()}, or choose another with the environment variable TMPDIR."
        ) from error


def choices(wrong: str, valid: Iterable[str]) -> str:
    """The end of a message about a misspelt name."""
    names = sorted(valid)
    if not names:
        return "There are none to choose from."
    closest = difflib.get_close_matches(wrong, names, n=1)
    guess = f"Did you mean '{closest[0]}'? " if closest else ""
    return f"{guess}Choose from: {', '.join(names)}."
