"""What an entity's name says about its kind of value."""

from collections.abc import Sequence
from itertools import pairwise

import regex

from rasa_slu_plugins.languages import load
from rasa_slu_plugins.values.grammar import without_diacritics

WORD = regex.compile(r"\p{Lu}+(?!\p{Ll})|\p{L}[\p{Ll}\p{Lo}\p{Lm}\p{M}]*")  # In any case style.
SHORTEST_HEAD = 4
HEAD_FIRST = {"es", "fr", "it", "pt"}  # A `lugar_de_entrega` is a `lugar`.


def name_hints(entity: str, code: str) -> set[str]:
    """The keys of `kind_hints` that fit, and two more.

    "thing" replaces "name" in an entity like `movie_name`. "place_head" says that the main word is
    a place, as it is in `to_location` and is not in `to_account`.
    """
    words = [without_diacritics(word) for word in WORD.findall(entity)]
    found = _hints(words, code)
    name_words = tuple(map(without_diacritics, load(code).kind_hints["name"]))
    rest = [word for word in words if word not in name_words]
    heads = _hints(rest[-1:], code) | _hints(["".join(rest)], code)
    if code in HEAD_FIRST:
        heads |= _hints(rest[:1], code) - _hints(rest[:1], "en")
    if "place" in heads:
        found.add("place_head")
    if rest and "person" not in found and any(word.endswith(name_words) for word in words):
        return found - {"name"} | {"thing"}
    return found


def _hints(words: Sequence[str], code: str) -> set[str]:
    forms = {*words, *map("".join, pairwise(words)), "".join(words)}
    hints, english = load(code).kind_hints, load("en").kind_hints

    def suggests(hint: str, kind: str) -> bool:
        plain = without_diacritics(hint)
        # Compounds end in their head, as in "lieferdatum". In English, "capacity" is no city.
        is_head = hint not in english[kind] and (len(plain) >= SHORTEST_HEAD or not plain.isascii())
        return plain in forms or (is_head and any(word.endswith(plain) for word in words))

    return {kind for kind in hints if any(suggests(hint, kind) for hint in hints[kind])}
