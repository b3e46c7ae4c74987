"""Which pretrained encoder to use."""

from pathlib import Path
from typing import NamedTuple

ENGLISH = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
CHINESE = "google-bert/bert-base-chinese"

# Pinned, so that an upload to the hub does not change what a bot's config trains.
PINNED_REVISIONS = {
    ENGLISH: "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    MULTILINGUAL: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    CHINESE: "8f23c25b06e129b6c986331a13d8d025a92cf0ea",
}


class Checkpoint(NamedTuple):
    model: str  # A name on the Hugging Face hub, or a folder.
    revision: str
    layers: int | None  # How many of the first layers to keep.

    @classmethod
    def of(cls, model: str, revision: str | None, layers: int | None) -> "Checkpoint":
        return cls(model, revision or PINNED_REVISIONS.get(model, "main"), layers)

    def is_folder(self) -> bool:
        return Path(self.model).exists()
