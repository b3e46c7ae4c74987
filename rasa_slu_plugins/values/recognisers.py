"""Patterns that find values in running text. Each repeat is bounded, so they take linear time."""

from functools import cache

from rasa_slu_plugins.languages import base_code
from rasa_slu_plugins.values.kinds import Kind
from rasa_slu_plugins.values.rules import UNSPACED, value_grammar

MAILBOX = r"[\p{Latin}\d_.+%-]"
EMAIL = rf"(?<!{MAILBOX}){MAILBOX}{{1,64}}@(?:[\p{{Latin}}\d-]{{1,63}}\.){{1,6}}[a-z]{{2,24}}"
PHONE = r"\(?\+?\d(?:[ .()/-]{0,2}\d){6,14}"
THOUSANDS = r"\d{1,3}(?:\.\d{3}){1,4}"


def recognisers(language: str) -> dict[Kind, str]:
    """A pattern for the `regex` module for each kind. It carries its own flags."""
    return dict(_recognisers(base_code(language)))


@cache
def _recognisers(code: str) -> dict[Kind, str]:
    rule = value_grammar(code).pattern
    bare_time = rf"{rule('hour')}(?:\.{rule('mm')})?"
    bodies: dict[Kind, str] = {
        "number": rf"(?<!\d-){rule('number')}(?!-\d)",
        "amount": rule("amount"),
        "phone": rf"(?=[(+\d])(?!(?:{rule('numeric_date')}|{THOUSANDS})(?![.-]?\d)){PHONE}",
        "ordinal": rule("ordinal"),
        "date": rule("date"),
        "time": rf"{rule('time')}|(?<=\b{rule('before_hour')} ){bare_time}",
        "duration": rule("duration"),
    }
    whole = {kind: _whole(body, kind, code) for kind, body in bodies.items()}
    return {"email": f"(?i){EMAIL}", **whole}


def _whole(body: str, kind: Kind, code: str) -> str:
    """The longest match of `body` that is not part of a word, a figure or a look-alike."""
    if code in UNSPACED:
        start = end = r"(?!(?<=[a-z\d])[a-z\d])"
    else:
        start, end = r"(?<!\w)", r"(?!\w)"
    start += r"(?!(?<=\d[.,:/])\d)"
    end += r"(?!(?<=\d)[.,:/]\d)"
    grammar = value_grammar(code)
    if f"not_{kind}" in grammar.rules:
        # Skipped whole, so that "morgen" is not found in "guten morgen".
        start += f"(?:{grammar.pattern(f'not_{kind}')}{end}(*SKIP)(*FAIL))?"
    return f"(?ip){start}(?:{body}){end}"
