"""The review page, in a real browser."""

from contextlib import ExitStack

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from rasa_slu_plugins.data.turns import FALLBACK_INTENT, BotTurn, UserTurn
from tests.browser import find, texts
from tests.helpers import user
from tests.reviews import asks, log, review_of, saved, served

MARKUP = '</script><script>document.title = "run"</script><img src=x>'


@pytest.fixture
def servers(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def show(browser, servers):
    def show(logs, *predicted):
        browser.get(servers.enter_context(served(review_of(logs, *predicted))))
        settle(browser)

    yield show
    # A script's error is logged, and so is any request that the page's policy refuses.
    assert browser.get_log("browser") == []


def settle(browser):
    WebDriverWait(browser, 20, 0.02).until(lambda _: texts(browser, "body[aria-busy=false]"))


def press(browser, *keys, shift=False):
    actions = ActionChains(browser)
    if shift:
        actions.key_down(Keys.SHIFT)
    actions.send_keys(*keys).key_up(Keys.SHIFT).perform()
    settle(browser)


def click(browser, selector, text=""):
    next(e for e in browser.find_elements("css selector", selector) if text in e.text).click()
    settle(browser)


def drag(browser, first, last):
    """Over the text of a message, from the middle of one character to that of another."""
    script = """
        const text = document.querySelector(".message p").firstChild, range = new Range();
        range.setStart(text, text.data.indexOf(arguments[0]));
        range.setEnd(text, text.data.indexOf(arguments[0]) + 1);
        const { x, y, width, height } = range.getBoundingClientRect();
        return [x + width / 2, y + height / 2].map(Math.round);"""
    start, end = (browser.execute_script(script, character) for character in (first, last))
    actions = ActionChains(browser, duration=10)
    actions.w3c_actions.pointer_action.move_to_location(*start).pointer_down()
    actions.w3c_actions.pointer_action.move_to_location(*end).pointer_up()
    actions.perform()


def test_the_keyboard_accepts_corrects_skips_and_undoes(browser, show):
    said = ["alpha", "to New York today", "gamma"]
    predicted = [user("alpha", "greet"), user("to New York [today](date)", "inform")]
    show([log(text) for text in said], (predicted[0], 0.5), (predicted[1], 0.9))
    press(browser, Keys.ENTER)
    assert saved() == predicted[:1]

    press(browser, Keys.RIGHT, Keys.RIGHT)
    press(browser, Keys.RIGHT, shift=True)
    assert texts(browser, "#picker h2") == ["What is “New York”?"]
    press(browser, "2", Keys.LEFT, Keys.DELETE, "/", "pla", Keys.ENTER, Keys.ENTER)
    assert saved()[1:] == [user("to [New York](city.destination) today", "plan")]

    press(browser, "s")
    assert texts(browser, "#progress span") == ["3 of 3 messages"]
    assert find(browser, "#finished").is_displayed()
    assert "2 saved in conversations/reviewed-" in find(browser, "#saved").text
    for text in reversed(said):
        press(browser, "u")
        assert texts(browser, ".message p") == [text]
    assert saved() == []


def test_the_mouse_marks_whole_words_after_an_emoji_and_in_chinese(browser, show):
    show(
        [log("🙂 to New York, ok"), log("我要去北京吧")], (user("🙂 to New York, ok", "plan"), 0.5)
    )
    drag(browser, "r", "e")
    click(browser, "#options button", "date")
    click(browser, "mark")
    click(browser, "#options button", "city")
    click(browser, "#options button", "weather")
    click(browser, "#accept")
    drag(browser, "北", "吧")
    start = texts(browser, "mark")[0]
    assert "京" in start
    click(browser, "#options button", "city")
    click(browser, "#accept")
    first, second = saved()
    assert first == user("🙂 to [New York](city), ok", "weather")
    assert [second.value(entity) for entity in second.entities] == [start]
    click(browser, "#undo")
    click(browser, "#skip")
    assert saved() == [first]


def test_a_group_is_labelled_once_and_an_unticked_message_comes_back(browser, show):
    said = [f"that would be lovely{end}" for end in ("", " sir", " yes", " now")]
    show([log(asks("city"), text) for text in (*said, said[0])], (user(said[0], "inform"), 0.5))
    shown = texts(browser, ".message p")
    assert ({*shown}, texts(browser, ".message > span")) == ({*said}, ["×2"])
    press(browser, Keys.DOWN, Keys.SPACE)
    click(browser, ".message:last-child input")
    press(browser, Keys.ENTER)
    assert saved() == [user(shown[0], "inform"), user(shown[2], "inform")]
    assert texts(browser, ".message p")[0] in (shown[1], shown[3])

    press(browser, "u")
    press(browser, Keys.RIGHT, "1")
    assert texts(browser, ".unticked p") == shown[1:]


def test_a_cluster_becomes_a_new_intent(browser, show):
    said = [f"refund my ticket {end}" for end in "abcdefgh"]
    show([log(text) for text in said], *((user(text, FALLBACK_INTENT), 0.9) for text in said))
    press(browser, "c")
    assert texts(browser, "#clusters b") == ["8"]
    press(browser, "/", "ask refund", Keys.ENTER, Keys.ENTER)
    press(browser, Keys.ENTER)
    assert {*saved()} == {user(text, "ask_refund") for text in said}
    assert "Add to the domain: ask_refund." in find(browser, "#saved").text


def test_markup_stays_text_and_the_page_asks_nobody_else(browser, show):
    turns = ["<b>hi</b>", BotTurn(text=MARKUP), MARKUP, BotTurn(text=MARKUP)]
    show([log(*turns)], (UserTurn(MARKUP, "<i>"), 0.5))
    assert texts(browser, "#conversation bdi, .message p") == ["<b>hi</b>", *[MARKUP] * 3]
    assert texts(browser, "#options b")[0] == "<i>"
    assert texts(browser, "main img, main script, main i, #conversation b") == []
    script = "return performance.getEntriesByType('resource').map(entry => entry.name)"
    assert all(name.startswith(browser.current_url) for name in browser.execute_script(script))


def test_the_page_says_when_a_decision_is_not_saved(browser, show, servers):
    show([log("one")])
    servers.close()
    press(browser, Keys.ENTER)
    assert "The review has stopped" in find(browser, "#error").text
    assert texts(browser, ".message p") == ["one"]
    assert "ERR_CONNECTION_REFUSED" in browser.get_log("browser")[0]["message"]
