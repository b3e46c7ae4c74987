"""The state of one review: what comes next, and what a decision does."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from rasa_slu_plugins.data.turns import FALLBACK_INTENT, Dialogue, UserTurn
from rasa_slu_plugins.errors import DataError
from rasa_slu_plugins.evaluation.holdout import messages_of
from rasa_slu_plugins.tools.masking import Masker
from rasa_slu_plugins.tools.review.candidates import Candidate, find_candidates, without_text
from rasa_slu_plugins.tools.review.decisions import DecisionFiles
from rasa_slu_plugins.tools.review.logs import Log
from rasa_slu_plugins.tools.review.model import Model
from rasa_slu_plugins.tools.review.ranking import Ranking

MAX_GROUP = 6  # As many messages as a person can check at a glance.


class Decision(NamedTuple):
    labels: Mapping[Candidate, UserTurn | None]  # A skipped message has None.
    cluster: int | None = None  # The one that was open, to return to after an undo.

    def labelled(self) -> dict[Candidate, UserTurn]:
        return {candidate: turn for candidate, turn in self.labels.items() if turn}


class Progress(NamedTuple):
    messages: int  # In all the logs.
    decided: int  # Of those, in this review and in earlier ones.
    saved: int
    corrected: int  # Of the saved ones, those whose labels are not the model's.


class Review:
    def __init__(
        self,
        logs: Iterable[Log],
        model: Model,
        examples: Sequence[UserTurn],
        checked: Sequence[Dialogue],
        files: DecisionFiles,
        masker: Masker | None,
        max_messages: int,
    ) -> None:
        """The model has learned, or will learn, from `examples` and the `checked` conversations."""
        keys = (message.key for each in checked for message in Log.from_dialogue(each).messages())
        decided = {*files.decided(), *keys}
        self.model, self.files = model, files
        self.examples = [*examples, *messages_of(checked)]
        self._found = find_candidates(logs, model, decided, masker, max_messages)
        self.ranking = Ranking(self._found.chosen, self.examples, model.encode)
        self.pending = {candidate.key: candidate for candidate in self.ranking.order}
        self.decisions: list[Decision] = []

    def group(self, cluster: int | None = None) -> list[Candidate]:
        """The next message and those like it, or the next ones of a cluster. Empty at the end."""
        if cluster is not None:
            return self.undecided(self.ranking.clusters[cluster])[:MAX_GROUP]
        rest = (candidate for candidate in self.ranking.order if candidate.key in self.pending)
        first = list(islice(rest, 1))
        return first and [*first, *self.undecided(self.ranking.like(first[0]))][:MAX_GROUP]

    def undecided(self, candidates: Iterable[Candidate]) -> list[Candidate]:
        return [candidate for candidate in candidates if candidate.key in self.pending]

    def decide(self, decision: Decision) -> None:
        """Save it. After an error nothing has changed."""
        dialogues = [
            Dialogue(turn.text[:60], (*map(without_text, candidate.earlier), turn))
            for candidate, turn in decision.labelled().items()
        ]
        self.files.add([candidate.key for candidate in decision.labels], dialogues)
        self.decisions.append(decision)
        for candidate in decision.labels:
            del self.pending[candidate.key]

    def undo(self) -> Decision:
        if not self.files.can_undo():
            raise DataError("There is nothing to undo. Correct earlier decisions in their file.")
        self.files.undo()
        decision = self.decisions.pop()
        self.pending |= {candidate.key: candidate for candidate in decision.labels}
        return decision

    def saved(self) -> dict[Candidate, UserTurn]:
        return {c: turn for each in self.decisions for c, turn in each.labelled().items()}

    def progress(self) -> Progress:
        saved = self.saved()
        decided = sum(candidate.count for each in self.decisions for candidate in each.labels)
        corrected = sum(turn != candidate.prediction.turn for candidate, turn in saved.items())
        return Progress(self._found.messages, self._found.decided + decided, len(saved), corrected)

    def outside_domain(self) -> list[str]:
        """The saved intents and entities that the bot cannot act on yet."""
        turns, model = self.saved().values(), self.model
        intents = {str(turn.full_intent) for turn in turns} - {FALLBACK_INTENT, *model.intents}
        types = {entity.label.type for turn in turns for entity in turn.entities}
        unknown = intents | (types - {label.type for label in model.labels})
        return sorted(unknown) if model.intents else []  # `rasa train nlu` saves no domain.
