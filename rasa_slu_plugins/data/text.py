"""The forms in which texts are compared."""

import unicodedata

import regex

# Scripts that put no spaces between words.
UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"

COMMA_MARKS = ",，、،"
COMMAS = regex.compile(rf"(?<!\d)[{COMMA_MARKS}]|[{COMMA_MARKS}](?!\d)")  # Not the one in 1,000.

_UNSPACED_CHARACTER = regex.compile(f"[{UNSPACED}]")
# Skin tones, variation selectors, joiners, soft hyphens and Arabic's lengthening stroke.
_DECORATION = regex.compile(r"[\U0001F3FB-\U0001F3FF\uFE00-\uFE0F\u200B-\u200F\u00AD\u0640]")
_PIECE = regex.compile(
    rf"""(?=\p{{L}})[{UNSPACED}]\p{{M}}*
    | (?:(?![{UNSPACED}])\p{{L}}\p{{M}}*)+
    | (?:(?<![\p{{L}}\p{{N}}])-)?\p{{N}}+(?:[.,]\p{{N}}+)*
    | [\p{{S}}\#%&@]""",
    regex.VERBOSE,
)


def folded(text: str) -> str:
    """A form of the text that ignores case, and how its accents and widths are encoded."""
    return unicodedata.normalize("NFKC", text).casefold()


def undecorated(text: str) -> str:
    return _DECORATION.sub("", text)


def normal_form(text: str) -> str:
    """The text's words, numbers and symbols, with one space between each two.

    It ignores case, punctuation and skin tones. It keeps all that changes the meaning: vowel and
    tone marks, signs, symbols, emoji, and where one word ends and the next begins.
    """
    return " ".join(_PIECE.findall(folded(undecorated(text))))


def is_unspaced(text: str) -> bool:
    return bool(_UNSPACED_CHARACTER.search(text))
