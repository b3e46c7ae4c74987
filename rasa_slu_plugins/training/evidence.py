"""Weighing `ValueEvidence` by how well each pattern agrees with the bot's examples."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from rasa_slu_plugins.data.labels import align
from rasa_slu_plugins.data.privacy import RareWords
from rasa_slu_plugins.data.sentence import Sentence
from rasa_slu_plugins.data.text import normal_form
from rasa_slu_plugins.data.turns import UserTurn
from rasa_slu_plugins.features.patterns import Patterns
from rasa_slu_plugins.inference.evidence import ValueEvidence
from rasa_slu_plugins.inference.retractions import retracted, retraction_patterns
from rasa_slu_plugins.synthesis.answers import templates_of
from rasa_slu_plugins.synthesis.bot_data import BotData
from rasa_slu_plugins.values.kinds import Kind

# What a match adds to a log score, if such matches are always right in the examples.
WEIGHTS = {"regex": 6, "kind": 3, "lookup": 3}
UNMATCHED = 2  # What other tokens lose, if the matches cover every value in the examples.
_PARTS: dict[Kind, tuple[Kind, ...]] = {
    "datetime": ("date", "time"),
    "ordinal": ("ordinal", "number"),  # Users pick the second option with "2".
}


def weigh_evidence(
    bot: BotData, sentences: Mapping[str, Sentence], patterns: Patterns, rare: RareWords
) -> ValueEvidence:
    turns, values = list(dict.fromkeys(bot.corpus.messages())), bot.values
    types: dict[str, list[str]] = defaultdict(list)  # By the name of a match.
    for type_, kind in values.kinds.items():
        for name in (f"regex:{type_}", f"lookup:{type_}", *(f"kind:{k}" for k in parts_of(kind))):
            types[name].append(type_)
    matched, right, annotated, covered = (Counter[str]() for _ in range(4))  # In tokens.
    for turn in turns:
        spans = align(sentences[turn.text], turn.entities) or []
        type_at = {position: label.type for label, tokens in spans for position in tokens}
        found: set[int] = set()
        for name, tokens in patterns.matches(sentences[turn.text]):
            agreeing = [p for p in tokens if type_at.get(p) in types.get(name, ())]
            matched[name] += len(tokens)
            right[name] += len(agreeing)
            # A lookup may list all of the examples' values, and still few of the users'.
            found.update(() if name.startswith("lookup:") else agreeing)
        annotated.update(type_at.values())
        covered.update(type_at[position] for position in found)

    retractions = retraction_patterns(bot.language.corrections)
    kept = {e.label.type for t in turns for e in retracted(t.text, t.entities, retractions)}
    mentions = (Counter(entity.label.type for entity in turn.entities) for turn in turns)
    repeated = {type_ for counts in mentions for type_, count in counts.items() if count > 1}
    return ValueEvidence(
        weights={
            name: dict.fromkeys(types[name], WEIGHTS[name.partition(":")[0]] * precision**2)
            for name in sorted(+right)
            if (precision := right[name] / matched[name])
        },
        unmatched={t: UNMATCHED * (covered[t] / (annotated[t] + 1)) ** 4 for t in sorted(covered)},
        lead_ins={
            type_: [word for word in _lead_ins(type_, turns, bot) if not rare.are_in(word)]
            for type_, kind in values.kinds.items()
            if kind != "text"
        },
        intent_types=bot.intent_types(),
        single=sorted(values.kinds.keys() - repeated),
        known_values={
            type_: [v for v in (*values.seen[type_], *values.synonyms[type_]) if not rare.are_in(v)]
            for type_, kind in values.kinds.items()
            if kind == "closed" or values.listed[type_]
        },
        retractions=retractions,
        retractable=sorted(values.kinds.keys() - kept),
    )


def parts_of(kind: Kind) -> Iterable[Kind]:
    """The kinds whose recognisers find values of this one."""
    return _PARTS.get(kind, (kind,))


def _lead_ins(type_: str, turns: Sequence[UserTurn], bot: BotData) -> list[str]:
    values = bot.values
    before = [t.text[: e.start] for t in turns for e in t.entities if e.label.type == type_]
    before += [each.partition("{")[0] for each in templates_of(values.kinds[type_], bot.language)]
    known = (*values.seen[type_], *values.listed[type_])
    first_words = {word for value in known for word in normal_form(value).split()[:1]}
    last_words = {word for text in before for word in normal_form(text).split()[-1:]}
    return sorted(word for word in last_words - first_words if word.isalpha())
