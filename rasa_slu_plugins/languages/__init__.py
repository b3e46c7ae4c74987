"""What people say to any bot, as one data file for each language."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from rasa_slu_plugins.validation import StrictModel

FOLDER = Path(__file__).parent
# The base loaders read every scalar as text, so `yes` and `no` stay words.
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Language(StrictModel):
    """A template has `{}` where a value or a phrase goes."""

    replies: dict[str, list[str]] = {}  # By dialogue act, the plainest first.
    yes_words: list[str] = []
    no_words: list[str] = []
    remarks: list[str] = []  # Neutral clauses that may follow a yes or a no.
    negated_commands: list[str] = []
    negations: list[tuple[str, str]] = []  # A phrase and its opposite.
    follow_ups: list[str] = []
    follow_up_subjects: list[str] = []
    statements: list[str] = []
    off_topic: list[str] = []
    answers: dict[str, list[str]] = {}  # By kind of value; those under "any" fit every kind.
    joiners: list[str] = []
    place_links: list[str] = []  # The small words inside a place's name.
    openers: list[str] = []
    closers: list[str] = []
    corrections: list[str] = []  # With `{new}` and `{old}`.
    chat_spelling: dict[str, list[str]] = {}
    value_grammar: dict[str, list[str]] = {}  # Rules, as `values.grammar` describes them.
    kind_hints: dict[str, list[str]] = {}  # By kind, the words of entity names that suggest it.


def base_code(code: str) -> str:
    """The language without its region or script: "pt" for "pt-BR"."""
    return re.split(r"[-_]", code.strip().lower())[0]


@cache
def load(code: str) -> Language:
    """The language's own data, followed by what holds in every language."""
    return Language(**_merge(_read(base_code(code)), _read("common")))


def _read(name: str) -> dict[str, Any]:
    path = FOLDER / f"{name}.yml"
    if not (name.isalpha() and path.is_file()):
        return {}
    return yaml.load(path.read_text(encoding="utf-8"), LOADER)


def _merge(own: Any, common: Any) -> Any:
    if isinstance(own, list):
        return own + [item for item in common if item not in own]
    shared = {key: _merge(own[key], common[key]) for key in own if key in common}
    return own | common | shared
