"""The JSON that the page sends and gets.

A message travels as its parts. Offsets would not do: JavaScript counts an emoji as two characters.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from pydantic import ConstrainedStr, Field, StrictStr

from rasa_slu_plugins.data.turns import BotTurn, Label, Turn, UserTurn
from rasa_slu_plugins.errors import DataError
from rasa_slu_plugins.evaluation.frames import bot_line, label_name, user_line
from rasa_slu_plugins.tools.review.candidates import Candidate
from rasa_slu_plugins.tools.review.session import Decision, Review
from rasa_slu_plugins.validation import StrictModel, parse

Json = dict[str, Any]

# What a file gives back unchanged: no slash, control character or space at either end.
_WORDS = r"(?!\s)[^/\x00-\x1f\ud800-\udfff]+(?<!\s)"


class _Name(ConstrainedStr):
    strict = True
    regex = rf"{_WORDS}\Z"


class _Intent(_Name):
    regex = rf"{_WORDS}(/{_WORDS})?\Z"


class _Part(StrictModel):
    text: StrictStr = Field(min_length=1)
    label: tuple[_Name, _Name | None, _Name | None] | None = None


class _Request(StrictModel):
    cluster: int | None = Field(default=None, ge=0)
    intent: _Intent | None = None  # Without one, the messages are skipped.
    messages: dict[str, list[_Part]] = {}  # By key.


class View:
    def __init__(self, review: Review) -> None:
        self._review = review

    def act(self, action: str, values: Any) -> Json:
        """Do what the page asks, and return all that it shows afterwards."""
        request = parse(_Request, values, "The request", DataError)
        cluster = request.cluster
        if cluster is not None and cluster >= len(self._review.ranking.clusters):
            raise DataError(f"There is no cluster {cluster}.")
        if action == "undo":
            cluster = self._review.undo().cluster
        elif action == "decide":
            self._review.decide(self._decision(request))
        return self._page(cluster)

    def _decision(self, request: _Request) -> Decision:
        if not request.messages or not request.messages.keys() <= self._review.pending.keys():
            raise DataError("These messages are decided already. Reload the page.")
        labels = {}
        for key, parts in request.messages.items():
            candidate = self._review.pending[key]
            pairs = ((part.text, Label(*part.label) if part.label else None) for part in parts)
            turn = UserTurn.from_parts(pairs, None).with_intent(request.intent)
            if turn.text != candidate.prediction.turn.text:
                raise DataError("The text of a message cannot be changed.")
            labels[candidate] = turn if request.intent else None
        return Decision(labels, request.cluster)

    def _page(self, cluster: int | None) -> Json:
        review = self._review
        remaining = enumerate(map(review.undecided, review.ranking.clusters))
        clusters = {index: members for index, members in remaining if members}
        if cluster is not None and cluster not in clusters:
            cluster = next(iter(clusters), None)
        group = review.group(cluster)
        known = [*review.examples, *review.saved().values()]
        return {
            "progress": review.progress()._asdict(),
            "file": str(review.files.file),
            "outsideDomain": review.outside_domain(),
            "canUndo": review.files.can_undo(),
            "cluster": cluster,
            "clusters": [_cluster(*pair) for pair in clusters.items()],
            "messages": [self._message(candidate) for candidate in group],
            "intents": self._intents(group[0], cluster, known) if group else [],
            "labels": self._labels([*known, *(c.prediction.turn for c in group)]),
        }

    def _message(self, candidate: Candidate) -> Json:
        ranking = self._review.ranking
        nearest, parts = ranking.nearest(candidate), candidate.prediction.turn.parts()
        return {
            "key": candidate.key,
            "count": candidate.count,
            "parts": [{"text": text, "label": label} for text, label in parts if text],
            "earlier": [*map(_line, candidate.earlier)],
            "later": [*map(_line, candidate.later)],
            "signs": [sign.value for sign in ranking.signs(candidate)],
            "nearest": nearest and _line(nearest),
        }

    def _intents(
        self, first: Candidate, cluster: int | None, known: Sequence[UserTurn]
    ) -> list[Json]:
        """The likeliest first. Within a cluster that is the one which its last messages got."""
        confidences = dict(first.prediction.ranking)
        examples = {name: turn.text for turn in reversed(known) if (name := turn.full_intent)}
        same = (d for d in self._review.decisions if cluster is not None and d.cluster == cluster)
        last = [str(turn.full_intent) for each in same for turn in each.labelled().values()][-1:]
        others = sorted({*self._review.model.intents, *examples})
        return [
            {"name": name, "confidence": confidences.get(name), "example": examples.get(name)}
            for name in dict.fromkeys([*last, *confidences, *others])
        ]

    def _labels(self, turns: Iterable[UserTurn]) -> list[Label]:
        used = {entity.label for turn in turns for entity in turn.entities}
        return sorted({*used, *self._review.model.labels}, key=label_name)


def _cluster(index: int, members: Sequence[Candidate]) -> Json:
    count = sum(member.count for member in members)
    return {"index": index, "count": count, "text": members[0].prediction.turn.text}


def _line(turn: Turn) -> Json:
    if isinstance(turn, BotTurn):
        return {"speaker": "bot", "text": turn.text or bot_line(turn)}
    return {"speaker": "user", "text": user_line(turn), "intent": turn.full_intent}
