"""A small grammar that both generates values and compiles to a pattern, so the two agree.

A rule has a name and alternative templates. In a template, `{name}` stands for another rule and
`[...]` is optional, as in "[{weekday} ]{day} {month}". Rules are not recursive.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from random import Random

# A part of a template is literal text, a "{rule}", or a tuple of parts that is optional.
Parts = tuple["str | Parts", ...]


class Grammar:
    """`patterns` recognise more than their rules list, such as any run of digits."""

    def __init__(self, rules: Mapping[str, Sequence[str]], patterns: Mapping[str, str]) -> None:
        self.rules = rules
        self._patterns = dict(patterns)

    def generate(self, name: str, rng: Random) -> str:
        return self._fill(_parse(rng.choice(self.rules[name])), rng)

    def pattern(self, name: str) -> str:
        if name not in self._patterns:
            self._patterns[name] = self.any_of(self.rules[name])
        return self._patterns[name]

    def any_of(self, templates: Iterable[str]) -> str:
        return _trie({self._atoms(_parse(template)) for template in templates}) or "(?!)"

    def _fill(self, parts: Parts, rng: Random) -> str:
        text = ""
        for part in parts:
            if isinstance(part, tuple):
                text += self._fill(part, rng) if rng.random() < 0.5 else ""
            else:
                text += self.generate(part[1:-1], rng) if part[0] == "{" else part
        return text

    def _atoms(self, parts: Parts) -> tuple[str, ...]:
        atoms = []
        for part in parts:
            if isinstance(part, tuple):
                atoms.append(_optional(self._atoms(part)))
            elif part[0] == "{":
                atoms.append(self.pattern(part[1:-1]))
            else:
                atoms += map(_character, part)
        return tuple(atoms)


@cache
def _parse(template: str) -> Parts:
    stack: list[list[str | Parts]] = [[]]
    for token in re.findall(r"\{\w+\}|[\[\]]|[^{\[\]]+", template):
        if token == "[":
            stack.append([])
        else:
            part = tuple(stack.pop()) if token == "]" else token
            stack[-1].append(part)
    return tuple(stack[0])


@cache
def _character(character: str) -> str:
    """The pattern for a character as people type it: accents are often left out."""
    if character.isspace():
        return " "
    if character in "'’":
        return "['’]?"
    lower = character.lower()[0]
    plain = unicodedata.normalize("NFD", lower)[0]
    if plain != lower and plain.isascii():
        return f"[{lower}{plain}]"
    return character if character == "İ" else re.escape(lower)


def _optional(atoms: Sequence[str]) -> str:
    text = "".join(atoms)
    return f"{text}?" if len(text) == 1 else f"(?:{text})?"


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
    return _optional(["|".join(branches)]) if () in sequences else _either(branches)


def _either(patterns: Sequence[str]) -> str:
    if len(patterns) == 1:
        return patterns[0]
    if all(len(pattern) == 1 for pattern in patterns):
        return f"[{''.join(patterns)}]"
    return f"(?:{'|'.join(patterns)})"
