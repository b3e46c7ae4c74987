from collections import Counter, defaultdict

import pytest
import regex

from rasa_slu_plugins.languages import FOLDER, load
from rasa_slu_plugins.values.grammar import without_diacritics

CODES = sorted(path.stem for path in FOLDER.glob("??.yml"))
LEAST_REPLIES = {"affirm": 90, "deny": 90, "non_answer": 70, "human": 25} | dict.fromkeys(
    ["thanks", "greeting", "goodbye", "cancel", "good_mood", "bad_mood"], 35
)
ANSWER_KINDS = "any number amount date time duration name place email phone code ordinal"


def as_typed(text):
    """Without what a hasty user leaves out. Signs stay, or a reply such as "?" would be empty."""
    words = regex.sub(r"[ ,.'?!¿，。？-]", "", without_diacritics(text))
    return words if words.isalpha() else text


def test_the_languages_with_a_file():
    assert CODES == ["de", "en", "es", "fr", "it", "pt", "zh"]


@pytest.mark.parametrize("code", CODES)
def test_a_file_is_labelled_and_complete(code):
    language = load(code)
    assert (FOLDER / f"{code}.yml").read_text("utf-8").startswith("# Model-labelled.")
    assert [key for key, value in language if not value] == ["place_links"] * (code == "zh")
    assert set(language.answers) == set(ANSWER_KINDS.split())
    assert set(language.replies) == set(LEAST_REPLIES)
    assert not [act for act, least in LEAST_REPLIES.items() if len(language.replies[act]) < least]


@pytest.mark.parametrize("code", CODES)
def test_templates_have_their_placeholders(code):
    language = load(code)
    answers = [template for templates in language.answers.values() for template in templates]
    for template in answers + language.negated_commands + language.follow_ups:
        assert template.format("§").count("§") == 1, template
    for template in language.corrections:
        filled = template.format(new="§", old="¶")
        assert filled.count("§") == filled.count("¶") == 1, template


@pytest.mark.parametrize("code", CODES)
def test_no_reply_is_under_two_acts_however_it_is_typed(code):
    language = load(code)
    replies = [
        *language.replies.items(),
        ("affirm", language.yes_words),
        ("deny", language.no_words),
    ]
    acts = defaultdict(set)
    for act, texts in replies:
        for text in texts:
            for spelling in [text, *language.chat_spelling.get(text, [])]:
                acts[as_typed(spelling)].add(act)
    assert {text: found for text, found in acts.items() if len(found) > 1} == {}


@pytest.mark.parametrize("code", CODES)
def test_a_negated_consent_is_not_listed_as_consent(code):
    language = load(code)
    consent = language.replies["affirm"]
    negated = [template.format(text) for template in language.negated_commands for text in consent]
    negated += [
        text.replace(a, b, 1) for a, b in language.negations for text in consent if a in text
    ]
    assert set(map(as_typed, negated)) & set(map(as_typed, consent)) == set()


@pytest.mark.parametrize("code", CODES)
def test_a_chat_spelling_or_a_negated_phrase_has_one_meaning(code):
    language = load(code)
    spellings = Counter(text for texts in language.chat_spelling.values() for text in texts)
    phrases = Counter(phrase for phrase, _ in language.negations)
    assert [text for text, count in [*spellings.items(), *phrases.items()] if count > 1] == []


@pytest.mark.parametrize("code", CODES)
def test_no_consent_has_a_clause_that_refuses(code):
    language = load(code)
    refusals = set(map(as_typed, language.replies["deny"] + language.no_words))
    for text in language.replies["affirm"] + language.yes_words:
        assert refusals.isdisjoint(map(as_typed, regex.split("[,，] ?", text))), text


@pytest.mark.parametrize("tone", ["", *map(chr, range(0x1F3FB, 0x1F400))])
def test_thumbs_of_every_skin_tone_are_replies_in_any_language(tone):
    replies = load("th").replies
    assert f"👍{tone}" in replies["affirm"]
    assert f"👎{tone}" in replies["deny"]


def test_yes_and_no_stay_text():
    assert (load("en").yes_words[0], load("en").no_words[0]) == ("yes", "no")


@pytest.mark.parametrize("code", ["de-AT", "de_CH", "DE"])
def test_a_region_gets_its_language(code):
    assert load(code) == load("de")


@pytest.mark.parametrize("code", ["tr", "", "../en"])
def test_another_language_gets_what_is_common(code):
    assert "👎" in load(code).replies["deny"]
    assert not load(code).answers
