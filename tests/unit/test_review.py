"""What `rasa-slu review` shows first, what it saves, and whom its server answers."""

from dataclasses import replace
from pathlib import Path
from random import Random
from urllib.parse import urlsplit

import pytest
import requests

from rasa_slu_plugins import languages
from rasa_slu_plugins.components.conversation_files import read_with_provenance
from rasa_slu_plugins.data.turns import FALLBACK_INTENT, BotTurn, Entity, Label, UserTurn
from rasa_slu_plugins.errors import ConfigError, DataError, SluError
from rasa_slu_plugins.tools.review.logs import Log
from rasa_slu_plugins.tools.review.model import Prediction
from rasa_slu_plugins.tools.review.server import Server
from rasa_slu_plugins.tools.review.session import Decision
from rasa_slu_plugins.tools.review.signs import Sign, SignFinder
from rasa_slu_plugins.tools.story_writer import Labelled
from tests.full_disk import room_for
from tests.helpers import user
from tests.reviews import OUT, asks, log, review_of, saved, served

DONE, MORE = BotTurn(("utter_done",), "Booked for Oslo."), BotTurn(("utter_more",), "Any more?")
PIECES = [*"[](){}\"':#-|/\\ \n\t\0\u2028", "[a](b)", "null", "yes", "北京", "🙂", "\ud83d", "שלום"]


@pytest.fixture(autouse=True)
def _in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def texts(candidates):
    return [candidate.prediction.turn.text for candidate in candidates]


def label(review, intent):
    """The next message alone. With no intent it is skipped."""
    first = review.group()[0]
    review.decide(Decision({first: intent and replace(first.prediction.turn, intent=intent)}))
    return first.prediction.turn.text


@pytest.mark.parametrize(
    ("turns", "signs"),
    [
        ([asks("city"), "Oslo", asks("city"), "Rome"], [Sign.REPEATED_QUESTION]),
        ([asks("city"), "Oslo", asks("date"), "today"], []),
        ([DONE, "another one", DONE], []),
        ([asks("city"), "Oslo", asks("date")], [Sign.ABANDONED_FORM]),
        (["book me a room", DONE, "please book a room"], [Sign.REPHRASING]),
        ([MORE, "yes", asks("city"), "yes"], []),
        (["a room", DONE, "No, I wanted a taxi"], [Sign.CORRECTION]),
        (["a room", DONE, "I said Rome, not Oslo"], [Sign.CORRECTION]),
        (["a room", DONE, "that is not a problem"], []),
        (["a room", MORE, "no thanks, goodbye"], []),
    ],
)
def test_a_conversation_shows_signs_of_trouble(turns, signs):
    first, following, *_ = *log(*turns).messages(), None
    assert list(SignFinder(languages.load("en"))(first, following)) == signs


def test_a_language_without_a_file_has_the_other_signs():
    first, second = log("sawubona mngane wami", DONE, "sawubona mngane wami omuhle").messages()
    assert list(SignFinder(languages.load("zu"))(first, second)) == [Sign.REPHRASING]


def test_doubt_comes_first_then_confident_messages_with_trouble():
    logs = [log("plain"), log(asks("city"), "trouble", asks("city")), log("doubtful")]
    review = review_of(logs, (user("doubtful", "plan"), 0.3), examples=[])
    assert texts(review.ranking.order) == ["doubtful", "trouble", "plain"]


def test_a_common_doubt_comes_before_a_rare_one_but_is_not_asked_twice_in_a_row():
    common = ["cancel the booking", "cancel the booking now"]
    logs = [log("xylophone quiz"), log(MORE, common[0]), log(DONE, common[1])]
    predicted = [(user(text, "plan"), 0.5) for text in ("xylophone quiz", *common)]
    assert texts(review_of(logs, *predicted).ranking.order)[1] == "xylophone quiz"


def test_a_confident_message_that_its_nearest_examples_contradict_is_found():
    examples = [user(f"weather {day}", "weather") for day in ("today", "now", "here")]
    examples += [user(f"make it {day}", "inform") for day in ("Sunday", "Monday", "Friday")]
    ranking = review_of([log("make it Tuesday"), log("weather there")], examples=examples).ranking
    assert texts(ranking.order) == ["weather there", "make it Tuesday"]
    assert [ranking.signs(each) for each in ranking.order] == [[Sign.UNLIKE_EXAMPLES], []]
    assert ranking.nearest(ranking.order[0]).text == "weather here"


def test_like_messages_are_grouped_only_in_like_contexts():
    first = "that would be lovely"
    logs = [log(MORE, text) for text in (first, "That would be LOVELY!", f"{first} yes", "zebra")]
    logs += [log(DONE, first), log(MORE, f"{first} no")]
    review = review_of(logs, (user(first, "plan"), 0.4), (user(f"{first} yes", "plan"), 0.9))
    (lead,) = [each for each in review.ranking.order if each.count == 2]
    assert texts([lead, *review.ranking.like(lead)]) == [first, f"{first} yes"]


def test_messages_that_fit_no_intent_are_clustered_by_subject():
    refunds = ["refund my ticket", "refund a ticket", "ticket refund now", "a ticket refund"]
    pizzas = ["order pizza", "order a pizza", "pizza order"]
    unfit = [*pizzas, *refunds, "quixotic"]
    logs = [log(text) for text in (*unfit, "refund the ticket")]
    review = review_of(logs, *((user(text, FALLBACK_INTENT), 0.9) for text in unfit))
    assert [{*texts(each)} for each in review.ranking.clusters] == [{*refunds}, {*pizzas}]


def test_a_prediction_gives_what_no_intent_takes_to_the_fallback():
    ranking = [{"name": FALLBACK_INTENT, "confidence": 0.4}, {"name": "plan", "confidence": 0.25}]
    entity = {
        "entity": "city",
        "start": 0,
        "end": 4,
        "confidence_entity": 1,
        "confidence_role": 0.5,
    }
    parse = {"intent": ranking[0], "intent_ranking": ranking, "entities": [entity, entity]}
    turn, ranked = user("[Oslo](city)", FALLBACK_INTENT), [(FALLBACK_INTENT, 0.75), ("plan", 0.25)]
    assert Prediction.of("Oslo", parse) == Prediction(turn, ranked, 0.5, fell_back=True)


def test_only_the_reviewed_message_is_learned_and_it_keeps_its_context():
    logs = [log("to Oslo", asks("date"), "whenever", DONE, "bye")]
    review = review_of(logs, (user("to [Oslo](city)", "plan"), 1), (user("whenever", "plan"), 0.1))
    label(review, "inform")
    (dialogue,), model_labelled = read_with_provenance([OUT])
    ((message, (exchange,)),) = dialogue.messages(max_history=10)
    assert (message, model_labelled) == (user("whenever", "inform"), [])
    assert exchange == (UserTurn("", "plan", (Entity(0, 0, Label("city")),)), asks("date"))


def test_any_text_is_saved_as_it_was_shown():
    rng = Random(0)
    said = [f"{n}x" + "".join(rng.choices(PIECES, k=6)) for n in range(40)]
    review = review_of([log(BotTurn(text=text), text) for text in said])
    shown = [label(review, "plan") for _ in range(len(review.pending))]
    assert {*shown} == {text.replace("\ud83d", "?") for text in said}
    assert saved() == [UserTurn(text, "plan") for text in shown]
    assert not review_of([log(BotTurn(text=text), text) for text in said]).pending


def test_a_restart_goes_on_where_any_decisions_and_undos_ended():
    rng, logs = Random(1), [log(f"message {n}") for n in range(40)]
    expected = []
    for _ in range(4):
        review, own = review_of(logs), []
        assert review.progress().decided == len(expected)
        assert not {*texts(review.pending.values())} & {text for text, _ in expected}
        for _ in range(10):
            if own and rng.random() < 0.4:
                review.undo()
                assert texts(review.group())[0] == own.pop()[0]
            else:
                intent = rng.choice(["plan", "greet", None])
                own.append((label(review, intent), intent))
            assert {*saved()} == {UserTurn(*pair) for pair in expected + own if pair[1]}
        expected += own
    assert len(expected) > 10


def test_a_deleted_story_stays_away_and_a_colleagues_file_counts():
    logs = [log(asks("phone"), "call 0171 2345678"), log(asks("phone"), "call 0160 7654321")]
    label(review_of(logs), "inform")
    record = Path(".rasa-slu/decided.txt").rename("elsewhere")
    assert not review_of(logs).pending
    record.rename(".rasa-slu/decided.txt")
    next(OUT.iterdir()).unlink()
    assert not review_of(logs).pending


def test_a_file_that_is_edited_meanwhile_is_left_alone():
    review = review_of([log("one"), log("two")])
    first, file = label(review, "plan"), review.files.file
    file.write_text(file.read_text().replace("plan", "greet"))
    with pytest.raises(DataError, match="nothing to undo"):
        review.undo()
    second = label(review, "weather")
    assert {*saved()} == {user(first, "greet"), user(second, "weather")}


def test_a_full_disk_loses_nothing():
    review = review_of([log("one"), log("two")])
    first = label(review, "plan")
    with room_for(100), pytest.raises(SluError, match="Nothing was changed"):
        label(review, "greet")
    assert saved() == [user(first, "plan")]
    assert [label(review, "greet")] == [*{"one", "two"} - {first}]


def test_personal_values_reach_neither_the_page_nor_the_files():
    secrets = ["4111 1111 1111 1111", "ann.lee@example.com", "user-4711"]
    text = " and ".join(secrets)
    review = review_of([log(text, BotTurn(text=text), f"yes, {text}", sender="user-4711")])
    with served(review) as url:
        pages = []
        while review.pending:
            pages.append(requests.post(f"{url}show", json={}, timeout=9).text)
            label(review, "inform")
    written = [path for path in Path().rglob("*") if path.is_file()]
    contents = "".join([*pages, *(file.read_text() for file in written)])
    assert [secret for secret in secrets if secret in contents] == []
    assert sorted(len(message.text) for message in saved()) == [len(text), len(text) + 5]
    assert {path.stat().st_mode & 0o777 for path in Path().rglob("*")} == {0o600, 0o700}


def test_a_conversations_name_is_no_sender_id_if_it_is_only_words():
    assert texts(review_of([log("book a hotel", sender="book a hotel")]).group()) == [
        "book a hotel"
    ]


def test_of_a_large_log_the_model_reads_only_what_the_log_points_to():
    def session(number, confidence):
        turns = [Labelled(user("hi", "greet"), 1), MORE]
        name = "".join(chr(ord("a") + int(digit)) for digit in str(number))
        return Log.from_session("", [*turns, Labelled(user(name, "plan"), confidence)])

    logs = [*(session(number, 0.99) for number in range(5000)), session(9999, 0.2)]
    read = []
    review = review_of(logs, max_messages=50, read=read)
    assert (len(read), review.progress().messages) == (50, 10_002)
    counts = {each.prediction.turn.text: each.count for each in review.pending.values()}
    assert (counts["hi"], counts["jjjj"]) == (5001, 1)


def test_the_server_answers_only_its_own_page():
    with served(review_of([log("secret")])) as url:
        origin, host = url.rsplit("/", 2)[0], urlsplit(url).netloc

        def status(address=url, **headers):
            named = {name.replace("_", "-"): value for name, value in headers.items()}
            got = requests.get(address, headers=named, timeout=9)
            posted = requests.post(f"{address}show", json={}, headers=named, timeout=9)
            assert got.status_code == posted.status_code
            return got.status_code

        assert host.startswith("127.0.0.1:")
        assert status() == status(Origin=origin, Sec_Fetch_Site="same-origin") == 200
        assert status(Host="localhost:9", Origin="http://localhost:9") == 200
        assert status(f"{origin}/") == status(f"{origin}/guess/") == 403
        assert status(Origin="http://127.0.0.1:9") == status(Origin="null") == 403
        assert status(Host="example.test", Origin="http://example.test") == 403
        assert status(Sec_Fetch_Site="cross-site") == status(Sec_Fetch_Site="same-site") == 403
        with pytest.raises(ConfigError, match="cannot be used"):
            Server(urlsplit(url).port)


def test_a_faulty_request_changes_nothing():
    review = review_of([log("one")])
    (key,) = review.pending
    good = {"intent": "faq/name", "messages": {key: [{"text": "one"}]}}
    faults = [
        *({"intent": name} for name in ("", " plan", "faq/", "a/b/c", "a\nb", "\ud83d", 4)),
        *({"messages": {key: parts}} for parts in ([], [{"text": "two"}], "one")),
        {"messages": {key: [{"text": "one", "label": ["", None, None]}]}},
        {"messages": {"other": [{"text": "one"}]}},
        {"cluster": 0},
    ]
    with served(review) as url:
        for body in [*(good | fault for fault in faults), []]:
            assert requests.post(f"{url}decide", json=body, timeout=9).status_code == 400, body
        assert requests.post(f"{url}decide", "{", timeout=9).status_code == 400
        assert saved() == []
        statuses = [requests.post(f"{url}decide", json=good, timeout=9).status_code for _ in "12"]
    assert (statuses, saved()) == ([200, 400], [user("one").with_intent("faq/name")])
