"""What users type to an ordinary bot: values, corrections, replies and junk, on two seeds."""

import asyncio
import json
import re

import pytest
from rasa.shared.core.events import UserUttered

from tests.rasa_bots.bots import TOKENIZER, by_default, train, write_bot

INTENTS = {
    "pay": [
        "I sent [€](currency)[15](amount)",
        "transfer [$](currency)[20](amount) please",
        "pay [£](currency)[7](amount) now",
        "I paid [$](currency)[120](amount) yesterday",
    ],
    "calculate": [
        "[3](operand) [+](operator) [4](operand)",
        "what is [8](operand) [-](operator) [5](operand)",
        "[12](operand) [+](operator) [30](operand)",
        "work out [6](operand) [*](operator) [7](operand)",
    ],
    "learn": [
        *(f"teach me [{skill}](skill)" for skill in ("C++", "Python", "C#")),
        "I need a class in [Java](skill)",
        "is there a course about [Rust](skill)",
    ],
    "balance": [
        f"{verb} my [{account}](account) {noun}"
        for verb, noun in [("show", "account"), ("check", "balance"), ("what is in", "account")]
        for account in ("savings", "checking")
    ],
    "lost_card": ["I lost my card", "my card was stolen", "block my card"],
    "opening_hours": [
        f"{start} {end}"
        for start in ("are you open", "when do you close", "what are your hours", "can I come in")
        for end in ("today", "on holidays", "in summer", "at weekends", "at night")
    ]
    * 3,
    "book": ["book a table", "I'd like a reservation", "reserve a table for dinner"],
    "complain": ["I want to complain", "file a complaint", "I have a complaint"],
    "delivery": ["what delivery options are there", "how can you deliver it", "shipping options"],
    "track": [
        "where is order [AB123](order)",
        "track my order [XY987](order)",
        "status of [QQ555](order)",
    ],
    "inform": [
        *(f"[{name}](name)" for name in ("Anna Weber", "Tom", "Priya Shah")),
        "my name is [John Smith](name)",
        *(f"[{food}](cuisine)" for food in ("Italian", "Korean", "Thai")),
        "[Mexican](cuisine) food please",
        *(f"[{number}](guests)" for number in ("2", "four")),
        "we are [6](guests)",
        "[ann@example.com](email)",
        "my email is [bob.lee@example.org](email)",
        "write to [kim@mail.example.net](email)",
    ],
    "choose": [
        "the [first](choice) one",
        "[1](choice)",
        "option [3](choice)",
        "the [third](choice)",
        "I take the [last](choice) one",
    ],
    "agree": ["yes", "yes please", "sure", "go ahead"],
    "refuse": ["no", "no thanks", "nope", "not now"],
    "quit": ["stop", "cancel", "never mind", "forget it"],
    "happy": ["I feel good", "I am great", "feeling fine"],
    "unhappy": ["I feel awful", "I am sad", "feeling terrible"],
}
REGEXES = [
    {"regex": "email", "examples": [r"[\w.+-]+@[\w.-]+\w"]},
    {"regex": "order", "examples": [r"[A-Z]{2}\d{3}"]},
]
ASKED = ["name", "cuisine", "guests", "email"]
MAPPINGS = {slot: {"type": "from_entity", "entity": slot} for slot in ASKED}
MAPPINGS["story"] = {
    "type": "from_text",
    "conditions": [{"active_loop": "complaint", "requested_slot": "story"}],
}
REPLIES = {"delivery": "offer", "track": "status", "opening_hours": "hours"}
RESPONSES = ["confirm", *REPLIES.values(), *(f"ask_{slot}" for slot in MAPPINGS)]
DOMAIN = {
    "intents": list(INTENTS),
    "entities": sorted({*re.findall(r"\]\((\w+)\)", repr(INTENTS))}),
    "slots": {
        slot: {"type": "text", "influence_conversation": False, "mappings": [mapping]}
        for slot, mapping in MAPPINGS.items()
    },
    "forms": {"booking": {"required_slots": ASKED}, "complaint": {"required_slots": ["story"]}},
    "responses": {f"utter_{name}": [{"text": name}] for name in RESPONSES},
}
RULES = [
    *(
        {"rule": form, "steps": [{"intent": intent}, {"action": form}, {"active_loop": form}]}
        for intent, form in [("book", "booking"), ("complain", "complaint")]
    ),
    *(
        {"rule": intent, "steps": [{"intent": intent}, {"action": f"utter_{reply}"}]}
        for intent, reply in REPLIES.items()
    ),
    {
        "rule": "confirm",
        "condition": [{"active_loop": "booking"}],
        "steps": [{"action": "booking"}, {"active_loop": None}, {"action": "utter_confirm"}],
    },
]
STORIES = [
    {
        "story": "choose",
        "steps": [{"intent": "delivery"}, {"action": "utter_offer"}, {"intent": "choose"}],
    },
    {
        "story": "confirm",
        "steps": [
            *RULES[0]["steps"],
            {"active_loop": None},
            {"action": "utter_confirm"},
            {"intent": "agree"},
        ],
    },
]


def asking(slot=None):
    """The button that has the form ask for the slot, or for none."""
    return "/book" + json.dumps(dict.fromkeys(ASKED[: ASKED.index(slot) if slot else None], "x"))


@pytest.fixture(scope="module", params=[1, pytest.param(2, marks=pytest.mark.slow)])
def understand(request, tmp_path_factory):
    fallback = {"name": "FallbackClassifier", "threshold": 0.4}
    pipeline = [TOKENIZER, by_default(random_seed=request.param), fallback]
    files = {"domain": DOMAIN, "rules": RULES, "stories": STORIES}
    agent = train(write_bot(tmp_path_factory.mktemp("bot"), INTENTS, pipeline, REGEXES, **files))

    async def converse(texts):
        for text in texts:
            await agent.handle_text(text, sender_id=repr(texts))
        return await agent.tracker_store.retrieve(repr(texts))

    def last_parse(*texts):
        events = asyncio.run(converse([text for text in texts if text])).events
        message = next(event for event in reversed(events) if isinstance(event, UserUttered))
        return message.intent_name, [(each["entity"], each["value"]) for each in message.entities]

    return last_parse


@pytest.mark.parametrize(
    ("before", "text", "found"),
    [
        (None, "sent €90", [("currency", "€"), ("amount", "90")]),
        (None, "9 + 2", [("operand", "9"), ("operator", "+"), ("operand", "2")]),
        (None, "a course on C++", [("skill", "C++")]),
        (None, "show my savigns account", [("account", "savings")]),
        (asking("name"), "it's oluwaseun", [("name", "oluwaseun")]),
        (asking("name"), "book it for grace", [("name", "grace")]),
        (asking("name"), "reserve it for rose", [("name", "rose")]),
        (asking("cuisine"), "no, I meant Korean", [("cuisine", "Korean")]),
        (asking("cuisine"), "not Italian, Korean", [("cuisine", "Korean")]),
        (asking("guests"), "22", [("guests", "22")]),
        (asking("guests"), "it's 6 not 5", [("guests", "6")]),
        (asking("guests"), "there are four in total", [("guests", "four")]),
        (asking("email"), "zoe+shop@example.co.uk", [("email", "zoe+shop@example.co.uk")]),
        (asking("name"), "AB123x+1@example.com", [("email", "AB123x+1@example.com")]),
    ],
)
def test_values(understand, before, text, found):
    assert understand(before, text)[1] == found


@pytest.mark.parametrize(
    ("before", "texts", "intent"),
    [
        (asking(), ["👍", "👍🏿", "yup", "y", "yes, and we bring a dog"], "agree"),
        (asking(), ["👎", "👎🏽", "nah", "don't go ahead", "no, the day is wrong"], "refuse"),
        (None, ["not feeling so good", "I am not great"], "unhappy"),
        (None, ["someone took my debit card"], "lost_card"),
        (None, ["wher is my ordr ZZ404"], "track"),
        ("/complain", ["the waiter didn't even stop, he just walked past"], "inform"),
        ("/complain", ["cancel that"], "quit"),
        ("/track", ["and ZZ404?"], "track"),
        ("/opening_hours", ["what about Easter?"], "opening_hours"),
    ],
)
def test_intents(understand, before, texts, intent):
    assert [understand(before, text)[0] for text in texts] == [intent] * len(texts)


@pytest.mark.parametrize(
    ("before", "text"),
    [
        (None, "jkhgfd"),
        (asking("guests"), "jkhgfd"),
        (asking("name"), "one sec"),
        (asking("email"), "why do you need that?"),
    ],
)
def test_junk_and_replies_that_answer_nothing_fall_back_with_no_entity(understand, before, text):
    assert understand(before, text) == ("nlu_fallback", [])


@pytest.mark.parametrize(
    ("text", "value"), [("2", "2"), ("the second one", "second"), ("the last", "last")]
)
def test_an_option_is_chosen_with_its_value(understand, text, value):
    assert understand("/delivery", text) == ("choose", [("choice", value)])
