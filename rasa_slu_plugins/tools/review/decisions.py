"""Decisions on disk: labelled messages in a file to train on, and a record of what is decided."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from rasa_slu_plugins.data.turns import Dialogue
from rasa_slu_plugins.tools.export import read_record
from rasa_slu_plugins.tools.files import write_whole
from rasa_slu_plugins.tools.story_writer import checked_story

_HEADER = """\
# Written by `rasa-slu review`. Each story ends with one reviewed message, which is learned. The
# steps before it are only its context. You may correct or delete any story.
version: "3.1"

stories:
"""


class _Saved(NamedTuple):
    keys: Sequence[str]
    stories: str


class DecisionFiles:
    """Each review writes a file of its own, so it overwrites nobody's work."""

    def __init__(self, folder: Path, record: Path) -> None:
        self._folder, self._record = folder, record
        self._saved: list[_Saved] = []
        self.file = self._new_file()

    def decided(self) -> list[str]:
        """The keys of the messages that were labelled or skipped, here or in other reviews."""
        return read_record(self._record)

    def add(self, keys: Sequence[str], dialogues: Sequence[Dialogue]) -> None:
        """A message that is skipped has a key but no dialogue."""
        self._leave_an_edited_file()
        stories = "".join(f"{checked_story(dialogue)}\n" for dialogue in dialogues)
        self._write([*self._saved, _Saved(keys, stories)], [*self.decided(), *keys])

    def can_undo(self) -> bool:
        self._leave_an_edited_file()
        return bool(self._saved)

    def undo(self) -> None:
        *kept, last = self._saved
        self._write(kept, [key for key in self.decided() if key not in last.keys])

    def _write(self, saved: list[_Saved], keys: Sequence[str]) -> None:
        content = _content(saved)
        record = {self._record: "".join(f"{key}\n" for key in keys).encode()}
        write_whole({self.file: content} | record if content else record, private=True)
        if not content:  # Training refuses a file without messages.
            self.file.unlink(missing_ok=True)
        self._saved = saved

    def _leave_an_edited_file(self) -> None:
        found = self.file.read_bytes() if self.file.exists() else b""
        if found != _content(self._saved):
            self._saved, self.file = [], self._new_file()

    def _new_file(self) -> Path:
        stem = f"reviewed-{datetime.now():%Y%m%d-%H%M%S}"
        while (file := self._folder / f"{stem}.yml").exists():
            stem += "+"
        return file


def _content(saved: Sequence[_Saved]) -> bytes:
    stories = "".join(each.stories for each in saved)
    return (_HEADER + stories).encode() if stories else b""
