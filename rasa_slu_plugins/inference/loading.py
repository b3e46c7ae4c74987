"""Loading a model for serving."""

from pathlib import Path

from rasa_slu_plugins.data.sentence import split_at_spaces
from rasa_slu_plugins.errors import ModelError, SluError
from rasa_slu_plugins.inference.interpreter import Interpreter
from rasa_slu_plugins.inference.manifest import Manifest


def load_and_try(folder: Path) -> Interpreter:
    """A model that has answered once, so that it fails here and not on a user's message."""
    try:
        interpreter = Interpreter.load(folder)
        interpreter.understand(split_at_spaces("hello"))
    except SluError:
        raise
    except Exception as error:  # Its files are whole, so a plugin or a library has changed.
        manifest = Manifest.load(folder)
        raise ModelError(
            f"This model does not run with the installed packages ({type(error).__name__}: "
            f"{error}). It has {manifest.embedder} and {manifest.backbone}. Install the versions "
            "that it was trained with, or train again."
        ) from error
    return interpreter
