"""The component's entry in config.yml: reading and checking its options."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from rasa.engine.graph import ExecutionContext
from rasa.shared.exceptions import InvalidConfigException

from rasa_slu_plugins.components.conversation_files import conversation_files, read_conversations
from rasa_slu_plugins.errors import DataError, SluError
from rasa_slu_plugins.inference.manifest import choose_plugins
from rasa_slu_plugins.options import Options
from rasa_slu_plugins.synthesis.registry import choose_augmenters
from rasa_slu_plugins.validation import parse

logger = logging.getLogger(__name__)

EPOCH_FRACTION = "finetuning_epoch_fraction"  # Rasa adds it under --finetune.


@contextmanager
def as_rasa_error() -> Iterator[None]:
    """Rasa prints this one exception as a message, and any other with a traceback."""
    try:
        yield
    except SluError as error:
        raise InvalidConfigException(f"RPFSLUClassifier: {error}") from error


def warn_unless_given_tracker(context: ExecutionContext) -> None:
    """With the graph recipe, the user writes the node's inputs."""
    node = context.graph_schema.nodes.get(str(context.node_name))
    if node and "tracker" not in node.needs:
        logger.warning(
            "The node '%s' has learned from conversations, but it reads each message alone. Add "
            "`tracker: __tracker__` to its `needs` in predict_schema.",
            context.node_name,
        )


def diet_only(config: dict[str, Any]) -> list[str]:
    """Options left over from DIET that have no meaning here."""
    if not (unknown := [key for key in config if key not in Options.__fields__]):
        return []
    # It loads TensorFlow, which takes longer than all the rest of `rasa-slu check`.
    from rasa_slu_plugins.components.internals import diet_options

    return [key for key in unknown if key in diet_options()]


def options_of(config: dict[str, Any]) -> Options:
    ignored = {EPOCH_FRACTION, *diet_only(config)}
    own = {key: value for key, value in config.items() if key not in ignored}
    return parse(Options, own, "in config.yml")


def check(config: dict[str, Any], language: str) -> None:
    with as_rasa_error():
        options = options_of(config)
        choose_plugins(options, language)
        choose_augmenters(options)
        read_conversations(options.conversations)
        read_conversations(options.logs)
    with suppress(DataError):
        if not options.conversations and conversation_files([Path("conversations")]):
            logger.warning(
                "conversations/ is not trained on. To learn from it, give RPFSLUClassifier the "
                "option `conversations: conversations/`."
            )
