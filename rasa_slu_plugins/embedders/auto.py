"""What `embedder: auto` stands for in each language."""

import re
from typing import Any

from rasa_slu_plugins.embedders.checkpoint import CHINESE, ENGLISH, MULTILINGUAL

AUTO = "auto"

_ENGLISH = {"model": ENGLISH}
_CHINESE = {"model": CHINESE, "layers": 3}
_MULTILINGUAL = {"model": MULTILINGUAL, "layers": 8}  # Its last four gain nothing.
# The languages that the multilingual encoder's model card lists.
_MULTILINGUAL_LANGUAGES = (
    "ar bg ca cs da de el es et fa fi fr gl gu he hi hr hu hy id it ja ka ko ku lt lv mk mn mr "
    "ms my nb nl pl pt ro ru sk sl sq sr sv th tr uk ur vi"
)
_ENCODERS: dict[str, Any] = {
    "en": _ENGLISH,
    "zh": _CHINESE,
    **dict.fromkeys(_MULTILINGUAL_LANGUAGES.split(), _MULTILINGUAL),
}


def resolve(name: str, options: dict[str, Any], language: str) -> tuple[str, dict[str, Any]]:
    """A registered embedder's name and options. The user's options win over the language's."""
    if name != AUTO:
        return name, options
    if "model" in options:
        return "transformer", options
    encoder = _ENCODERS.get(re.split("[-_]", language.lower())[0])
    return ("transformer", encoder | options) if encoder else ("ngram", options)
