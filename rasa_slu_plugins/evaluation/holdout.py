"""Keeping test messages out of a training."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from random import Random

from rasa_slu_plugins.data.text import normal_form
from rasa_slu_plugins.data.turns import Dialogue, Turn, UserTurn


def hold_out(
    examples: Iterable[UserTurn], dialogues: Iterable[Dialogue], share: float
) -> list[Dialogue]:
    """That share of the dialogues, and of each intent's examples. It is the same every time."""
    by_intent = defaultdict(list)
    for example in examples:
        by_intent[example.full_intent].append(Dialogue("example", (example,)))
    rng, groups = Random(0), [*by_intent.values(), list(dialogues)]
    return [held for group in groups for held in rng.sample(group, round(share * len(group)))]


def messages_of(dialogues: Iterable[Dialogue]) -> list[UserTurn]:
    return [turn for dialogue in dialogues for turn, _ in dialogue.messages(max_history=1)]


class Withheld:
    """The texts of test messages, whatever their case, spaces and punctuation."""

    def __init__(self, tests: Iterable[Dialogue]) -> None:
        self._keys = {_key(turn.text) for turn in messages_of(tests)}

    def __contains__(self, text: str) -> bool:
        return _key(text) in self._keys

    def scrub(self, dialogues: Iterable[Dialogue]) -> list[Dialogue]:
        """A withheld message loses its text, so it stays as history but is not learned."""

        def scrubbed(turn: Turn) -> Turn:
            if isinstance(turn, UserTurn) and turn.text in self:
                return UserTurn("").with_intent(turn.full_intent)
            return turn

        rest = (replace(d, turns=tuple(map(scrubbed, d.turns))) for d in dialogues)
        return [_with_own_synonyms(dialogue) for dialogue in rest if messages_of([dialogue])]


def _with_own_synonyms(dialogue: Dialogue) -> Dialogue:
    """The dialogue without the synonyms that none of its remaining messages annotates."""
    texts = {turn.value(e).strip() for turn in messages_of([dialogue]) for e in turn.entities}
    return replace(dialogue, synonyms=tuple(s for s in dialogue.synonyms if s[0] in texts))


def _key(text: str) -> str:
    return normal_form(text) or text.strip()
