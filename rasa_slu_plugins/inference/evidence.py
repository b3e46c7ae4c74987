"""What regexes, lookups and kinds of value say of a message's entities."""

from collections.abc import Sequence

import numpy as np
from pydantic import BaseModel

from rasa_slu_plugins.data.labels import Labels
from rasa_slu_plugins.data.sentence import Floats
from rasa_slu_plugins.features.patterns import Match


class ValueEvidence(BaseModel):
    # By the name of a match: what it adds to the log score of each entity type.
    weights: dict[str, dict[str, float]] = {}
    # By type, what a token loses for lying outside all of those matches.
    unmatched: dict[str, float] = {}
    # By type, words that stand before its values and begin none, such as "near" for a city.
    lead_ins: dict[str, list[str]] = {}
    intent_types: dict[str, list[str]] = {}  # The types that each intent's examples have.
    single: list[str] = []  # The types that no example has twice.
    # By type, the values and synonyms that a misspelt value is corrected to, beside its lookup.
    known_values: dict[str, list[str]] = {}
    # Patterns over the words around a value, which say that the user takes it back.
    retractions: list[str] = []
    retractable: list[str] = []  # The types whose own examples never annotate such a value.

    def tag_scores(self, matches: Sequence[Match], tokens: int, labels: Labels) -> Floats:
        """[tokens, tags], to add to the network's."""
        row = [0, *(-self.unmatched.get(type_, 0) for type_ in labels.types for _ in "BI")]
        scores = np.tile(np.array(row, np.float32), (tokens, 1))
        for name, span in matches:
            for type_, weight in self.weights.get(name, {}).items():
                begin = labels.tag_ids[f"B-{type_}"]
                gains = np.zeros((len(span), 2), np.float32)
                gains[0, 0] = gains[1:, 1] = weight
                cells = scores[span.start : span.stop, begin : begin + 2]
                # A regex and a kind that agree are one piece of evidence, not two.
                np.maximum(cells, gains, out=cells)
        return scores
