"""Training and scoring without Rasa, whose start would outlast hundreds of small runs."""

import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from statistics import median

from benchmarks.corpora import Record, as_dialogues
from rasa_slu_plugins import api
from rasa_slu_plugins.evaluation.scores import Outcome, score
from rasa_slu_plugins.inference.interpreter import Interpreter


def scores(
    training: list[Record], test: list[Record], options: Record, language: str = "en"
) -> Record:
    started = time.perf_counter()
    with trained(training, options, language) as model:
        seconds = time.perf_counter() - started
        outcomes = list(replay(model, test))
    p50 = 1000 * median(outcome.seconds for outcome in outcomes)
    return asdict(score(outcomes)) | {"seconds": seconds, "p50": p50}


@contextmanager
def trained(training: list[Record], options: Record, language: str) -> Iterator[Interpreter]:
    corpus = api.Corpus(dialogues=as_dialogues(training), language=language)
    with tempfile.TemporaryDirectory() as folder:
        yield api.train(corpus, folder, api.Options(**options))


def replay(model: Interpreter, test: list[Record]) -> Iterator[Outcome]:
    for dialogue in as_dialogues(test):
        conversation = api.Conversation(model)
        for turn in dialogue.turns:
            if isinstance(turn, api.BotTurn):
                conversation.bot(*turn.actions, text=turn.text, requested_slot=turn.requested_slot)
            else:
                started = time.perf_counter()
                result = conversation.user(turn.text)
                seconds = time.perf_counter() - started
                yield Outcome(turn, result.turn(), result.confidence, seconds)
