"""Dialogue-aware intent and entity recognition for Rasa."""

from typing import Any

from rasa_slu_plugins.hookspecs import hookimpl

__all__ = ["RPFSLUClassifier", "hookimpl"]


def __getattr__(name: str) -> Any:
    # Imported on demand, because Rasa's recipe brings TensorFlow and takes seconds to load.
    if name == "RPFSLUClassifier":
        from rasa_slu_plugins.components.classifier import RPFSLUClassifier

        return RPFSLUClassifier
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
