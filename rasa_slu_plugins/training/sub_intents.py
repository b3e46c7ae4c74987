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
    weights, left_out = ridge_regression(rows, targets)
    return calibrated_scale(left_out, ids) * weights.T, unit(targets.T @ rows)


def ridge_regression(rows: Floats, targets: Floats) -> tuple[Floats, Floats]:
    """The weights, and what each row would score if it were left out."""
    count, width = rows.shape
    ridge = RIDGE * np.eye(min(count, width), dtype=np.float32)
    if count < width:  # Both give the same, and the smaller matrix is far quicker to invert.
        projection = rows.T @ np.linalg.inv(rows @ rows.T + ridge)
    else:
        projection = np.linalg.inv(rows.T @ rows + ridge) @ rows.T
    weights = projection @ targets
    leverage = (rows * projection.T).sum(axis=1, keepdims=True)
    return weights, (rows @ weights - leverage * targets) / (1 - leverage)
