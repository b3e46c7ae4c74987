"""New codes and phone numbers, in the shapes of a bot's examples."""

import re
import string
from collections.abc import Sequence
from random import Random

ALPHABETS = (string.digits, string.ascii_uppercase, string.ascii_lowercase)
# A # stands for any digit, and a % for one from 2 to 9.
DIGITS = {"#": string.digits, "%": string.digits[2:]}
PHONES = ["0##########", "0#### ######", "0### #######", "0## #### ####", "0# ## ## ## ##"]
PHONES += ["%##-###-####", "(%##) ###-####", "%## ### ####", "%#########", "%## ### ###"]
PHONES += ["+%# #### ######", "+%###########", "+1 %## ### ####", "0###/#######", "%##-####"]
LEAST_PHONE_DIGITS = 7


def code(examples: Sequence[str], rng: Random) -> str | None:
    if not examples:
        return None
    example = rng.choice(examples)
    return _scrambled(example, _constant_prefix(example, examples), rng)


def phone(examples: Sequence[str], rng: Random) -> str:
    example = rng.choice(examples) if examples else ""
    if rng.random() < 0.5 and sum(map(str.isdigit, example)) >= LEAST_PHONE_DIGITS:
        return _scrambled(example, 2, rng)
    return "".join(rng.choice(DIGITS.get(mark, mark)) for mark in rng.choice(PHONES))


def _constant_prefix(example: str, examples: Sequence[str]) -> int:
    """The length of what comes before the first digit, as far as most examples share it."""
    digit = re.search(r"\d", example)
    length = digit.start() if digit else len(example) // 2
    others = {other.lower() for other in examples}
    while sum(other.startswith(example[:length].lower()) for other in others) <= len(others) / 2:
        length -= 1
    return length


def _scrambled(example: str, kept: int, rng: Random) -> str:
    """After the first `kept` characters, a digit becomes any digit and a letter any letter."""
    alphabets = (next((each for each in ALPHABETS if c in each), c) for c in example[kept:])
    return example[:kept] + "".join(map(rng.choice, alphabets))
