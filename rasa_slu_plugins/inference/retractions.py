"""Values that the user takes back, as in "6, not 5"."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from string import Formatter

import regex

from rasa_slu_plugins.data.text import normal_form
from rasa_slu_plugins.data.turns import Entity

# A message is matched as the normal form of the words around one value, which stands as _OLD.
# A neighbouring value with the same label stands as _NEW.
_OLD, _NEW = "\x01", "\x02"
_WORD = r"[^ \x01\x02]+ "


def retraction_patterns(templates: Iterable[str]) -> list[str]:
    """From a language's ways to correct a value, such as "{new} instead of {old}"."""
    patterns = []
    for template in templates:
        (before, first, _, _), (between, _, _, _), *_ = Formatter().parse(template)
        before, between = (regex.escape(_words(text)) for text in (before, between))
        article, unit = f"(?:{_WORD})?", f"(?:{_WORD}){{0,2}}"
        if first == "new" and between:
            patterns.append(f"{_NEW} {unit}{between}{article}{_OLD}")
        elif first == "old" and between:
            start = f" {before}{article}" if before else ""
            patterns.append(f"{start}{_OLD} {article}{between}{article}{_NEW}")
        elif first == "old" and before:  # It needs no new value: "not Italian".
            patterns += [f" {before}{_OLD}", f" {before}{article}{_OLD} {article}{_NEW}"]
    return list(dict.fromkeys(patterns))


def retracted(text: str, entities: Sequence[Entity], patterns: Sequence[str]) -> Iterator[Entity]:
    if not (patterns and entities):
        return
    pattern = _compiled(tuple(patterns))
    edges = [0, *(edge for entity in entities for edge in entity[:2]), len(text)]
    gaps = [_words(text[start:end]) for start, end in zip(edges[::2], edges[1::2], strict=True)]
    for index, entity in enumerate(entities):
        before, after = (
            f"{_NEW} "
            if 0 <= other < len(entities) and entities[other].label == entity.label
            else ""
            for other in (index - 1, index + 1)
        )
        if pattern.search(f" {before}{gaps[index]}{_OLD} {gaps[index + 1]}{after}"):
            yield entity


def _words(text: str) -> str:
    return f"{normal_form(text)} ".lstrip()


@lru_cache(maxsize=16)
def _compiled(patterns: tuple[str, ...]) -> regex.Pattern[str]:
    return regex.compile("|".join(patterns))
