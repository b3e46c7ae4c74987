"""A backbone that reads each token together with its neighbours."""

from pydantic import PositiveInt
from torch import Tensor, nn

from rasa_slu_plugins import hookimpl
from rasa_slu_plugins.backbones.base import Backbone, Scores, Sizes
from rasa_slu_plugins.hookspecs import Register
from rasa_slu_plugins.model.layers import masked_max
from rasa_slu_plugins.validation import StrictModel


class Neighbours(Backbone):
    class Options(StrictModel):
        reach: PositiveInt = 2
        hidden: PositiveInt = 128

    def __init__(self, options: Options, sizes: Sizes) -> None:
        super().__init__(options, sizes)
        window = 2 * options.reach + 1
        self.convolution = nn.Conv1d(sizes.width, options.hidden, window, padding=options.reach)
        self.intent_head = nn.Linear(options.hidden, sizes.intents)
        self.tag_head = nn.Linear(options.hidden, sizes.tags)

    def forward(self, embeddings: Tensor, mask: Tensor) -> Scores:
        tokens = embeddings * mask[..., None]  # Padding must look like the edge of the sentence.
        states = self.convolution(tokens.transpose(1, 2)).transpose(1, 2).relu()
        return Scores(self.intent_head(masked_max(states, mask)), self.tag_head(states))


@hookimpl
def register_backbones(register: Register) -> None:
    register("neighbours", Neighbours)
