"""Pipelines as plain data: what their components are, and DIET's place in them."""

from importlib.resources import files
from typing import Any

import yaml

from rasa_slu_plugins.errors import ConfigError

Component = dict[str, Any]
Config = dict[str, Any]

OURS = "rasa_slu_plugins.RPFSLUClassifier"
DIET = "DIETClassifier"
FALLBACK = "FallbackClassifier"
FALLBACK_THRESHOLD = 0.4  # It suits calibrated confidences. DIET's are nearly always close to 1.
SELECTOR = "ResponseSelector"
REGEX_FEATURIZER = "RegexFeaturizer"
FEATURIZERS = (
    "ConveRTFeaturizer",
    "CountVectorsFeaturizer",
    "LanguageModelFeaturizer",
    "LexicalSyntacticFeaturizer",
    "MitieFeaturizer",
    REGEX_FEATURIZER,
    "SpacyFeaturizer",
)
_READ_NO_FEATURES = (
    "DucklingEntityExtractor",
    "EntitySynonymMapper",
    "FallbackClassifier",
    "KeywordIntentClassifier",
    "MitieEntityExtractor",
    "MitieNLP",
    "RegexEntityExtractor",
    "SpacyEntityExtractor",
    "SpacyNLP",
)
_SHARED_OPTIONS = (
    "intent_classification",
    "entity_recognition",
    "ranking_length",
    "split_entities_by_comma",
    "random_seed",
)


def default_pipeline() -> list[Component]:
    """What Rasa trains when a config has no pipeline."""
    config = files("rasa") / "engine/recipes/config_files/default_config.yml"
    pipeline: list[Component] = yaml.safe_load(config.read_bytes())["pipeline"]
    return pipeline


def pipeline_of(config: Any) -> list[Component]:
    if not isinstance(config, dict):
        raise ConfigError("expected keys such as `language` and `pipeline`.")
    if config.get("recipe") not in (None, "default.v1"):
        raise ConfigError("only the recipe default.v1 has a pipeline.")
    pipeline = default_pipeline() if config.get("pipeline") is None else config["pipeline"]
    if not isinstance(pipeline, list) or not all(
        isinstance(component, dict) and "name" in component for component in pipeline
    ):
        raise ConfigError("`pipeline` must be a list of components, each with a `name`.")
    return pipeline


def has(pipeline: list[Component], name: str) -> bool:
    return any(is_a(component, name) for component in pipeline)


def is_a(component: Component, *names: str) -> bool:
    """Whether it is one of these, by its short name or its dotted path."""
    return str(component["name"]).rpartition(".")[2] in (n.rpartition(".")[2] for n in names)


def renamed(component: Component, name: str) -> Component:
    """Ours for DIET or DIET for ours, with the options that mean the same to both."""
    return {"name": name} | {key: component[key] for key in component if key in _SHARED_OPTIONS}


def switched(pipeline: list[Component]) -> list[Component]:
    """The same components, with ours for DIET and a fallback threshold that suits ours."""
    gives_intents = _diet_gives_intents(pipeline)

    def switch(component: Component, earlier: list[Component]) -> Component:
        if is_a(component, DIET):
            # Ours matches the regexes itself, in place of RegexFeaturizer.
            return renamed(component, OURS) | _case_option(earlier, REGEX_FEATURIZER)
        threshold = component.get("threshold", FALLBACK_THRESHOLD)
        # 0 turns the threshold off, and text names an environment variable. Both are left alone.
        if (
            is_a(component, FALLBACK)
            and gives_intents
            and threshold
            and not isinstance(threshold, str)
        ):
            return component | {"threshold": FALLBACK_THRESHOLD}
        return component

    return [switch(component, pipeline[:i]) for i, component in enumerate(pipeline)]


def order_without_diet(pipeline: list[Component], policies_read_text: bool) -> list[int]:
    """The positions of the components that stay once DIET is replaced, in their new order.

    Ours would read the featurizers before it, which only costs time. So those that a later
    component needs move behind it, and those that none needs go. So does `ResponseSelector`.
    """
    diet = max(i for i, component in enumerate(pipeline) if is_a(component, DIET))
    selectors = [i for i, c in enumerate(pipeline) if is_a(c, SELECTOR)]
    replaced = selectors if _diet_gives_intents(pipeline) else []
    readers = [i for i, c in enumerate(pipeline) if _may_read_features(c) and i not in replaced]
    earlier_reader = max((i for i in readers if i < diet), default=-1)
    spare = [i for i in range(earlier_reader + 1, diet) if is_a(pipeline[i], *FEATURIZERS)]
    moved = spare if policies_read_text or any(i > diet for i in readers) else []
    # Featurizers after DIET may have been the selectors' own.
    last_reader = len(pipeline) if policies_read_text else max([diet, *readers])
    unread = [i for i in range(last_reader, len(pipeline)) if is_a(pipeline[i], *FEATURIZERS)]
    order = [
        *(i for i in range(diet + 1) if i not in spare),
        *moved,
        *range(diet + 1, len(pipeline)),
    ]
    return [i for i in order if i not in (*replaced, *unread)]


def with_diet(pipeline: list[Component]) -> list[Component]:
    """The pipeline with Rasa's default featurizers, DIET and selector in place of ours."""
    default = default_pipeline()
    featurizers = [component for component in default if is_a(component, *FEATURIZERS)]
    diet = next(component for component in default if is_a(component, DIET))
    first = next(i for i, component in enumerate(pipeline) if is_a(component, OURS))
    rest = [
        diet | renamed(component, DIET) if is_a(component, OURS) else component
        for component in pipeline[first:]
        if component not in featurizers
    ]
    added = configured(featurizers, REGEX_FEATURIZER, **_case_option(pipeline, OURS))
    selector = [] if has(pipeline, SELECTOR) else [c for c in default if is_a(c, SELECTOR)]
    return [*(c for c in pipeline[:first] if c not in featurizers), *added, *rest, *selector]


def configured(pipeline: list[Component], *names: str, **options: Any) -> list[Component]:
    """The pipeline with these options set on the named components."""
    return [component | options if is_a(component, *names) else component for component in pipeline]


def _diet_gives_intents(pipeline: list[Component]) -> bool:
    return any(is_a(c, DIET) and c.get("intent_classification", True) for c in pipeline)


def _case_option(pipeline: list[Component], name: str) -> dict[str, bool]:
    ignores_case = any(is_a(c, name) and c.get("case_sensitive") is False for c in pipeline)
    return {"case_sensitive": False} if ignores_case else {}


def _may_read_features(component: Component) -> bool:
    is_tokenizer = str(component["name"]).endswith("Tokenizer")
    return not (is_tokenizer or is_a(component, DIET, *FEATURIZERS, *_READ_NO_FEATURES))
