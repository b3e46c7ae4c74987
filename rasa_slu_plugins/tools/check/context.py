"""Setups in which the bot reads each message alone."""

from collections.abc import Iterator

from rasa_slu_plugins.tools.check.bot import Bot
from rasa_slu_plugins.tools.check.finding import Check, Finding
from rasa_slu_plugins.tools.endpoints import has_remote_nlu
from rasa_slu_plugins.tools.pipelines import DIET, OURS, has, is_a

_CLASSIFIERS = (
    DIET,
    "LogisticRegressionClassifier",
    "MitieIntentClassifier",
    "SklearnIntentClassifier",
)


def _find(bot: Bot) -> Iterator[Finding]:
    pipeline, flows = bot.config["pipeline"], bot.corpus.flows
    if has_remote_nlu(bot.endpoints):
        yield Finding(
            f"{bot.endpoints} names an `nlu` server, to which Rasa sends no history. Remove that "
            "entry, and run the whole model in one server."
        )
    if not has(pipeline, OURS):
        yield Finding(
            "The pipeline has no RPFSLUClassifier. `rasa-slu init` puts it in DIET's place."
        )
        return
    if bot.options.history == "none":
        yield Finding("RPFSLUClassifier has the option `history: none`. Remove it.")
    elif not bot.corpus.dialogues:
        if not (flows and (flows.fragments or flows.forms)):
            yield Finding("There are no stories, rules or forms to learn context from. Add some.")
        elif bot.config.get("policies") == []:  # Without the key, Rasa adds its default ones.
            yield Finding("The config has no policy, so Rasa does not read the stories. Add one.")
    classifiers = [
        each
        for each in pipeline
        if is_a(each, OURS, *_CLASSIFIERS) and each.get("intent_classification", True)
    ]
    if has(classifiers, OURS) and not is_a(classifiers[-1], OURS):
        yield Finding(
            f"{classifiers[-1]['name']} comes after RPFSLUClassifier, and replaces its intents. "
            "Remove it."
        )


CONTEXT = Check(
    "context",
    "A setup that loses context",
    'The bot will read each message alone, so it misreads replies such as "4" or "and tomorrow?".',
    _find,
)
