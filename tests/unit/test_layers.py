"""The shared layers against their definitions."""

import pytest
import torch

from rasa_slu_plugins.data.labels import Labels
from rasa_slu_plugins.data.turns import Label
from rasa_slu_plugins.model.attention import AdditiveAttention, HeadedAttention
from rasa_slu_plugins.model.crf import AbstractCRF
from rasa_slu_plugins.model.decoder import LabelDecoder
from rasa_slu_plugins.model.layers import final_states, open_forget_gates, windows
from rasa_slu_plugins.model.prototypes import Prototypes

MASK = torch.tensor([[True, True, False]])
STATES = torch.tensor([[[1.0, 2], [3, 4], [9, 9]]])


@pytest.fixture(autouse=True)
def _seed():
    torch.manual_seed(0)


def test_windows_and_final_states_end_where_the_sentence_does():
    assert windows(STATES, MASK, 1)[0, :2].tolist() == [[0, 0, 1, 2, 3, 4], [1, 2, 3, 4, 0, 0]]
    assert final_states(STATES, MASK).tolist() == [[3, 2]]


def test_an_lstm_with_open_forget_gates_keeps_more_of_its_cell():
    lstm = torch.nn.LSTM(1, 3)
    for parameter in lstm.parameters():
        torch.nn.init.zeros_(parameter)
    open_forget_gates(lstm)
    _, (_, cell) = lstm(torch.zeros(1, 1), (torch.zeros(1, 3), torch.ones(1, 3)))
    torch.testing.assert_close(cell, torch.ones(1, 3).sigmoid())


def test_the_decoder_reads_its_own_previous_label():
    decoder, inputs, start = LabelDecoder(4, 6, 5), 3 * torch.randn(8, 9, 4), torch.randn(8, 6)
    decoder.previous.weight.data *= 10
    state, label, expected = (start[None], 0 * start[None]), torch.zeros(8).long(), []
    for step in inputs.unbind(dim=1):
        output, state = decoder.lstm(torch.cat([step, decoder.previous(label)], -1)[:, None], state)
        expected.append(decoder.head(torch.cat([output[:, 0], step], -1)))
        label = expected[-1].argmax(dim=-1)
    torch.testing.assert_close(decoder(inputs, start), torch.stack(expected, dim=1))


def test_a_forced_label_reaches_only_later_tokens():
    decoder, inputs = LabelDecoder(4, 6, 5), torch.randn(1, 3, 4)
    one, other = (decoder(inputs, forced=torch.tensor([[1, tag, 0]]))[0] for tag in (2, 3))
    assert torch.isclose(one, other).all(dim=1).tolist() == [True, True, False]


def test_additive_attention_is_the_same_for_a_long_message():
    attention, states = AdditiveAttention(4), torch.randn(1, 150, 4)
    pairs = attention.query(states)[:, :, None] + attention.key(states)[:, None]
    expected = (pairs.tanh() @ attention.score).softmax(dim=-1) @ states
    torch.testing.assert_close(attention(states, states, torch.ones(1, 150)), expected)


def test_headed_attention_joins_each_heads_scaled_dot_product_attention():
    attention, (queries, states) = HeadedAttention(2, 3, 4), torch.randn(2, 1, 3, 2)
    inputs = attention.query(queries), attention.key(states[:, :2]), attention.value(states[:, :2])
    heads = zip(*(x.chunk(3, dim=-1) for x in inputs), strict=True)
    expected = torch.cat([(q @ k.mT / 4**0.5).softmax(dim=-1) @ v for q, k, v in heads], dim=-1)
    torch.testing.assert_close(attention(queries, states, MASK), expected)


def test_abstract_transitions_know_only_prefixes_and_whether_the_type_is_the_same():
    labels = Labels.of([], [Label(name) for name in "abc"], multi_intent=False)
    crf = AbstractCRF(torch.zeros(7, 7), learned=True)
    crf.learned.data = torch.arange(18.0)
    kinds = {}
    for first, row in zip(labels.tags, crf.transitions().tolist(), strict=True):
        for second, score in zip(labels.tags, row, strict=True):
            assert kinds.setdefault((first[0], second[0], first[1:] == second[1:]), score) == score
    assert len(set(kinds.values())) == len(kinds)


def test_prototypes_take_any_number_of_examples_in_any_order():
    prototypes, examples = Prototypes(3, 4, convolution=True), torch.randn(6, 4)
    members, order = torch.eye(3)[[0, 0, 0, 0, 0, 1]], torch.randperm(6)
    prototypes.fit(examples, members)
    means = prototypes(examples)
    assert means[5].argmax() == 1
    assert (means[:, 2] < means[:, :2].min()).all()
    torch.nn.init.normal_(prototypes.convolution[-1].weight)
    prototypes.fit(examples, members)
    refined = prototypes(examples)
    assert not torch.allclose(refined, means)
    prototypes.fit(examples[order], members[order])
    torch.testing.assert_close(prototypes(examples), refined)
