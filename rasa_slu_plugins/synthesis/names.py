"""An intent's name as words."""

import regex

from rasa_slu_plugins.data.labels import DOMAIN_SEPARATOR

_WORD = regex.compile(r"\p{Lu}?\p{Ll}+|\p{L}+")


def name_words(intent: str) -> str:
    """`check_balance` and `CheckBalance` both say "check balance"."""
    return " ".join(_WORD.findall(intent.rpartition(DOMAIN_SEPARATOR)[2])).lower()
