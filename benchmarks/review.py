"""What 100 decisions in `rasa-slu review` do for a bot.

A log's own labels stand in for the person.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product, repeat
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory
from unittest.mock import patch

from rasa.shared.importers.importer import TrainingDataImporter

from benchmarks import tables
from benchmarks.corpora import Record
from benchmarks.jobs import once
from rasa_slu_plugins import api
from rasa_slu_plugins.components.conversation_files import read_conversations
from rasa_slu_plugins.components.messages import corpus_of, entity_output
from rasa_slu_plugins.components.stories import bot_flows
from rasa_slu_plugins.data.turns import BotTurn, Dialogue, UserTurn, extend
from rasa_slu_plugins.evaluation.holdout import messages_of
from rasa_slu_plugins.evaluation.scores import Outcome, spans
from rasa_slu_plugins.features.featurizer import Featurizer
from rasa_slu_plugins.inference.interpreter import Interpreter
from rasa_slu_plugins.tools.encoders import encoder_of
from rasa_slu_plugins.tools.review.decisions import DecisionFiles
from rasa_slu_plugins.tools.review.logs import Log
from rasa_slu_plugins.tools.review.model import Model, Prediction
from rasa_slu_plugins.tools.review.session import Decision, Review
from rasa_slu_plugins.tools.review.signs import SignFinder

BOTS = ["dining", "homes-cars"]
DECISIONS = 100
ORDERS = ("review", "random")


def run(data: Path, work: Path, bots: Sequence[str], seeds: int, split: str = "test") -> None:
    for seed, bot in product(range(1, seeds + 1), bots):
        trial = _Trial(data / "ordinary" / bot, work / bot / str(seed), seed, split)
        for order in (None, *ORDERS):
            path = trial.folder / f"{split}-{order or 'before'}.json"
            print(bot, seed, order, once(path, lambda t=trial, o=order: t.result(o)), flush=True)


def report(work: Path) -> dict[str, str]:
    def errors(bot: str, name: str) -> list[int]:
        paths = sorted(work.glob(f"{bot}/*/test-{name}.json"))
        return [once(path, dict)["errors"] for path in paths]

    rows = []
    for bot, title in (*zip(BOTS, BOTS, strict=True), ("*", "both")):
        before = errors(bot, "before")
        removed = [[b - a for b, a in zip(before, errors(bot, o), strict=True)] for o in ORDERS]
        rows.append([title, float(mean(before)), *(float(mean(each)) for each in removed)])
    header = ["bot", "test errors", "removed in review's order", "removed at random"]
    return {"review": tables.table(header, rows)}


class _Trial:
    def __init__(self, bot: Path, folder: Path, seed: int, split: str) -> None:
        self.folder, self._bot, self._seed, self._split = folder, bot, seed, split
        files = (str(bot / "config.yml"), str(bot / "domain.yml"), [str(bot / "data")])
        importer = TrainingDataImporter.load_from_config(*files)
        flows = bot_flows(importer.get_stories().story_steps, importer.get_domain())
        self._corpus = replace(corpus_of(importer.get_nlu_data(), "en"), flows=flows)

    def result(self, order: str | None) -> Record:
        """The errors after a review in that order, or before any."""
        with TemporaryDirectory() as folder:
            saved = self._review(order, Path(folder)) if order else []
            model = self._trained(saved, Path(folder, "model")) if order else self._live()
        tests = read_conversations([self._bot / f"{self._split}.jsonl"])
        predictions = (result.turn() for test in tests for result in _replay(model, test))
        outcomes = map(Outcome, messages_of(tests), predictions, repeat(1))
        return {"errors": sum(not o.frame_is_right for o in outcomes), "saved": len(saved)}

    def _review(self, order: str, folder: Path) -> list[Dialogue]:
        logs = [*map(Log.from_dialogue, read_conversations([self._bot / "logs.jsonl"]))]
        truth = {(m.key, m.text): log.turns[m.position] for log in logs for m in log.messages()}
        model = _as_in_rasa(self._live(), self.folder / "model")
        files = DecisionFiles(folder, folder / "decided.txt")
        unlabelled = [replace(log, turns=[*map(_unlabelled, log.turns)]) for log in logs]
        # In these logs the bot's reply follows the true label, so it must give no sign away.
        with patch.object(SignFinder, "__call__", return_value=()):
            review = Review(unlabelled, model, self._corpus.examples, [], files, None, 2000)
        if order == "random":
            Random(self._seed).shuffle(review.ranking.order)
        for _ in range(DECISIONS):
            first, *others = review.group()
            right = truth[first.key, first.prediction.turn.text]
            # Nobody checks the others. The page unticks them if the first one's entities change.
            ticked = others if spans(right) == spans(first.prediction.turn) else []
            labels = {each: replace(each.prediction.turn, intent=right.intent) for each in ticked}
            review.decide(Decision({first: right} | labels))
        return read_conversations([files.file])

    def _live(self) -> Interpreter:
        folder = self.folder / "model"
        return api.load(folder) if folder.exists() else self._trained([], folder)

    def _trained(self, dialogues: list[Dialogue], folder: Path) -> Interpreter:
        corpus = replace(self._corpus, dialogues=dialogues)
        return api.train(corpus, folder, api.Options(random_seed=self._seed))


def _unlabelled(turn: UserTurn | BotTurn) -> UserTurn | BotTurn:
    return UserTurn(turn.text) if isinstance(turn, UserTurn) else turn


def _replay(model: Interpreter, dialogue: Dialogue) -> Iterator[api.Understanding]:
    conversation = api.Conversation(model)
    for turn in dialogue.turns:
        if isinstance(turn, UserTurn) and turn.text:
            yield conversation.user(turn.text)
        else:
            conversation.history = extend(conversation.history, turn)


def _as_in_rasa(model: Interpreter, folder: Path) -> Model:
    def prediction(result: api.Understanding) -> Prediction:
        ranking = [{"name": name, "confidence": share} for name, share in result.ranking]
        parse = {
            "intent_ranking": ranking,
            "intent": ranking[0],
            "entities": [entity_output(found, result.text, "") for found in result.entities],
            "diagnostic_data": {"": {"understanding": result}},
        }
        return Prediction.of(result.text, parse)

    encode = encoder_of(Featurizer.load(folder, model.manifest.embedder.create()))
    return Model(lambda dialogue: [*map(prediction, _replay(model, dialogue))], encode)
