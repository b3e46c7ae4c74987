from collections import Counter

import pytest

from rasa_slu_plugins.languages import FOLDER, load

CODES = sorted(path.stem for path in FOLDER.glob("??.yml"))
LEAST_REPLIES = {"affirm": 90, "deny": 90, "non_answer": 70, "human": 25} | dict.fromkeys(
    ["thanks", "greeting", "goodbye", "cancel", "good_mood", "bad_mood"], 35
)
ANSWER_KINDS = "any number amount date time duration name place email phone code ordinal"


@pytest.mark.parametrize("code", CODES)
def test_a_file_is_labelled_and_complete(code):
    language = load(code)
    assert (FOLDER / f"{code}.yml").read_text("utf-8").startswith("# Model-labelled.")
    assert all(value for name, value in language if not name.startswith(("value", "kind")))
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
def test_no_text_is_under_two_acts(code):
    counts = Counter(text for texts in load(code).replies.values() for text in texts)
    assert [text for text, count in counts.items() if count > 1] == []


def test_yes_and_no_stay_text():
    assert (load("en").yes_words[0], load("en").no_words[0]) == ("yes", "no")


@pytest.mark.parametrize("code", ["de-AT", "de_CH", "DE"])
def test_a_region_gets_its_language(code):
    assert load(code) == load("de")


@pytest.mark.parametrize("code", ["tr", "", "../en"])
def test_another_language_gets_what_is_common(code):
    assert "👎" in load(code).replies["deny"]
    assert not load(code).answers
