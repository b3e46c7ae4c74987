"""The report, in a real browser."""

from dataclasses import replace
from random import Random

import pytest

from rasa_slu_plugins.data.turns import BotTurn, Dialogue
from rasa_slu_plugins.evaluation.report import Evaluation
from rasa_slu_plugins.evaluation.scores import Outcome
from tests.browser import find, texts
from tests.helpers import user
from tests.programs import lacking

MARKUP = '</script><script>document.title = "run"</script><img src=x>'


@pytest.fixture
def show(browser, tmp_path):
    def show(dialogues, with_history, without_history, **cautions):
        """The last two map a text to the intent that is predicted in place of the true one."""
        turns = [turn for dialogue in dialogues for turn, _ in dialogue.messages(1)]
        outcomes = [
            [Outcome(t, replace(t, intent=wrong.get(t.text, t.intent)), 0.9) for t in turns]
            for wrong in (with_history, without_history)
        ]
        page = tmp_path / "report.html"
        page.write_text(
            Evaluation(MARKUP, dialogues, *outcomes, **cautions).html(), encoding="utf-8"
        )
        browser.get(page.as_uri())

    yield show
    # A script's error is logged, and so is any request, which the page's policy refuses.
    assert browser.get_log("browser") == []


def test_markup_and_chinese_are_shown_as_text(browser, show):
    turns = (BotTurn(text=MARKUP), user("我要去[北京](城市)", "订票"), user(MARKUP, MARKUP))
    show([Dialogue(MARKUP, turns)], {"我要去北京": "天气", MARKUP: "<b>"}, {})
    assert texts(browser, ".current") == ["我要去北京", MARKUP]
    assert texts(browser, "dd")[:2] == ["订票 [北京](城市)", "天气 0.90 [北京](城市)"]
    assert MARKUP in texts(browser, "#confusions th")
    assert browser.title == f"NLU report: {MARKUP}"
    assert texts(browser, "img, [src], link") == []
    # Without a font for them, all characters would be the same box.
    is_drawn = browser.execute_script("""
        const drawn = (character) => {
          const canvas = document.createElement("canvas"), pen = canvas.getContext("2d");
          pen.font = getComputedStyle(document.body).font;
          pen.fillText(character, 20, 20);
          return canvas.toDataURL();
        };
        return drawn("北") !== drawn("京");""")
    if not is_drawn:
        lacking("a Chinese font", "fonts-wqy-microhei")


def test_each_message_is_in_its_conversation_and_under_what_history_did_to_it(browser, show):
    said = ["one", "fixed", "three", "broken", "wrong"]
    turns = (user("", "start"), *(t for s in said for t in (BotTurn(("ask",)), user(s, "a"))))
    show([Dialogue("talk", turns)], {"broken": "b", "wrong": "c"}, {"fixed": "b", "wrong": "c"})
    assert texts(browser, "#controls output") == ["2", "1", "1"]
    assert texts(browser, "#scores tr")[1].split("\t") == ["Intent accuracy", "60.0", "60.0"]
    for kind in ("fixed", "broken"):
        find(browser, f"[value={kind}]").click()
        assert texts(browser, ".current") == [kind]
    assert texts(browser, ".turns div") == ["ask", "three", "ask", "broken"]
    find(browser, "article button").click()
    assert texts(browser, ".user") == ["/start", *said]
    find(browser, "#confusions [title='a → c']").click()
    assert texts(browser, ".current") == ["wrong"]


def test_a_wrong_message_has_its_nearest_examples_as_text(browser, show):
    example = {"text": MARKUP, "intent": "b", "place": "data/nlu.yml, line 7", "similarity": 0.9}
    turns = (user("wrong", "a"), user("fixed", "a"))
    nearest = {"wrong": [example], "fixed": [example]}
    show([Dialogue("talk", turns)], {"wrong": "b"}, {"fixed": "b"}, nearest=nearest)
    assert texts(browser, "li") == [f"{MARKUP} b\ndata/nlu.yml, line 7 (similarity 0.90)"]
    find(browser, "[value=fixed]").click()
    assert (texts(browser, ".current"), texts(browser, "li")) == (["fixed"], [])


def test_five_thousand_turns_of_two_hundred_intents_make_a_small_page(browser, show):
    rng = Random(0)
    turns = [user(f"message {n}.", f"intent_{rng.randrange(200)}") for n in range(5000)]
    dialogues = [Dialogue(str(n), tuple(turns[n : n + 500])) for n in range(0, 5000, 500)]
    show(dialogues, {turn.text: "other" for turn in turns[::2]}, {})
    assert texts(browser, "#controls output") == ["2500", "0", "2500"]
    assert len(texts(browser, "body *")) < 5000
    find(browser, "#more").click()
    assert len(texts(browser, "article")) == 55
    find(browser, "#search").send_keys("Message 4998.")
    assert texts(browser, ".current") == ["message 4998."]


def test_conversations_without_intents_or_errors_have_a_report(browser, show):
    show([Dialogue("talk", (user("[Oslo](city)"),))], {}, {})
    assert texts(browser, "h2") == ["Scores", "Messages in their conversations", "Entities"]
    assert texts(browser, ".warning") == []


def test_scores_that_flatter_are_marked_at_the_top(browser, show):
    show([Dialogue("talk", (user("hi", "greet"),))], {}, {}, model_labelled=1, remote_nlu=True)
    labels, remote = texts(browser, "header .warning")
    assert "1 of the conversations are marked as model-labelled" in labels
    assert "sends no history" in remote
