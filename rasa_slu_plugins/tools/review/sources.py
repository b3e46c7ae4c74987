"""Reading the conversations to review, and what the bot has been taught already."""

from collections.abc import Sequence
from pathlib import Path

from tqdm import tqdm

from rasa_slu_plugins.components.conversation_files import (
    conversation_files,
    read_conversations,
    read_with_provenance,
)
from rasa_slu_plugins.data.turns import Dialogue, UserTurn
from rasa_slu_plugins.errors import DataError
from rasa_slu_plugins.tools.review.logs import Log
from rasa_slu_plugins.tools.tracker_store import stored_sessions
from rasa_slu_plugins.tools.training_examples import nlu_examples


def read_logs(files: Sequence[Path], endpoints: Path) -> list[Log]:
    """From the files, or from the tracker store if there are none."""
    if files:
        return [Log.from_dialogue(dialogue) for dialogue in read_conversations(files)]
    sessions = tqdm(stored_sessions(endpoints), "Sessions", disable=None)
    return [Log.from_session(session.sender, session.turns) for session in sessions]


def read_examples(data: Path) -> Sequence[UserTurn]:
    return [example.turn for example in nlu_examples(data)]


def read_checked(folder: Path) -> list[Dialogue]:
    """The conversations whose labels a person has given, in an earlier review or by hand."""
    try:
        conversation_files([folder])
    except DataError:  # There are none yet.
        return []
    dialogues, model_labelled = read_with_provenance([folder])
    unchecked = {*model_labelled}
    return [dialogue for dialogue in dialogues if dialogue not in unchecked]
