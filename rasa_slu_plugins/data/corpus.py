"""Everything that a model learns from."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from rasa_slu_plugins.data.blueprint import Blueprint
from rasa_slu_plugins.data.turns import Dialogue, UserTurn


@dataclass(frozen=True)
class Corpus:
    examples: Sequence[UserTurn] = ()
    dialogues: Sequence[Dialogue] = ()
    blueprint: Blueprint | None = None
    lookups: Mapping[str, Sequence[str]] = field(default_factory=dict)
    regexes: Mapping[str, Sequence[str]] = field(default_factory=dict)
    synonyms: Mapping[str, str] = field(default_factory=dict)  # From a variant to its value.
    language: str = "en"

    def messages(self) -> Iterator[UserTurn]:
        yield from self.examples
        for dialogue in self.dialogues:
            yield from (turn for turn, _ in dialogue.messages(max_history=1))
