"""A small grammar that both generates values and compiles to a pattern, so the two agree.

A rule has a name and alternative templates. In a template, `{name}` stands for another rule and
`[...]` is optional, as in "[{weekday} ]{day} {month}". `{!name}` says that the rule's words do not
come next. Rules are not recursive. The templates under `other_<name>` are recognised as `name` too,
but never generated.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from random import Random

Rules = dict[str, list[str]]
# A part of a template is literal text, a "{rule}", a "{!rule}", or an optional tuple of parts.
Parts = tuple["str | Parts", ...]

# Accents, the Arabic hamza and vowel signs, and the Devanagari nukta, which people often leave out.
DIACRITIC = re.compile("[\u0300-\u036f\u064b-\u0655\u093c]")


class Grammar:
    """`patterns` stand in for rules that recognise more than they list, such as any figure."""

    def __init__(self, rules: Rules, patterns: Mapping[str, str]) -> None:
        self.rules = rules
        self._patterns = dict(patterns)

    def generate(self, name: str, rng: Random) -> str:
        return self._fill(_parse(rng.choice(self.rules[name])), rng)

    def pattern(self, name: str) -> str:
        if name not in self._patterns:
            templates = self.rules[name] + self.rules.get(f"other_{name}", [])
            self._patterns[name] = _any_of(self._atoms(_parse(each)) for each in templates)
        return self._patterns[name]

    def _fill(self, parts: Parts, rng: Random) -> str:
        text = ""
        for part in parts:
            if isinstance(part, tuple):
                text += self._fill(part, rng) if rng.random() < 0.5 else ""
            elif not part.startswith("{!"):
                text += self.generate(part[1:-1], rng) if part[0] == "{" else part
        return text

    def _atoms(self, parts: Parts) -> tuple[str, ...]:
        atoms = []
        for part in parts:
            if isinstance(part, tuple):
                atoms.append(_optional("".join(self._atoms(part))))
            elif part.startswith("{!"):
                atoms.append(rf"(?! ?{self.pattern(part[2:-1])}\b)")
            else:
                atoms += [self.pattern(part[1:-1])] if part[0] == "{" else _literal(part)
        return tuple(atoms)


def any_phrase(phrases: Iterable[str]) -> str:
    """A pattern for any of the phrases, as people type them."""
    return _any_of(map(_literal, phrases))


def without_diacritics(text: str) -> str:
    """In lower case."""
    plain = DIACRITIC.sub("", unicodedata.normalize("NFD", text.lower()))
    return unicodedata.normalize("NFC", plain).replace("\N{LATIN SMALL LETTER DOTLESS I}", "i")


@cache
def _parse(template: str) -> Parts:
    stack: list[list[str | Parts]] = [[]]
    for token in re.findall(r"\{!?\w+\}|[\[\]]|[^{\[\]]+", template):
        if token == "[":
            stack.append([])
        else:
            part = tuple(stack.pop()) if token == "]" else token
            stack[-1].append(part)
    return tuple(stack[0])


def _literal(text: str) -> tuple[str, ...]:
    # In a word, a hyphen is often typed as a space. Between the figures of a date it is not.
    return ("-",) if text == "-" else tuple(map(_character, text))


@cache
def _character(character: str) -> str:
    lower, plain = character.lower()[0], without_diacritics(character)
    if character.isspace():
        return " "
    if character == "-":
        return "[ -]"
    if character in "'’":
        return "['’]?"
    if not plain:
        return _optional(character)
    return re.escape(lower) if plain == lower else f"[{lower}{plain}]"


def _any_of(sequences: Iterable[tuple[str, ...]]) -> str:
    return _trie(set(sequences)) or "(?!)"


def _trie(sequences: set[tuple[str, ...]]) -> str:
    """An alternation that shares beginnings and ends, which is faster to compile and to run."""
    tails = defaultdict(set)
    for atoms in sequences - {()}:
        tails[atoms[0]].add(atoms[1:])
    heads = defaultdict(list)
    for head in sorted(tails):
        heads[_trie(tails[head])].append(head)
    branches = [_either(group) + tail for tail, group in heads.items()]
    if not branches:
        return ""
    return _optional("|".join(branches)) if () in sequences else _either(branches)


def _either(patterns: Sequence[str]) -> str:
    return patterns[0] if len(patterns) == 1 else f"(?:{'|'.join(patterns)})"


def _optional(pattern: str) -> str:
    return f"(?:{pattern})?"
