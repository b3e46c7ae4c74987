"""Reading the weights of format 1, whose network held its own comparison with the examples."""

import torch
from torch import Tensor
from torch.nn.functional import normalize

from rasa_slu_plugins.features.featurizer import SENTENCE_VECTOR
from rasa_slu_plugins.runtime.arrays import Arrays
from rasa_slu_plugins.runtime.session import Runtime

_HEAD = "resemblance."
_RENAMED = {"hints.table": "lexical.table"}


def network_weights(saved: dict[str, Tensor]) -> dict[str, Tensor]:
    return {_RENAMED.get(n, n): tensor for n, tensor in saved.items() if not n.startswith(_HEAD)}


def with_its_head(runtime: Runtime, saved: dict[str, Tensor]) -> Runtime:
    """The runtime, followed by the last step of a format 1 graph if the weights have that."""
    head = {n.removeprefix(_HEAD): t.float() for n, t in saved.items() if n.startswith(_HEAD)}

    def run(inputs: Arrays) -> Arrays:
        outputs = runtime(inputs)
        logits = torch.from_numpy(outputs["intent_logits"])
        sentence = normalize(torch.from_numpy(inputs[SENTENCE_VECTOR]).float(), dim=0)
        similarity = head["examples"] @ normalize(sentence - head["centre"], dim=0)
        scores = (similarity - 1).exp() @ head["votes"]
        uncertainty = (1 - logits[:-1].softmax(dim=0).max()).maximum(head["least_doubt"])
        logits[:-1] += uncertainty * (scores - scores.max())
        logits[-1] += 20 * (head["familiar"] - similarity.max()).relu()
        return outputs | {"intent_logits": logits.numpy()}

    return run if head else runtime
