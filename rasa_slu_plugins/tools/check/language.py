"""Examples that are not in the config's language."""

from collections.abc import Iterator

import py3langid

from rasa_slu_plugins.languages import base_code
from rasa_slu_plugins.tools.check.bot import Bot
from rasa_slu_plugins.tools.check.finding import Check, Finding

_SAMPLE = 300  # Examples.
_MIN_BYTES = 200
# In log likelihood for each byte. Close relatives, which the detector confuses, differ by less.
_MARGIN = 0.3


def _find(bot: Bot) -> Iterator[Finding]:
    turns = list(bot.corpus.messages())
    sample = turns[:: len(turns) // _SAMPLE + 1]
    # Names and titles can be of any language.
    text = " ".join(part for turn in sample for part, label in turn.parts() if not label).lower()
    size, chosen = len(text.encode(errors="replace")), bot.corpus.language
    scores = dict(py3langid.rank(text))
    if len(base_code(chosen)) > 3:
        yield Finding(f"The config's language '{chosen}' is not a code, such as 'en' or 'pt-BR'.")
    if size < _MIN_BYTES or base_code(chosen) not in scores:
        return
    likeliest = max(scores, key=scores.__getitem__)
    if scores[likeliest] - scores[base_code(chosen)] > _MARGIN * size:
        yield Finding(
            f"The config's language is '{chosen}', but the examples read as '{likeliest}'."
        )


LANGUAGE = Check(
    "language",
    "Text that is not in the config's language",
    "`language` chooses the encoder, the everyday replies and the forms of dates and numbers. Set "
    "it to the language that your users write.",
    _find,
)
