import pytest

from rasa_slu_plugins.errors import SluError
from rasa_slu_plugins.inference.manifest import choose_plugins
from rasa_slu_plugins.options import Options
from rasa_slu_plugins.validation import parse


def chosen(language="en", **config):
    return choose_plugins(parse(Options, config, "config.yml"), language)


@pytest.mark.parametrize(
    ("config", "message"),
    [
        (
            {"histroy": "user"},
            "config.yml: unknown key 'histroy'. Did you mean 'history'.*backbone",
        ),
        ({"history": "all"}, "config.yml, history: .*'dialogue', 'user', 'none'.*got 'all'"),
        ({"max_history": 0}, "max_history: .*greater than 0"),
        ({"device": "gpu"}, "device: .*cpu.*got 'gpu'"),
        ({"backbone": "bilsmt"}, "Unknown backbone 'bilsmt'. Did you mean 'bilstm'.*bigru"),
        ({"backbone": "no_such.Class"}, "'no_such.Class' cannot be imported"),
        ({"backbone": "json.JSONDecoder"}, "must be a subclass of .*Backbone"),
        ({"backbone_options": {"hiden": 3}}, "backbone_options of 'bilstm': unknown key.*hidden"),
        ({"backbone_options": {"dropout": 2}}, "backbone_options of 'bilstm', dropout: .*got 2"),
        ({"embedder": "vectors"}, "embedder_options of 'vectors', path: field required"),
        ({"intent_classification": False, "entity_recognition": False}, "cannot both be false"),
    ],
)
def test_a_mistake_is_named_with_its_place_and_the_choices(config, message):
    with pytest.raises(SluError, match=message):
        chosen(**config)


def test_a_blank_option_takes_its_default():
    assert Options(backbone_options=None, conversations=None, random_seed=None) == Options()


@pytest.mark.parametrize(
    ("language", "encoder"),
    [("en", "MiniLM-L6"), ("en-GB", "MiniLM-L6"), ("de", "multilingual"), ("zh_CN", "chinese")],
)
def test_auto_picks_an_encoder_of_the_bots_language(language, encoder):
    assert encoder in chosen(language)[1].options["model"]


def test_auto_needs_no_encoder_for_a_language_that_none_knows():
    assert chosen("sw")[1].name == "ngram"
