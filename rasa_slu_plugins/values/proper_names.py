"""New names of people and places, and e-mail addresses."""

import re
from random import Random

from rasa_slu_plugins.languages import load
from rasa_slu_plugins.values.grammar import without_diacritics
from rasa_slu_plugins.values.lexicon import international_words, own_words

FAMILY_NAME_FIRST = {"zh", "ja", "ko"}
PARTICLES = ["van ", "van der ", "von ", "de ", "de la ", "da ", "di ", "al-", "O'", "D'", "Mc"]
MOST_NAME_WORDS = 3
LINKED_PLACE = 0.12  # Such as "Henley on Thames", which the word lists hardly have.
MAILBOXES = ["{first}", "{first}{n}", "{last}{n}", "{first}+{tag}", "{tag}"]
MAILBOXES += ["{first}.{last}", "{first}{last}", "{first}_{last}", "{first}-{last}"]
MAILBOXES += ["{first[0]}.{last}", "{first[0]}{last}", "{first}.{last}{n}", "{first}.{last}+{tag}"]
TAGS = ["info", "shop", "work", "office", "home", "news", "contact"]
SUBDOMAINS = ["", "", "", "mail.", "web.", "uni.", "my-company.", "post.eu.", "{last}."]
DOMAINS = ["example.com", "example.com", "example.org", "example.net"]


class ProperNames:
    def __init__(self, code: str) -> None:
        self._own = own_words(code)
        self._place_links = load(code).place_links
        self._family_name_first = code in FAMILY_NAME_FIRST

    def name(self, rng: Random) -> str:
        first, last = self.first_name(rng), self.last_name(rng)
        if self._family_name_first and not _is_latin(first):
            return last + first
        names = [f"{first} {last}", first, last, f"{first} {self.first_name(rng)} {last}"]
        [name] = rng.choices(names, weights=[57, 27, 8, 8])
        return name if len(name.split()) <= MOST_NAME_WORDS else first

    def first_name(self, rng: Random) -> str:
        name = self._word("first_name", rng)
        if _is_latin(name) and name.isalpha() and rng.random() < 0.05:
            return f"{name}-{self._word('first_name', rng).split()[0]}"
        return name

    def last_name(self, rng: Random) -> str:
        name = self._word("last_name", rng)
        if _is_latin(name) and name.isalpha() and rng.random() < 0.12:
            other = self._word("last_name", rng).split()[-1]
            return rng.choice([rng.choice(PARTICLES) + name, f"{name}-{other}"])
        return name

    def place(self, rng: Random) -> str:
        name = self._word("place", rng)
        if self._place_links and rng.random() < LINKED_PLACE:
            link, other = rng.choice(self._place_links), self._word("place", rng)
            return f"{name.split()[-1]} {link} {other.split()[-1]}"
        return name

    def _word(self, kind: str, rng: Random) -> str:
        foreign = rng.choice(international_words()[kind])
        own = rng.choice(self._own[kind] or [foreign])
        # A bot in another script seldom sees Latin names.
        return foreign if rng.random() < (0.3 if _is_latin(own) else 0.03) else own


def email(rng: Random) -> str:
    def ascii_name(kind: str) -> str:
        name = rng.choice(international_words()[kind])
        return re.sub("[^a-z]", "", without_diacritics(name)) or "user"

    template = f"{rng.choice(MAILBOXES)}@{rng.choice(SUBDOMAINS)}{rng.choice(DOMAINS)}"
    first, last = ascii_name("first_name"), ascii_name("last_name")
    return template.format(first=first, last=last, n=rng.randrange(1, 100), tag=rng.choice(TAGS))


def _is_latin(word: str) -> bool:
    return word[0] < "\N{LATIN SMALL LETTER TURNED A}"  # The first character after Latin's blocks.
