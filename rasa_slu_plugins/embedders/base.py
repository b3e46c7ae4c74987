"""The embedder contract."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rasa_slu_plugins.data.sentence import Sentence
from rasa_slu_plugins.runtime.arrays import Arrays
from rasa_slu_plugins.validation import StrictModel

if TYPE_CHECKING:
    from torch import nn

__all__ = ["Arrays", "Embedder", "Sentence"]

TOKEN_VECTORS, EXAMPLE_VECTOR, INTENT_FEATURES = "for_tagging", "for_examples", "for_intents"
FOR_HEADS = frozenset({TOKEN_VECTORS, EXAMPLE_VECTOR, INTENT_FEATURES})


class Embedder(ABC):
    """Gives each token a vector, once a turn: `arrays` in numpy, then `module` in torch.

    Only the module is exported, so import torch inside `module` and serving will not load it.
    """

    class Options(StrictModel):
        pass

    def __init__(self, options: Any) -> None:
        self.options = options

    def fit(self, sentences: Sequence[Sentence]) -> None:  # noqa: B027
        """Prepare for the first training: build a vocabulary, fetch a pretrained model."""

    @abstractmethod
    def arrays(self, sentence: Sentence) -> Arrays:
        """The module's inputs for one sentence. A batch pads every axis with zeros.

        An array named `sentence` must be one vector for the whole message. It is compared with
        the vectors of the training examples. Those in `FOR_HEADS` go to the heads, and not to
        the module; see docs/plugins.md.
        """

    @abstractmethod
    def module(self, width: int) -> "nn.Module":
        """Takes the batched arrays by name and returns [batch, tokens, width].

        A submodule with a `learning_rate` attribute is trained at that rate.
        """

    def batched(self, sentences: Sequence[Sentence], exact: bool) -> AbstractContextManager[None]:
        """Inside it, training calls `arrays` for these. It may compute them together first.

        If `exact`, no sentence's arrays may depend on the others, not even by rounding.
        """
        return nullcontext()

    def is_heavy(self) -> bool:
        """Whether its module is large enough to gain from more threads and from int8."""
        return False

    def words(self) -> Sequence[str]:
        """Words that it knows apart from the bot's data, for unseen values and off-topic text."""
        return ()

    def knows(self, word: str) -> bool:
        """Whether it is a word of the language, and so not to be corrected as a typo."""
        return False

    def sources(self) -> Sequence[Path]:
        """The files that `fit` reads. A change in them makes Rasa train again."""
        return ()

    def save(self, folder: Path) -> None:  # noqa: B027
        """Write what `fit` prepared. The module's weights are saved for it."""

    def load(self, folder: Path) -> None:  # noqa: B027
        """Read what `save` wrote. Read all of it now, because the folder is then deleted."""
