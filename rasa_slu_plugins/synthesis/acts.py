"""Which of a bot's intents is its yes, its no, its thanks and so on, whatever their names."""

from collections import Counter
from collections.abc import Mapping, Sequence

from rasa_slu_plugins import languages
from rasa_slu_plugins.data.text import normal_form
from rasa_slu_plugins.data.turns import INTENT_JOINER, UserTurn
from rasa_slu_plugins.errors import ConfigError, choices
from rasa_slu_plugins.options import ReplyAct
from rasa_slu_plugins.synthesis.names import name_words
from rasa_slu_plugins.synthesis.similarity import Encoder

NON_ANSWER_ACT = "non_answer"
OUT_OF_SCOPE_ACT = "out_of_scope"

_EXAMPLES = 24  # Of each intent.
_SIMILAR = 0.7
_MAJORITY = 0.45
_NAME_VOTE = 0.3  # What an intent gains for being named after the act.
_USUAL_NAMES = {"greeting": "greet", "thanks": "thank", "out_of_scope": "out of scope"}


def everyday_replies(language: languages.Language) -> dict[str, list[str]]:
    """By act. A language without a file borrows English, which a multilingual encoder reads.

    Single words are not borrowed: "no" is a yes in Polish.
    """
    if language.yes_words:
        return language.replies
    english = languages.load("en").replies
    return {
        act: [*language.replies.get(act, ()), *(text for text in texts if " " in text)]
        for act, texts in english.items()
    }


def match_acts(
    examples: Mapping[str, Sequence[UserTurn]],
    language: languages.Language,
    encode: Encoder,
    chosen: Mapping[ReplyAct, str | None],
) -> dict[str, str]:
    """Each act's intent. An intent's examples vote for the act whose replies they resemble."""
    for key, name in chosen.items():
        if name is not None and name not in examples:
            raise ConfigError(
                f"replies: {key} names '{name}', which has no examples. {choices(name, examples)}"
            )
    examples = {name: turns for name, turns in examples.items() if INTENT_JOINER not in name}
    shares = _shares_of_votes(examples, language, encode)
    for act in (*language.replies, OUT_OF_SCOPE_ACT):
        for intent in examples:
            shares[act, intent] += _vote_of_name(act, name_words(intent))
    matches: dict[str, str | None] = {
        NON_ANSWER_ACT: None,
        **{str(a): i for a, i in chosen.items()},
    }
    for act, intent in sorted(shares, key=lambda pair: (-shares[pair], pair)):
        if shares[act, intent] >= _MAJORITY and intent not in matches.values():
            matches.setdefault(act, intent)
    return {act: intent for act, intent in sorted(matches.items()) if intent is not None}


def _vote_of_name(act: str, name: str) -> float:
    if not name.startswith(_USUAL_NAMES.get(act, act)):
        return 0
    if act == "cancel" and " " in name:  # "Never mind" must not cancel an order or a contract.
        return -_NAME_VOTE
    return _MAJORITY if act == OUT_OF_SCOPE_ACT else _NAME_VOTE


def _shares_of_votes(
    examples: Mapping[str, Sequence[UserTurn]], language: languages.Language, encode: Encoder
) -> dict[tuple[str, str], float]:
    acts = {text: act for act, texts in everyday_replies(language).items() for text in texts}
    by_wording = {normal_form(text): act for text, act in acts.items()}
    openings = {"affirm": language.yes_words, "deny": language.no_words}
    by_opening = {normal_form(word): act for act, words in openings.items() for word in words}
    act_list, act_vectors = list(acts.values()), encode(list(acts))

    shares: dict[tuple[str, str], float] = Counter()  # type: ignore[assignment]
    for intent, turns in examples.items():
        sample = turns[:: 1 + len(turns) // (_EXAMPLES + 1)]
        similarity = encode([turn.text for turn in sample]) @ act_vectors.T
        for turn, row in zip(sample, similarity, strict=True):
            wording = normal_form(turn.text)
            act = by_wording.get(wording) or by_opening.get(wording.partition(" ")[0])
            if act is None and row.max() >= _SIMILAR:
                act = act_list[row.argmax()]
            # "no, on Friday" may as well be an intent for corrections.
            if act and not turn.entities:
                shares[act, intent] += 1 / len(sample)
    return shares
