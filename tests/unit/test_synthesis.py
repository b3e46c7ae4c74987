"""The augmenters, and what the sampler makes of them."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from rasa_slu_plugins.data.corpus import Corpus
from rasa_slu_plugins.data.flows import Act, BotFlows, FormSlot, Fragment, Say
from rasa_slu_plugins.data.labels import NON_ANSWER, align
from rasa_slu_plugins.data.sentence import split_at_spaces
from rasa_slu_plugins.data.turns import Label, UserTurn
from rasa_slu_plugins.errors import ConfigError, PluginError
from rasa_slu_plugins.options import Options
from rasa_slu_plugins.synthesis.base import Augmenter
from rasa_slu_plugins.synthesis.registry import choose_augmenters
from rasa_slu_plugins.validation import StrictModel
from tests.helpers import bot_data, sampler_of, user

EXAMPLES = [
    user("plan a trip", "plan"),
    user("from [Oslo](city.origin) to [İzmir](city.destination).", "plan"),
    user("[Rome](city)", "inform"),
    user("weather on [Monday](date)", "weather"),
    *(user(text, "go_ahead") for text in ("yes", "yes please", "sure", "go ahead")),
    *(user(text, "hold_off") for text in ("no", "nope", "no thanks")),
]
FORM = tuple(
    FormSlot(role, f"ask_{role}", (Label("city", role),)) for role in ("origin", "destination")
)
FLOWS = BotFlows((Fragment((Say("plan"), Act("trip"))),), {"trip": FORM})
CORPUS = Corpus(EXAMPLES, flows=FLOWS, lookups={"city": ["Ghent"]}, synonyms={"Roma": "Rome"})
BUILT_IN = [plugin.name for plugin, _ in choose_augmenters(Options())]


def turns(corpus=CORPUS, epochs=8, **options):
    sampler = sampler_of(corpus, **options)
    return [sample.turn for _ in range(epochs) for sample in sampler.epoch()]


def only(name):
    return {other: other == name for other in BUILT_IN}


def test_with_every_augmenter_off_an_epoch_is_the_data():
    assert turns(epochs=1, augmenters=only(None)) == EXAMPLES


@pytest.mark.parametrize("name", BUILT_IN)
def test_each_augmenter_adds_to_the_data(name):
    assert {*turns(augmenters=only(name))} - {*EXAMPLES}


def test_the_seed_decides_everything():
    assert turns(epochs=2) == turns(epochs=2) != turns(epochs=2, random_seed=2)


def test_a_new_example_leaves_nearly_all_other_messages_as_they_were():
    more = replace(CORPUS, examples=[user("will it rain", "weather"), *EXAMPLES])
    before, after = Counter(turns()), Counter(turns(more))
    assert (before - after).total() < 0.1 * before.total()


def test_swapped_values_come_from_examples_lookups_and_synonyms_and_keep_their_labels():
    sampler, values = sampler_of(CORPUS, augmenters=only("swap-values")), set()
    for sample in (sample for _ in range(200) for sample in sampler.epoch()):
        turn = sample.turn
        assert [e.label for e in turn.entities] == [e.label for e in sample.source.entities]
        assert align(split_at_spaces(turn.text), turn.entities) is not None
        values |= {turn.value(e) for e in turn.entities if e.label.role == "destination"}
    assert values > {"Oslo", "Ghent", "Roma"}


def test_types_of_one_kind_that_share_a_value_share_them_all():
    examples = [user(f"from [{a}](start) to [{b}](goal)") for a, b in ["AB", "BC"]]
    kinds = {"start": "place", "goal": "place"}
    values, rng = bot_data(Corpus(examples), kinds=kinds).values, Random(0)
    assert {values.pick("goal", rng) for _ in range(50)} == {*"ABC"}


def test_answers_are_given_under_the_bots_own_intent_and_without_a_role():
    added = sampler_of(CORPUS, augmenters=only("answers")).added
    assert {turn.intent for turn in added} == {"inform", None}
    assert {e.label for turn in added for e in turn.entities} == {Label("city")}


@pytest.mark.parametrize(
    ("language", "yes", "no", "replies"),
    [
        ("en", ["yes", "sure"], ["no", "no thanks"], ["yup", "nah"]),
        ("de", ["ja", "ja bitte"], ["nein", "nein danke"], ["jo", "nö"]),
        ("fr", ["oui", "d'accord"], ["non", "non merci"], ["ouais", "nan"]),
    ],
)
def test_everyday_replies_go_to_the_bots_intents_whatever_their_names(language, yes, no, replies):
    examples = [*(user(text, "first") for text in yes), *(user(text, "second") for text in no)]
    added = sampler_of(Corpus(examples, language=language), augmenters=only("replies")).added
    intents = {turn.text: turn.intent for turn in added}
    assert [intents[text] for text in (*replies, "👍", "👎")] == ["first", "second"] * 2


def test_a_bot_without_an_intent_for_no_learns_refusals_as_no_answer():
    corpus = Corpus([turn for turn in EXAMPLES if turn.intent != "hold_off"])
    added = sampler_of(corpus, augmenters=only("replies")).added
    assert {turn.intent for turn in added} == {"go_ahead", NON_ANSWER}
    assert UserTurn("nope", NON_ANSWER) in added


def test_the_bots_own_example_wins_over_an_everyday_reply():
    corpus = replace(CORPUS, examples=[*EXAMPLES, user("Yup!", "plan")])
    assert "yup" not in {turn.text for turn in sampler_of(corpus).added}


@pytest.mark.parametrize(
    ("intent", "texts", "is_matched"),
    [
        ("cancel_order", ["cancel", "cancel that", "revoke my order", "undo my purchase"], False),
        ("CancelOrder", ["cancel", "revoke my order", "undo my purchase"], False),
        ("cancel", ["cancel", "leave this form", "back to the start"], True),
        ("cancel_form", ["cancel", "never mind", "forget it", "stop this"], True),
    ],
)
def test_never_mind_does_not_cancel_a_thing(intent, texts, is_matched):
    corpus = replace(CORPUS, examples=[*EXAMPLES, *(user(text, intent) for text in texts)])
    assert (bot_data(corpus).replies.get("cancel") == intent) == is_matched


def test_a_builder_overrules_matches_and_kinds():
    assert bot_data(CORPUS).replies == {"affirm": "go_ahead", "deny": "hold_off"}
    data = bot_data(CORPUS, replies={"deny": None, "thanks": "plan"}, kinds={"city": "closed"})
    assert data.replies == {"affirm": "go_ahead", "thanks": "plan"}
    assert data.values.kinds == {"city": "closed", "date": "date"}


@pytest.mark.parametrize(
    ("options", "message"),
    [({"replies": {"deny": "hold_of"}}, "hold_off"), ({"kinds": {"citty": "place"}}, "city")],
)
def test_a_misspelt_name_is_refused_with_the_right_one(options, message):
    with pytest.raises(ConfigError, match=f"'{message}'"):
        bot_data(CORPUS, **options)


class Polite(Augmenter):
    class Options(StrictModel):
        word: str = "please"

    def examples(self, rng):
        return [UserTurn(self.options.word, self.bot.replies["affirm"])]

    def vary(self, turn, rng):
        return turn.from_parts([*turn.parts(), ("!", None)], turn.intent)


def test_a_plugin_augmenter_gets_its_options_and_the_bots_data():
    chosen = only(None) | {f"{__name__}.Polite": {"word": "kindly"}}
    assert {turn.text for turn in turns(augmenters=chosen)} == {
        f"{text}!" for text in ["kindly", *(turn.text for turn in EXAMPLES)]
    }


def test_a_misspelt_augmenter_is_refused_although_it_is_switched_off():
    with pytest.raises(PluginError, match="swap-values"):
        turns(augmenters={"swap-value": False})
