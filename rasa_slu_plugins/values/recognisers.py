"""Patterns and word lists that find values in running text."""

from functools import cache

from rasa_slu_plugins.languages import base_code
from rasa_slu_plugins.values.grammar import Grammar
from rasa_slu_plugins.values.kinds import Kind
from rasa_slu_plugins.values.lexicon import international_words, own_words
from rasa_slu_plugins.values.rules import value_grammar

# Languages in which a value can touch the next word. Korean attaches its particles.
UNSPACED = {"zh", "yue", "ja", "ko", "th", "lo", "km", "my"}
LOCAL_PART = r"[\p{Latin}\d_.+%-]"
EMAIL = (
    rf"(?<!{LOCAL_PART}){LOCAL_PART}{{1,64}}+@(?:[\p{{Latin}}\d-]{{1,63}}\.){{1,6}}[a-z]{{2,24}}"
)
PHONE = r"\(?\+?\d(?:[ .()/-]{0,2}\d){6,14}"


def recognisers(language: str) -> dict[Kind, str]:
    """A pattern for the `regex` module for each kind. It carries its own flags."""
    return dict(_recognisers(base_code(language)))


def word_lists(language: str) -> dict[str, list[str]]:
    """First names, last names and places: the language's own, then international ones."""
    own, international = own_words(base_code(language)), international_words()
    return {kind: list(dict.fromkeys(own[kind] + international[kind])) for kind in own}


@cache
def _recognisers(code: str) -> dict[Kind, str]:
    grammar = value_grammar(code)
    if code in UNSPACED:
        start = end = r"(?!(?<=[a-z\d])[a-z\d])"
    else:
        start, end = r"(?<!\w)", r"(?!\w)"
    # No value begins or ends inside a longer figure, such as 2018/08/31.
    start += r"(?!(?<=\d[.,:/])\d)"
    end += r"(?!(?<=\d)[.,:/]\d)"

    currency = grammar.any_of([*_templates(grammar, "currency"), "{symbol}"])
    not_a_phone = grammar.pattern("numeric_date") + r"|\d{1,3}(?:\.\d{3})+"
    bodies: dict[Kind, str] = {
        "number": rf"(?<!\d-){grammar.pattern('number')}(?!-\d)",
        "amount": grammar.any_of(["{symbol}[ ]{digits}[k]"])
        + f"|{grammar.pattern('number')}k? ?{currency}",
        "phone": rf"(?=[(+\d])(?!(?:{not_a_phone})(?![.-]?\d)){PHONE}",
    }
    for kind in ("ordinal", "date", "time", "duration"):
        bodies[kind] = grammar.any_of(_templates(grammar, kind))

    patterns: dict[Kind, str] = {"email": f"(?i){EMAIL}"}
    for name, body in bodies.items():
        # A look-alike is skipped whole, so that "morgen" is not found in "guten morgen".
        look_alikes = grammar.rules.get(f"not_{name}")
        skip = f"(?:{grammar.any_of(look_alikes)}{end}(*SKIP)(*FAIL))?" if look_alikes else ""
        patterns[name] = f"(?ip){start}{skip}(?:{body}){end}"  # p: the longest match wins.
    return patterns


def _templates(grammar: Grammar, name: str) -> list[str]:
    return [*grammar.rules[name], *grammar.rules.get(f"other_{name}", [])]
