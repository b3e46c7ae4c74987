"""Real runs of Rasa's training graph, in which our training is recorded and not carried out."""

from types import SimpleNamespace

import pytest
from rasa.model_training import train

from rasa_slu_plugins.training import trainer
from tests.rasa_bots.bots import inside


@pytest.fixture
def trainings(monkeypatch):
    calls = []

    def record(corpus, options, analyse, folder, base, fraction):
        calls.append(SimpleNamespace(corpus=corpus, probe=analyse(["a b", "c"])[0]))

    monkeypatch.setattr(trainer, "train", record)
    return calls


def train_graph(folder):
    with inside(folder):
        train("domain.yml", "config.yml", ["data"])
