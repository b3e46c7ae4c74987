"""What an entity's name says about its kind of value."""

from itertools import pairwise

import regex

from rasa_slu_plugins.languages import load
from rasa_slu_plugins.values.grammar import without_diacritics

WORD = regex.compile(r"\p{Lu}+(?!\p{Ll})|\p{L}[\p{Ll}\p{Lo}\p{Lm}\p{M}]*")  # In any case style.
SHORTEST_HEAD = 4


def name_hints(entity: str, code: str) -> set[str]:
    """The keys of `kind_hints` that fit. "thing" replaces "name" in one like `movie_name`."""
    words = [without_diacritics(word) for word in WORD.findall(entity)]
    forms = {*words, *map("".join, pairwise(words)), "".join(words)}
    hints, english = load(code).kind_hints, load("en").kind_hints

    def suggests(hint: str, kind: str) -> bool:
        plain = without_diacritics(hint)
        # Compounds end in their head, as in "lieferdatum". In English, "capacity" is no city.
        is_head = hint not in english[kind] and (len(plain) >= SHORTEST_HEAD or not plain.isascii())
        return plain in forms or (is_head and any(word.endswith(plain) for word in words))

    found = {kind for kind in hints if any(suggests(hint, kind) for hint in hints[kind])}
    name_words = tuple(map(without_diacritics, hints["name"]))
    is_a_name = any(word.endswith(name_words) for word in words)
    if is_a_name and "person" not in found and not set(words) <= set(name_words):
        return found - {"name"} | {"thing"}
    return found
