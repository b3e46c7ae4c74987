"""An intent's name as one more example of it."""

import regex

from rasa_slu_plugins.data.labels import DOMAIN_SEPARATOR
from rasa_slu_plugins.data.turns import UserTurn

_WORD = regex.compile(r"\p{Lu}?\p{Ll}+|\p{L}+")


class IntentName(UserTurn):
    """It tells the intent, but not whether its words are entities."""

    @classmethod
    def of(cls, intent: str) -> "IntentName":
        """`check_balance` and `CheckBalance` both say "check balance"."""
        words = _WORD.findall(intent.rpartition(DOMAIN_SEPARATOR)[2])
        return cls(" ".join(words).lower(), intent)
