"""Everything that a model learns from."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from rasa_slu_plugins.data.flows import BotFlows
from rasa_slu_plugins.data.turns import Dialogue, UserTurn


@dataclass(frozen=True)
class Corpus:
    examples: Sequence[UserTurn] = ()
    dialogues: Sequence[Dialogue] = ()
    flows: BotFlows | None = None
    lookups: Mapping[str, Sequence[str]] = field(default_factory=dict)
    regexes: Mapping[str, Sequence[str]] = field(default_factory=dict)
    synonyms: Mapping[str, str] = field(default_factory=dict)  # From a variant to its value.
    language: str = "en"
    logs: Sequence[Dialogue] = ()  # Conversations whose labels, if any, are ignored.

    def messages(self) -> Iterator[UserTurn]:
        yield from self.examples
        for dialogue in self.dialogues:
            yield from (turn for turn, _ in dialogue.messages(max_history=1))

    def labels_outside_domain(self) -> dict[str, str]:
        """Each with the first dialogue that has it. Rasa itself checks the examples' intents."""
        if not self.flows:
            return {}
        found: dict[str, str] = {}
        for dialogue in self.dialogues:
            for turn, _ in dialogue.messages(max_history=1):
                if turn.intent is not None and turn.intent not in self.flows.intents:
                    found.setdefault(f"intent '{turn.intent}'", dialogue.name)
                for entity in turn.entities:
                    if entity.label.type not in self.flows.entities:
                        found.setdefault(f"entity '{entity.label.type}'", dialogue.name)
        return found
