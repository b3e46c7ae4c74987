from collections import Counter
from random import Random

import pytest
from safetensors.torch import load_file

from rasa_slu_plugins.data.corpus import Corpus
from rasa_slu_plugins.data.labels import DOMAIN_SEPARATOR, NONE_OF_THESE
from rasa_slu_plugins.data.sentence import split_at_spaces
from rasa_slu_plugins.data.turns import Exchange
from rasa_slu_plugins.embedders import auto
from rasa_slu_plugins.embedders.transformer import TransformerEmbedder
from rasa_slu_plugins.errors import ConfigError
from rasa_slu_plugins.options import Options
from rasa_slu_plugins.synthesis.episodes import Episodes
from rasa_slu_plugins.synthesis.names import name_words
from rasa_slu_plugins.training.base_model import Model
from rasa_slu_plugins.training.pretraining import pretrain
from tests.helpers import CITIES, analyse, bot, sampler_of, say, trained, trips, user, write_encoder

OPTIONS = {"backbone": "prototype", "embedder": "ngram", "width": 32, "batch_size": 8}
FLIGHTS = [
    user(f"from [{a}](city.origin) to [{b}](city.destination)", "fly")
    for a, b in zip(CITIES, CITIES[::-1], strict=True)
]
OTHERS = [user("show my weather", "sky"), user("plan a trip", "go")]


@pytest.fixture(scope="module")
def pretrained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pretrained")
    domains = [trips(), Corpus([*FLIGHTS, user("hello there", "greet")])]
    pretrain(domains, Options(**OPTIONS, epochs=15), "en", folder)
    return folder


def labels(sample):
    return {sample.turn.intent, *(entity.label for entity in sample.turn.entities)}


@pytest.mark.parametrize("seed", range(5))
def test_a_query_is_supported_but_never_by_itself_or_by_another_domain(seed):
    rng, examples = Random(seed), []
    for domain in "ab":
        for intent in range(4):
            prefix = domain + DOMAIN_SEPARATOR
            for n in range(rng.choice([1, 2, 9])):
                text = f"say {domain} {intent} {n} in [{rng.choice(CITIES)}]({prefix}city)"
                examples.append(user(text, f"{prefix}topic{intent}"))
    sampler = sampler_of(Corpus(examples), random_seed=seed)
    episodes = Episodes(sampler, 8, rng).epoch()
    asked = Counter(query.source for episode in episodes for query in episode.queries)
    assert len(asked) > len(examples) / 2
    for support, queries in episodes:
        texts = {sample.turn.text for sample in support}
        intents = {sample.turn.intent for sample in support + queries} - {NONE_OF_THESE}
        assert len({intent[0] for intent in intents}) == 1
        for query in queries:
            assert query.turn.text not in texts
            assert labels(query) <= set().union(*map(labels, support))


@pytest.mark.parametrize(
    ("intent", "text"),
    [("check_balance", "check balance"), ("PlayMusic", "play music"), ("FAQ", "faq"), ("7", "")],
)
def test_an_intents_name_is_read_as_words(intent, text):
    assert name_words(intent) == text


def test_it_learns_from_unequal_numbers_of_examples_down_to_one(tmp_path):
    model = trained(tmp_path, Corpus(FLIGHTS + OTHERS), **OPTIONS)
    probes = [*OTHERS, user("from [Rome](city.origin) to [Oslo](city.destination)", "fly")]
    assert [say(model, turn.text).turn() for turn in probes] == probes


@pytest.mark.parametrize("task", ["intent_classification", "entity_recognition"])
@pytest.mark.slow
def test_it_learns_either_task_alone(task, tmp_path):
    model = trained(tmp_path, Corpus(FLIGHTS + OTHERS), **OPTIONS, **{task: False})
    result = say(model, FLIGHTS[0].text).turn()
    if task == "entity_recognition":
        assert result == user(FLIGHTS[0].text, "fly")
    else:
        assert result.entities == FLIGHTS[0].entities


def test_a_pretrained_model_takes_up_new_labels_with_no_gradient_step(pretrained, tmp_path):
    trips_ = [user(f"from [{c}](town.start) to [Oslo](town.end)", "travel") for c in CITIES[1:]]
    model = trained(tmp_path, Corpus(trips_ + OTHERS), **OPTIONS, pretrained=pretrained)
    assert model.labels.intents == ("go", "sky", "travel", NONE_OF_THESE)
    probes = [*OTHERS, trips_[0]]
    assert [say(model, turn.text).turn() for turn in probes] == probes
    before = load_file(pretrained / "weights.safetensors")
    for name, parameter in Model.load(tmp_path).network.named_parameters():
        assert parameter.equal(before[name]), name


def test_a_pretrained_memory_serves_another_bot(pretrained, tmp_path):
    model = trained(tmp_path, trips(), **OPTIONS, pretrained=pretrained)
    opening = say(model, "plan a trip").turn()
    for slot in ("origin", "destination"):
        answer = say(model, "Lima", Exchange(opening, bot(f"ask_{slot}")))
        assert answer.turn() == user(f"[Lima]({slot})", "inform")


@pytest.mark.parametrize(
    "other", [{"width": 16}, {"backbone": "bilstm"}, {"backbone_options": {"alpha": 3}}]
)
def test_options_that_the_pretrained_model_lacks_are_named(pretrained, other, tmp_path):
    with pytest.raises(ConfigError, match=f"that model has {next(iter(other))} "):
        trained(tmp_path, **OPTIONS | other, pretrained=pretrained)


def test_a_folder_keeps_its_layers_when_the_languages_default_changes(tmp_path, monkeypatch):
    encoder = {"model": str(write_encoder(tmp_path / "encoder"))}
    options, folder = OPTIONS | {"embedder": "auto", "epochs": 1}, tmp_path / "pretrained"
    monkeypatch.setitem(auto._ENCODERS, "en", encoder)
    pretrain([trips()], Options(**options), "en", folder)
    monkeypatch.setitem(auto._ENCODERS, "en", encoder | {"layers": 1})
    (bot_folder := tmp_path / "bot").mkdir()
    model = trained(bot_folder, **options, pretrained=folder)
    assert model.manifest.embedder == Model.load(folder).manifest.embedder
    with pytest.raises(ConfigError, match="that model has embedder_options"):
        trained(bot_folder, **options, pretrained=folder, embedder_options={"layers": 1})


def test_only_a_few_shot_model_can_be_pretrained_and_none_is_overwritten(pretrained, tmp_path):
    with pytest.raises(ConfigError, match="Set `backbone: prototype`"):
        pretrain([trips()], Options(), "en", tmp_path)
    with pytest.raises(ConfigError, match="not empty"):
        pretrain([trips()], Options(**OPTIONS), "en", pretrained)
    with pytest.raises(ConfigError, match="not a folder from `rasa-slu pretrain`"):
        trained(tmp_path, **OPTIONS, pretrained=tmp_path)


def test_pairing_averages_a_messages_encodings_beside_each_example(embedders, tmp_path):
    def encoding(*examples):
        options = embedders["frozen"]["embedder_options"] | {"pairing": len(examples)}
        embedder, restored = (
            TransformerEmbedder(TransformerEmbedder.Options(**options)) for _ in "ab"
        )
        embedder.fit(analyse(examples))
        embedder.save(tmp_path)
        restored.load(tmp_path)
        return restored.arrays(split_at_spaces("to Tromso"))["tokens"].astype(float)

    first, second = encoding("now now now"), encoding("to, to")
    assert abs(first - second).max() > 0
    assert encoding("now now now", "to, to") == pytest.approx((first + second) / 2, abs=3e-3)
