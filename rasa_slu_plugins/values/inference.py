"""Infers an entity's kind of value from its examples and its name."""

from collections.abc import Callable, Sequence
from functools import cache

import regex

from rasa_slu_plugins.languages import base_code, load
from rasa_slu_plugins.values.grammar import any_phrase, without_diacritics
from rasa_slu_plugins.values.hints import name_hints
from rasa_slu_plugins.values.kinds import Kind
from rasa_slu_plugins.values.lexicon import international_words, other_words, own_words
from rasa_slu_plugins.values.recognisers import recognisers

MOST_VALUES = 100
MAJORITY = 0.6  # Annotations are noisy, and no recogniser knows every format.
WITH_HINT = 0.3  # Enough when the entity's name agrees.
MOST_CLOSED = 12
CODE = regex.compile(r"(?=.*\d)#?[A-Za-z\d]+(?:[-_/.#][A-Za-z\d]+| [A-Z\d]+){0,7}")
NAME = regex.compile(r"[\p{L}\p{M}.'’-]+(?: [\p{L}\p{M}.'’-]+){0,3}")
PLACE = regex.compile(r"\p{L}[\w.,'’-]*(?: [\w.,'’&-]+){0,5}")
LEAD_IN = regex.compile(r".{1,9}\{\}")
WITH_LEAD_IN = {"date", "time", "duration", "ordinal"}
# An ambiguous value goes to the earlier kind: "14th" is an ordinal before it is a date.
PATTERN_KINDS: list[Kind] = ["email", "amount", "ordinal", "date", "time", "duration"]


def infer_kind(
    entity: str,
    values: Sequence[str],
    regexes: Sequence[str],
    lookup: Sequence[str],
    language: str,
) -> Kind:
    """`values` are the annotated mentions, with repeats. When unsure, the kind is "text"."""
    code = base_code(language)
    texts = [text.strip() for text in _spread(values) + _spread(lookup) if text.strip()]
    sample = list(dict.fromkeys(texts))
    hints = name_hints(entity, code)
    if not sample:
        return "text"
    kind = _by_pattern(sample, hints, bool(regexes), code) or _by_word_lists(sample, hints, code)
    if kind:
        return kind
    distinct = {text.lower() for text in sample}
    repeated = len(values) >= max(6, 2 * len(distinct))
    listed = bool(lookup) and distinct <= {text.lower() for text in lookup[:MOST_VALUES]}
    return "closed" if len(distinct) <= MOST_CLOSED and (repeated or listed) else "text"


def _by_pattern(sample: list[str], hints: set[str], has_regex: bool, code: str) -> Kind | None:
    found = [_kinds_of(text, code) for text in sample]

    def share(*kinds: str) -> float:
        return sum(not matches.isdisjoint(kinds) for matches in found) / len(found)

    if "phone" in hints and share("phone", "number") >= WITH_HINT:
        return "phone"
    if share("datetime") >= 0.2 and share("datetime", "date", "time") >= MAJORITY:
        return "datetime"
    if min(share("date"), share("time")) >= 0.25 and share("date", "time") >= MAJORITY:
        return "datetime"
    for kind in (kind for kind in PATTERN_KINDS if kind in hints):
        # A bare number is a fine amount, time or duration, if the name says so.
        may_be_bare = kind == "amount" or (kind in ("time", "duration") and share(kind) > 0)
        if share(kind, "number" if may_be_bare else kind) >= 0.5:
            return kind
    are_codes = _are_codes(sample, hints, has_regex)
    if "number" in hints and share("number") >= 0.5 and not are_codes:
        return "number"
    if share("amount") >= WITH_HINT and share("amount", "number") >= MAJORITY:
        return "amount"
    best = max(PATTERN_KINDS, key=share)
    if share(best) >= (WITH_HINT if best in hints else MAJORITY):
        return best
    dialled = _share(sample, lambda text: text[0] in "+(0" or not text.isdigit())
    if "code" not in hints and share("phone") >= MAJORITY and dialled >= 0.5:
        return "phone"
    if are_codes:
        return "code"
    with_number = _share(sample, _patterns(code)["number"].search)  # As in "3 adults and a baby".
    is_a_count = "number" in hints and with_number >= WITH_HINT
    return "number" if is_a_count or share("number") >= MAJORITY else None


def _are_codes(sample: list[str], hints: set[str], has_regex: bool) -> bool:
    codes = [text for text in sample if CODE.fullmatch(text) and len(text) >= 3]
    if len(codes) < MAJORITY * len(sample):
        return False
    if "code" in hints:
        return True
    if all(regex.fullmatch(r"[\d.]+", text) for text in codes):
        same_length = len({len(text) for text in codes}) == 1 and len(codes[0]) >= 5
        unround = _share(codes, lambda text: text.isdigit() and not text.endswith("00")) > 0.5
        return unround and (same_length or min(map(len, codes)) >= 7)
    # A product such as "iPhone 12" or a size such as "64GB" has few digits beside its letters.
    return has_regex or _share(codes, _looks_arbitrary) >= MAJORITY


def _looks_arbitrary(text: str) -> bool:
    measure = regex.fullmatch(r"[\d.]+ ?\p{L}+", text)
    return not measure and sum(map(str.isdigit, text)) >= 3


def _by_word_lists(sample: list[str], hints: set[str], code: str) -> Kind | None:
    if _are_places(sample, hints, code):
        return "place"
    if _share(sample, NAME.fullmatch) < MAJORITY:
        return None
    known = _known_words(code)
    people = known["first_name"] | known["last_name"]
    texts = [without_diacritics(text) for text in sample]
    places = _share(texts, known["place"].__contains__)
    names = _share(texts, lambda text: not people.isdisjoint(_name_parts(text)))
    for kind in ("first_name", "last_name"):
        if kind in hints:
            return kind
    if "place" in hints and places >= WITH_HINT:
        return "place"
    if "name" in hints and ("person" in hints or names > 0):
        return "name"
    if "person" in hints and names >= 0.5:
        return "name"
    if "thing" in hints or len(sample) < 2:
        return None
    if places >= MAJORITY and places >= names:
        return "place"
    # Many common words are surnames too, so without a hint it takes first names.
    full_names = _share(texts, lambda text: _is_full_name(text, known))
    return "name" if len(sample) >= 3 and full_names >= 0.75 else None


def _are_places(sample: list[str], hints: set[str], code: str) -> bool:
    """No list has every village, so the entity's name decides unless its values disagree."""
    if hints.isdisjoint(["town", "place_head"]) or _share(sample, PLACE.fullmatch) < MAJORITY:
        return False
    if "town" in hints:
        return True
    known = _known_words(code)

    def is_something_else(text: str) -> bool:
        is_common = text in known["other"] or known["other"].issuperset(text.split())
        return text not in known["place"] and (is_common or _is_full_name(text, known))

    others = _share(list(map(without_diacritics, sample)), is_something_else)
    if _share(sample, lambda text: text[0].isupper()) >= MAJORITY:
        return others < MAJORITY
    return len(sample) >= 3 and others < WITH_HINT  # Without capitals, a rare word may be anything.


def _name_parts(text: str) -> list[str]:
    # A Chinese or Korean name has no space after the surname.
    return regex.split("[ -]", text) + regex.findall(r"^[\p{Han}\p{Hangul}](?=.{1,2}$)", text)


def _is_full_name(text: str, known: dict[str, set[str]]) -> bool:
    first, *rest = text.split()
    return first in known["first_name"] and (not rest or rest[-1] in known["last_name"])


def _kinds_of(text: str, code: str) -> set[Kind]:
    patterns = _patterns(code)
    forms = {text, text.rstrip(".,!?")}
    kinds = {kind for kind, pattern in patterns.items() if any(map(pattern.fullmatch, forms))}
    if kinds:
        return kinds
    rest, dates = patterns["date"].subn("", text)
    rest, times = patterns["time"].subn("", rest)
    return {"datetime"} if dates and times and len(rest.split()) <= 3 else set()


@cache
def _patterns(code: str) -> dict[Kind, regex.Pattern[str]]:
    """The recognisers, with the short words that builders annotate before a value: "at 7pm"."""
    answers = load(code).answers
    patterns = {}
    for kind, pattern in recognisers(code).items():
        templates = answers.get(kind, []) if kind in WITH_LEAD_IN else []
        words = (text.removesuffix("{}") for text in templates if LEAD_IN.fullmatch(text))
        patterns[kind] = regex.compile(f"(?i)(?:{any_phrase(words)}){{0,2}}{pattern}")
    return patterns


@cache
def _known_words(code: str) -> dict[str, set[str]]:
    lists = {kind: words + international_words()[kind] for kind, words in own_words(code).items()}
    lists["other"] = other_words(code)
    return {kind: set(map(without_diacritics, words)) for kind, words in lists.items()}


def _spread(values: Sequence[str]) -> list[str]:
    return list(values[:: len(values) // MOST_VALUES + 1])


def _share(texts: Sequence[str], test: Callable[[str], object]) -> float:
    return sum(bool(test(text)) for text in texts) / len(texts)
