"""The hooks that a plugin implements."""

from collections.abc import Callable

import pluggy

__all__ = ["Register", "hookimpl"]

ENTRY_POINT_GROUP = "rasa_slu"

hookspec = pluggy.HookspecMarker(ENTRY_POINT_GROUP)
hookimpl = pluggy.HookimplMarker(ENTRY_POINT_GROUP)

Register = Callable[[str, type], None]


@hookspec
def register_backbones(register: Register) -> None:
    """Call `register(name, cls)` for each `Backbone` subclass."""


@hookspec
def register_embedders(register: Register) -> None:
    """Call `register(name, cls)` for each `Embedder` subclass."""


@hookspec
def register_augmenters(register: Register) -> None:
    """Call `register(name, cls)` for each `Augmenter` subclass."""
