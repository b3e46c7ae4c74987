"""Scores of one trained model. As a module it runs in a peer's own environment."""

import json
import sys
from dataclasses import asdict
from pathlib import Path

import numpy as np

from benchmarks.corpora import CORPORA, Record, as_dialogues
from rasa_slu_plugins.data.turns import Dialogue
from rasa_slu_plugins.evaluation.scores import score
from rasa_slu_plugins.tools.replay import Replayer

OUT_OF_SCOPE_FOR = "bot-financial"
OUT_OF_SCOPE_EACH = 250
IN_SCOPE_KEPT = 0.9


def dialogues(data: Path, corpus: str, split: str = "test") -> list[Dialogue]:
    return as_dialogues(CORPORA[corpus].dialogues(data, split))


def scores(data: Path, corpus: str, model: Path) -> Record:
    replayer = Replayer.load(model)
    outcomes = replayer.replay(dialogues(data, corpus))
    result = asdict(score(outcomes))
    if corpus == OUT_OF_SCOPE_FOR:
        threshold = np.quantile([outcome.confidence for outcome in outcomes], 1 - IN_SCOPE_KEPT)
        foreign = [
            d for name in ("snips", "atis") for d in dialogues(data, name)[:OUT_OF_SCOPE_EACH]
        ]
        passed = [
            outcome.confidence >= threshold and outcome.prediction.intent != "out_of_scope"
            for outcome in replayer.replay(foreign)
        ]
        result["let_through"] = 100 * float(np.mean(passed))
    return result


if __name__ == "__main__":
    print(json.dumps(scores(Path(sys.argv[1]), sys.argv[2], Path(sys.argv[3]))))
