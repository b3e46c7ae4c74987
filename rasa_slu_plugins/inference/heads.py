"""The parts of a model that are fitted in closed form, beside the network."""

from collections.abc import Container
from pathlib import Path
from typing import NamedTuple

from rasa_slu_plugins.inference.example_head import HEAD_FILE, ExampleHead
from rasa_slu_plugins.inference.sub_intents import SUB_INTENTS_FILE, SubIntentHead
from rasa_slu_plugins.inference.token_head import TOKEN_HEAD_FILE, TokenHead


class Heads(NamedTuple):
    examples: ExampleHead | None = None
    tokens: TokenHead | None = None
    sub_intents: SubIntentHead | None = None

    def save(self, folder: Path) -> None:
        for name in (HEAD_FILE, TOKEN_HEAD_FILE, SUB_INTENTS_FILE):
            (folder / name).unlink(missing_ok=True)  # That of a model which is being fine-tuned.
        for head in self:
            if head:
                head.save(folder)

    @classmethod
    def load(cls, folder: Path, files: Container[str]) -> "Heads":
        """`files` are those that the manifest vouches for."""
        return cls(
            ExampleHead.load(folder) if HEAD_FILE in files else None,
            TokenHead.load(folder) if TOKEN_HEAD_FILE in files else None,
            SubIntentHead.load(folder) if SUB_INTENTS_FILE in files else None,
        )
