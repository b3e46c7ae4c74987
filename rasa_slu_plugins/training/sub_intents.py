"""Fitting the `SubIntentHead`."""

from collections.abc import Iterable

import numpy as np

from rasa_slu_plugins.data.sentence import Floats
from rasa_slu_plugins.data.turns import UserTurn
from rasa_slu_plugins.features.featurizer import SENTENCE_VECTOR
from rasa_slu_plugins.inference.example_head import unit
from rasa_slu_plugins.inference.sub_intents import SubIntentHead, features
from rasa_slu_plugins.training.examples import calibrated_scale
from rasa_slu_plugins.training.messages import MessageCache
from rasa_slu_plugins.training.ridge import Ridge

RIDGE = 0.1


def fit_sub_intent_head(turns: Iterable[UserTurn], messages: MessageCache) -> SubIntentHead | None:
    """None if the bot has no retrieval intent."""
    given = [(t.text, (t.intent, t.sub_intent)) for t in turns if t.intent and t.sub_intent]
    read = messages.read([text for text, _ in given], keep=True)
    examples = sorted({(label, text) for text, label in given if text in read})
    if not examples:
        return None
    labels = sorted({label for label, _ in examples})
    fitted = []
    for intent in dict.fromkeys(intent for intent, _ in labels):
        own = [(sub_intent, text) for (i, sub_intent), text in examples if i == intent]
        rows = [features(text, read[text].arrays.get(SENTENCE_VECTOR)) for _, text in own]
        fitted.append(_fit(np.array(rows), [sub_intent for sub_intent, _ in own]))
    weights, centres = zip(*fitted, strict=True)
    return SubIntentHead(labels, np.vstack(weights), np.vstack(centres))


def _fit(rows: Floats, names: list[str]) -> tuple[Floats, Floats]:
    """The weights and the centres of one retrieval intent's sub-intents."""
    ids = np.unique(names, return_inverse=True)[1]
    targets = np.eye(ids.max() + 1, dtype=np.float32)[ids]
    regression = Ridge(rows, RIDGE)
    scale = calibrated_scale(regression.left_out(targets), ids)
    return scale * regression.weights(targets).T, unit(targets.T @ rows)
