"""The augmenter contract."""

from collections.abc import Iterable
from random import Random
from typing import Any

from rasa_slu_plugins.data.turns import UserTurn
from rasa_slu_plugins.synthesis.bot_data import BotData
from rasa_slu_plugins.validation import StrictModel

__all__ = ["Augmenter", "BotData"]


class Augmenter:
    """Adds training messages, or varies them. It runs in training only."""

    class Options(StrictModel):
        pass

    def __init__(self, options: Any, bot: BotData) -> None:
        self.options, self.bot = options, bot

    def examples(self, rng: Random) -> Iterable[UserTurn]:
        """Messages to add. It is called once, and each epoch shows a part of them."""
        return ()

    def vary(self, turn: UserTurn, rng: Random) -> UserTurn:
        """The message as this epoch is to show it. It is called for every message.

        A result with another intent is shown beside the message, and not in its place.
        """
        return turn
