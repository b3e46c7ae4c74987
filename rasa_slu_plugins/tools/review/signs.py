"""Signs of a misunderstanding. They find the errors of which the model was sure."""

from collections.abc import Iterable, Iterator
from enum import Enum

import regex
from rapidfuzz.fuzz import token_sort_ratio

from rasa_slu_plugins.data.text import normal_form
from rasa_slu_plugins.data.turns import BotTurn
from rasa_slu_plugins.languages import Language
from rasa_slu_plugins.tools.review.logs import Message, context_of

_REPHRASED = 65  # The similarity in percent from which two messages say the same.
_QUESTION_MARK = regex.compile("[?？؟]")


class Sign(Enum):
    """The values are shown on the page."""

    NO_INTENT = "Fits no intent"
    UNSURE_INTENT = "Unsure of the intent"
    UNSURE_ENTITY = "Unsure of an entity"
    MISSING_VALUE = "The value that was asked for is missing"
    UNLIKE_EXAMPLES = "The nearest examples have other intents"
    REPEATED_QUESTION = "The bot asked again"
    REPHRASING = "The user said it again"
    CORRECTION = "The user then corrected the bot"
    ABANDONED_FORM = "The user then left the form"


class SignFinder:
    """The signs that a conversation shows by itself. They need no model, so they are quick."""

    def __init__(self, language: Language) -> None:
        # From "change {old} to {new}" the word "change".
        cues = (each.partition("{old}")[0].rpartition("}")[2] for each in language.corrections)
        # Short words such as "a" are in too many messages to be the value that is taken back.
        self._taken_back = _any_of(r"(?:^| )\L<phrases> (?![a-z]{1,3} )(\S+)", cues)
        self._objection = _any_of(r"\L<phrases> ", language.no_words)

    def __call__(self, message: Message, following: Message | None) -> Iterator[Sign]:
        reply = message.reply
        if _asks(reply) and context_of(reply) == context_of(message.prompt):
            yield Sign.REPEATED_QUESTION
        if reply.requested_slot and message.position + 2 == len(message.log.turns):
            yield Sign.ABANDONED_FORM
        if following is None or following.position > message.position + 2:
            return
        if self._corrects(message, following):
            yield Sign.CORRECTION
        elif _rephrases(message.words, following.words):
            yield Sign.REPHRASING

    def _corrects(self, message: Message, following: Message) -> bool:
        reply = message.reply
        # After "Anything else?" a no is only an answer.
        invites_no = not reply.requested_slot and (_asks(reply) or not reply.text)
        if self._objection.match(following.words) and not invites_no:
            return True
        old = self._taken_back.findall(following.words)
        return bool(old) and not {*old}.isdisjoint(
            normal_form(message.text + " " + reply.text).split()
        )


def _any_of(pattern: str, phrases: Iterable[str]) -> regex.Pattern[str]:
    words = {*map(normal_form, phrases)} - {""}
    return regex.compile(pattern, phrases=words) if words else regex.compile("(?!)")


def _asks(turn: BotTurn) -> bool:
    return bool(turn.requested_slot or _QUESTION_MARK.search(turn.text))


def _rephrases(first: str, second: str) -> bool:
    """Short answers are alike by nature: "yes", and "yes please" to the next question."""
    is_long = min(first.count(" "), second.count(" ")) >= 2
    return is_long and token_sort_ratio(first, second) >= _REPHRASED
