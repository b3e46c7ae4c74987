"""Finding and reading annotated conversations."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from rasa.shared.core.domain import Domain

from rasa_slu_plugins.components.story_paths import StoryPath, story_paths
from rasa_slu_plugins.components.story_yaml import read_blocks
from rasa_slu_plugins.data.jsonl import read_jsonl
from rasa_slu_plugins.data.turns import Dialogue, UserTurn
from rasa_slu_plugins.errors import DataError

_SUFFIXES = (".jsonl", ".yml", ".yaml")

_in_memory: dict[Path, Sequence[Dialogue]] = {}


class Conversations(NamedTuple):
    dialogues: list[Dialogue]
    model_labelled: list[Dialogue]  # Those that are marked as exported, and not yet checked.


def conversation_files(paths: Iterable[Path]) -> list[Path]:
    files: list[Path] = []
    for path in paths:
        if not path.exists():
            raise DataError(f"{path}: there is no such file or folder of conversations.")
        found = sorted(path.rglob("*")) if path.is_dir() else [path]
        usable = [
            file
            for file in found
            if file.suffix.lower() in _SUFFIXES
            and file.is_file()
            and not any(part.startswith(".") for part in file.relative_to(path).parts)
        ]
        if not usable:
            raise DataError(
                f"{path}: conversations must be in files that end in {', '.join(_SUFFIXES)}."
            )
        files += usable
    return list({file.resolve(): file for file in files}.values())


def read_conversations(paths: Iterable[Path]) -> list[Dialogue]:
    paths = list(paths)
    held = [dialogue for path in paths for dialogue in _in_memory.get(path, ())]
    return held + read_with_provenance(path for path in paths if path not in _in_memory).dialogues


def read_tests(paths: Iterable[Path]) -> Conversations:
    """The conversations, and each example of Rasa's NLU files as one of a single message."""
    return read_with_provenance(paths, with_examples=True)


def read_with_provenance(paths: Iterable[Path], *, with_examples: bool = False) -> Conversations:
    paths = list(paths)
    found = _parse(
        tuple((file, text_of(file)) for file in conversation_files(paths)), with_examples
    )
    turns = (turn for dialogue in found.dialogues for turn in dialogue.turns)
    has_message = any(isinstance(turn, UserTurn) and turn.text.strip() for turn in turns)
    if paths and not has_message:
        raise DataError(
            f"{', '.join(map(str, paths))}: no conversation has a message under `user`."
        )
    return found


def read_story_paths(files: Iterable[Path], domain: Domain) -> list[StoryPath]:
    """The conversations of YAML files, with the slots and forms that a story test needs."""
    return story_paths([b for file in files for b in read_blocks(text_of(file), str(file))], domain)


@contextmanager
def held_in_memory(dialogues: Sequence[Dialogue]) -> Iterator[Path]:
    """A name under which `read_conversations` finds these, for a config's `conversations`."""
    name = Path(f"in-memory-{uuid4().hex}")
    _in_memory[name] = dialogues
    try:
        yield name
    finally:
        del _in_memory[name]


@lru_cache(maxsize=1)  # `rasa train` checks the files first, and later trains on them.
def _parse(files: tuple[tuple[Path, str], ...], with_examples: bool) -> Conversations:
    by_file: dict[str, list[Dialogue]] = defaultdict(list)
    blocks, model_labelled = [], []
    for file, text in files:
        if file.suffix.lower() == ".jsonl":
            by_file[str(file)] += read_jsonl(text, str(file))
        else:
            blocks += read_blocks(text, str(file), with_examples)
    for path in story_paths(blocks):  # All at once, since a checkpoint may lead to another file.
        dialogue = path.dialogue()
        by_file[path.blocks[0].source].append(dialogue)
        if path.is_model_labelled:
            model_labelled.append(dialogue)
    return Conversations([d for file, _ in files for d in by_file[str(file)]], model_labelled)


def text_of(file: Path) -> str:
    try:
        return file.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise DataError(f"{file}, line {line}: not UTF-8 text. Save the file as UTF-8.") from None
    except OSError as error:
        raise DataError(f"{file}: {error.strerror}.") from None
