"""Reviews of small logs, by a model whose predictions the test gives."""

import asyncio
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

from aiohttp import web

from rasa_slu_plugins.components.conversation_files import read_conversations
from rasa_slu_plugins.data.turns import FALLBACK_INTENT, BotTurn, Dialogue, Label, UserTurn
from rasa_slu_plugins.evaluation.holdout import messages_of
from rasa_slu_plugins.synthesis.similarity import by_characters
from rasa_slu_plugins.tools.masking import Masker
from rasa_slu_plugins.tools.review.decisions import DecisionFiles
from rasa_slu_plugins.tools.review.logs import Log
from rasa_slu_plugins.tools.review.model import Model, Prediction
from rasa_slu_plugins.tools.review.server import Server
from rasa_slu_plugins.tools.review.session import Review
from rasa_slu_plugins.tools.review.sources import read_checked
from tests.helpers import user

OUT = Path("conversations")
EXAMPLES = [
    user("hello there", "greet"),
    user("plan a trip to [Rome](city.destination)", "plan"),
    user("make it [Sunday](date)", "inform"),
    user("what is the weather like", "weather"),
]


def log(*turns, sender="someone"):
    """A text is a message without labels."""
    turns = (UserTurn(turn) if isinstance(turn, str) else turn for turn in turns)
    return Log.from_dialogue(Dialogue(sender, tuple(turns)))


def asks(slot):
    return BotTurn(("form",), f"Which {slot}?", slot)


def review_of(logs, *predicted, examples=EXAMPLES, max_messages=2000, read=None):
    """Each of `predicted` is a turn and its confidence. Any other text is surely `inform`."""
    given = {turn.text: (turn, confidence) for turn, confidence in predicted}

    def predict(dialogue):
        texts = [message.text for message in messages_of([dialogue])]
        if read is not None:
            read.extend(texts)
        pairs = (given.get(text, (UserTurn(text, "inform"), 1)) for text in texts)
        return [Prediction(t, [(t.intent, c), *_rest(t, c)]) for t, c in pairs]

    intents = [example.intent for example in EXAMPLES]
    model = Model(predict, by_characters, "en", intents, [Label("city"), Label("date")])
    files = DecisionFiles(OUT, Path(".rasa-slu/decided.txt"))
    return Review(logs, model, examples, read_checked(OUT), files, Masker(), max_messages)


def _rest(turn, confidence):
    return [] if turn.intent == FALLBACK_INTENT else [(FALLBACK_INTENT, 1 - confidence)]


def saved():
    """The messages that a training would learn."""
    return messages_of(read_conversations([OUT])) if any(OUT.glob("*")) else []


@contextmanager
def served(review):
    """The page's address."""
    server, loop = Server(), asyncio.new_event_loop()
    runner = web.AppRunner(server.application(review), shutdown_timeout=0.1)
    loop.run_until_complete(runner.setup())
    loop.run_until_complete(web.SockSite(runner, server.socket).start())
    thread = Thread(target=loop.run_forever)
    thread.start()
    try:
        yield server.url
    finally:
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.run_until_complete(runner.cleanup())
        loop.close()
