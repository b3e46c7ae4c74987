import pytest
from rasa.shared.core.domain import Domain

from rasa_slu_plugins.data.turns import BotTurn
from rasa_slu_plugins.tools.replay import with_questions


@pytest.mark.parametrize(
    ("actions", "added"),
    [
        ([], [BotTurn(("utter_ask_city",))]),
        (["action_ask_city"], []),
        (["action_ask_trip_city"], []),
    ],
)
def test_a_forms_question_joins_the_history_only_if_a_response_asks_it(actions, added):
    """A form runs `action_ask_<slot>` itself, so a live tracker has no event for that."""
    domain = Domain.from_dict(
        {
            "slots": {"city": {"type": "text", "mappings": [{"type": "from_text"}]}},
            "forms": {"trip": {"required_slots": ["city"]}},
            "responses": {"utter_ask_city": [{"text": "Where?"}]},
            "actions": actions,
        }
    )
    turns = [BotTurn(("trip",)), BotTurn(requested_slot="city")]
    assert list(with_questions(turns, domain)) == turns + added
