"""One training and test of a comparison. It carries its data, so it can run on another machine."""

import time
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import asdict, dataclass
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from rasa.engine.constants import PLACEHOLDER_IMPORTER
from rasa.engine.graph import ExecutionContext
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.runner.dask import DaskGraphRunner
from rasa.engine.storage.local_model_storage import LocalModelStorage
from rasa.engine.validation import validate
from rasa.shared.core.domain import Domain
from rasa.shared.core.training_data.structures import StoryGraph
from rasa.shared.data import TrainingType
from rasa.shared.importers.importer import TrainingDataImporter
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_slu_plugins.components.conversation_files import held_in_memory
from rasa_slu_plugins.data.turns import Dialogue
from rasa_slu_plugins.evaluation.scores import score
from rasa_slu_plugins.tools.pipelines import DIET, OURS, Config, configured
from rasa_slu_plugins.tools.replay import Replayer, quieten_rasa

# Rasa hands the stories to NLU only beside a policy. This is the cheapest that allows forms.
_POLICIES = [{"name": "RulePolicy", "check_for_contradictions": False, "restrict_rules": False}]


@dataclass
class Trial(TrainingDataImporter):
    config: Config
    domain: Domain
    stories: StoryGraph
    nlu: TrainingData
    conversations: Sequence[Dialogue]
    tests: Sequence[Dialogue]

    def run(self, seed: int) -> dict[str, Any]:
        quieten_rasa()
        with TemporaryDirectory() as name, held_in_memory(self.conversations) as conversations:
            folder = Path(name)
            trial = deepcopy(self)  # Featurizers write into the examples.
            trial._configure(seed, conversations)
            seconds = trial._train(folder)
            outcomes = Replayer.load(folder).replay(self.tests)
        latency = 1000 * median(outcome.seconds for outcome in outcomes)
        return asdict(score(outcomes)) | {"training_seconds": seconds, "latency_ms": latency}

    def _configure(self, seed: int, conversations: Path) -> None:
        pipeline = configured(self.config["pipeline"], OURS, DIET, random_seed=seed)
        pipeline = configured(
            pipeline, OURS, conversations=[str(conversations)] if self.conversations else []
        )
        self.config |= {"pipeline": pipeline, "policies": _POLICIES}

    def _train(self, folder: Path) -> float:
        """As `rasa train` does, but without its cache. Returns the seconds that it took."""
        has_stories = not (self.stories.is_empty() or self.domain.is_empty())
        model = DefaultV1Recipe().graph_config_for_recipe(
            self.config,
            {"augmentation_factor": 0},
            TrainingType.BOTH if has_stories else TrainingType.NLU,
        )
        validate(model)
        (folder / "storage").mkdir()
        storage, schema = LocalModelStorage(folder / "storage"), model.train_schema
        started = time.perf_counter()
        runner = DaskGraphRunner.create(schema, storage, ExecutionContext(schema))
        runner.run({PLACEHOLDER_IMPORTER: self})
        storage.create_model_package(folder / "model.tar.gz", model, self.domain)
        return time.perf_counter() - started

    def get_config(self) -> Config:
        return self.config

    def get_config_file_for_auto_config(self) -> None:
        return None

    def get_domain(self) -> Domain:
        return self.domain

    def get_stories(self, exclusion_percentage: int | None = None) -> StoryGraph:
        return self.stories

    def get_nlu_data(self, language: str | None = "en") -> TrainingData:
        return self.nlu
