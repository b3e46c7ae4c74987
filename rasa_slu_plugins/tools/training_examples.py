"""A bot's training messages, each with the file and line at which a builder can edit it."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from rasa.shared.data import get_data_files, is_nlu_file
from rasa.shared.nlu.training_data.loading import load_data

from rasa_slu_plugins.components.conversation_files import conversation_files, text_of
from rasa_slu_plugins.components.messages import corpus_of
from rasa_slu_plugins.components.story_paths import Step, UserStep
from rasa_slu_plugins.components.story_yaml import read_blocks, read_examples
from rasa_slu_plugins.data.jsonl import placed_dialogues
from rasa_slu_plugins.data.turns import UserTurn
from rasa_slu_plugins.evaluation.frames import marked_up
from rasa_slu_plugins.tools.reading import reading_with_rasa


class Example(NamedTuple):
    turn: UserTurn
    place: str

    @property
    def intent(self) -> str | None:
        return self.turn.full_intent

    def shown(self) -> dict[str, str | None]:
        return {"text": marked_up(self.turn), "intent": self.intent, "place": self.place}


def nlu_examples(data: Path) -> Iterator[Example]:
    with reading_with_rasa(data):
        files = get_data_files(str(data), is_nlu_file)
    for file in files:
        if file.endswith(".json"):  # Only Rasa reads this format, and it tells no lines.
            with reading_with_rasa(file):
                turns = corpus_of(load_data(file), language="").examples
            yield from (Example(turn, file) for turn in turns)
        else:
            yield from _messages(read_examples(text_of(Path(file)), file))


def conversation_examples(paths: Iterable[Path]) -> Iterator[Example]:
    for file in conversation_files(paths):
        if file.suffix.lower() == ".jsonl":
            for place, dialogue in placed_dialogues(text_of(file), str(file)):
                yield from (Example(t, place) for t, _ in dialogue.messages(1))
        else:
            for block in read_blocks(text_of(file), str(file)):
                yield from _messages(step for each in block.steps for step in each)


def _messages(steps: Iterable[Step]) -> Iterator[Example]:
    for step in steps:
        if isinstance(step, UserStep) and step.turn.text.strip():
            yield Example(step.turn, step.place)
