"""Made-up values in place of e-mail addresses, long numbers and sender ids."""

import hmac
import secrets
import string
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

import regex

MIN_DIGITS = 6  # The shortest phone and account numbers. Shorter ones are mostly counts and prices.
MIN_ID_LENGTH = 5  # A shorter sender id could be any word or number of a message.

_DAY, _MONTH, _YEAR = r"(?:[0-2]?\d|3[01])", r"(?:0?\d|1[0-2])", r"(?:19|20)\d\d"
_BY = r"(?:\. ?|[/-])"
_DATE = (
    rf"(?:{_YEAR}{_BY}{_MONTH}{_BY}{_DAY}"
    rf"|(?:{_DAY}{_BY}{_MONTH}|{_MONTH}{_BY}{_DAY})(?:{_BY}{_YEAR}|[./]\d\d))"
)
_HOURS = r"[0-2]?\d\.[0-5]\d ?\p{Pd} ?[0-2]?\d\.[0-5]\d"
# With other digits they would no longer be dates or times. The last is as in "March 15 2024".
_KEPT = rf"(?:{_DATE}(?:\p{{Pd}}{_DATE})?|{_HOURS}|{_DAY} {_YEAR}(?! \d))(?![./-]?\d)"
# Digits in groups, as in "+49 (0)171 234-567", or between letters, as in an IBAN's "3M02".
_NUMBER = rf"\d(?:(?! {_DATE}(?![./-]?\d))(?:[\s\p{{Pd}}\p{{Cf}}./()_]{{0,3}}|[a-z]{{1,4}})\d)*"
# Wider than a valid address, because one with a typing error is as personal.
_ADDRESS = r"[\p{Latin}\p{Cyrillic}\p{Greek}\p{M}\d_.+%'-]"
_EMAIL = rf"(?<!{_ADDRESS}){_ADDRESS}++@{_ADDRESS}+"
_PERSONAL = regex.compile(rf"(?P<email>{_EMAIL})|{_KEPT}|(?P<number>{_NUMBER})", regex.IGNORECASE)
_TOP_LEVEL = regex.compile(r"\.\p{L}{2,3}\W*$")


@dataclass(frozen=True)
class Masker:
    """Each character is replaced by one of its kind, so entities keep their offsets and shape.

    One masker always gives the same replacement for the same value. Its key is random and is not
    stored, so nobody can find a value again by trying out candidates.
    """

    key: bytes = field(default_factory=secrets.token_bytes, repr=False)

    def text(self, text: str, sender: str = "") -> str:
        """The text without personal values. A sender id that is a plain word stays in it."""
        if len(sender) >= MIN_ID_LENGTH and not sender.isalpha():
            text = text.replace(sender, self.sender(sender))
        return _PERSONAL.sub(self._replacement, text)

    def sender(self, sender: str) -> str:
        return self._scrambled(sender, str.isalnum)

    def _replacement(self, match: regex.Match[str]) -> str:
        if match["email"]:
            address = _TOP_LEVEL.sub("", match[0])
            return self._scrambled(address, str.isalnum) + match[0].removeprefix(address)
        digits = [i for i, character in enumerate(match[0]) if character.isdecimal()]
        if not match["number"] or len(digits) < MIN_DIGITS:
            return match[0]
        # The first digits tell the kind of number, such as a country's or a card issuer's.
        start = digits[2 if len(digits) >= 10 else 1]
        return match[0][:start] + self._scrambled(match[0][start:], str.isdecimal)

    def _scrambled(self, value: str, is_secret: Callable[[str], bool]) -> str:
        secret = "".join(filter(is_secret, value)).lower()  # However it is grouped or capitalised.
        rng = Random(hmac.digest(self.key, secret.encode(), "sha256"))
        return "".join(_similar(c, rng) if is_secret(c) else c for c in value)


def _similar(character: str, rng: Random) -> str:
    if character.isdecimal():  # Every script has its ten digits in a row.
        return chr(ord(character) - unicodedata.decimal(character) + rng.randrange(10))
    letter = rng.choice(string.ascii_lowercase)
    return letter.upper() if character.isupper() else letter
