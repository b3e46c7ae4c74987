"""A ridge regression from a frozen encoder's token vectors to the tags.

From a few examples the network learns each tag by whichever cue it meets first. This head weighs
all cues evenly, so the two make different mistakes.
"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file, save_file

from rasa_slu_plugins.data.sentence import Floats
from rasa_slu_plugins.inference.example_head import unit

TOKEN_HEAD_FILE = "tokens.safetensors"
NETWORK_SHARE = 0.5  # Of the network's log scores, where the head has its full weight.
SCALE = 5  # What turns the regression's scores into log scores.
_NEIGHBOUR = 0.55
_BARE_ANSWER = 2  # Tokens. The question tells their type, not an example of the same words.


@dataclass(frozen=True)
class TokenHead:
    mean: Floats  # [width], like the next
    spread: Floats
    weights: Floats  # [features, tags]
    weight: float  # From 0 to 1: less where a message's text alone does not tell its tags.

    def combine(self, vectors: Floats, tag_scores: Floats) -> Floats:
        """[tokens, tags]: the log scores of both models."""
        if len(vectors) <= _BARE_ANSWER:
            return tag_scores
        scores = features(vectors, self.mean, self.spread) @ self.weights
        return (1 - self.weight * (1 - NETWORK_SHARE)) * tag_scores + self.weight * SCALE * scores

    def save(self, folder: Path) -> None:
        arrays = {
            name: np.array(value, np.float32, order="C") for name, value in vars(self).items()
        }
        save_file(arrays, folder / TOKEN_HEAD_FILE)

    @classmethod
    def load(cls, folder: Path) -> "TokenHead":
        arrays = load_file(folder / TOKEN_HEAD_FILE)
        return cls(arrays["mean"], arrays["spread"], arrays["weights"], arrays["weight"].item())


def features(vectors: Floats, mean: Floats, spread: Floats) -> Floats:
    """Each token's standardised vector, those of its two neighbours, and a constant."""
    own = unit((vectors - mean) / spread)
    rows = np.zeros((len(own), 3 * own.shape[1] + 1), np.float32)
    middle, before, after = (rows[:, i * own.shape[1] : (i + 1) * own.shape[1]] for i in range(3))
    middle[:], before[1:], after[:-1] = own, _NEIGHBOUR * own[:-1], _NEIGHBOUR * own[1:]
    rows[:, -1] = 1
    return rows
