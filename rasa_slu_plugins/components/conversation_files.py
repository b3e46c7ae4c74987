"""Finding and reading annotated conversations."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from rasa_slu_plugins.components.story_yaml import read_story_yaml
from rasa_slu_plugins.data.jsonl import read_jsonl
from rasa_slu_plugins.data.turns import Dialogue, UserTurn
from rasa_slu_plugins.errors import DataError

_READERS = {".jsonl": read_jsonl, ".yml": read_story_yaml, ".yaml": read_story_yaml}
_SUFFIXES = ", ".join(_READERS)


def conversation_files(paths: Iterable[Path]) -> list[Path]:
    files: list[Path] = []
    for path in paths:
        if not path.exists():
            raise DataError(f"{path}: there is no such file or folder of conversations.")
        found = sorted(path.rglob("*")) if path.is_dir() else [path]
        usable = [
            file
            for file in found
            if file.suffix.lower() in _READERS
            and file.is_file()
            and not any(part.startswith(".") for part in file.relative_to(path).parts)
        ]
        if not usable:
            raise DataError(f"{path}: conversations must be in files that end in {_SUFFIXES}.")
        files += usable
    return list({file.resolve(): file for file in files}.values())


def read_conversations(paths: Iterable[Path]) -> list[Dialogue]:
    paths = list(paths)
    dialogues = list(_parse(tuple((file, _text(file)) for file in conversation_files(paths))))
    turns = (turn for dialogue in dialogues for turn in dialogue.turns)
    if paths and not any(isinstance(turn, UserTurn) and turn.text.strip() for turn in turns):
        raise DataError(
            f"{', '.join(map(str, paths))}: no conversation has a message under `user`."
        )
    return dialogues


@lru_cache(maxsize=1)  # `rasa train` checks the files first, and later trains on them.
def _parse(files: tuple[tuple[Path, str], ...]) -> list[Dialogue]:
    return [d for file, text in files for d in _READERS[file.suffix.lower()](text, str(file))]


def _text(file: Path) -> str:
    try:
        return file.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise DataError(f"{file}, line {line}: not UTF-8 text. Save the file as UTF-8.") from None
    except OSError as error:
        raise DataError(f"{file}: {error.strerror}.") from None
