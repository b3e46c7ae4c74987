"""Each built-in backbone against its definition, worked out in numpy for one sentence."""

import numpy as np
import pytest
import torch
from scipy.special import expit, log_softmax, softmax

from rasa_slu_plugins.backbones.base import Sizes, Support, Truth
from rasa_slu_plugins.plugins import Registry

BUILT_IN = Registry.discover("backbone", "rasa-slu-plugins")
SIZES = Sizes(width=6, intents=3, tags=5)
TAGS = [0, 1, 2, 0, 3]


def array(tensor):
    return tensor.detach().double().numpy()


def join(*parts):
    return np.concatenate(parts, axis=-1)


def linear(layer, x):
    return x @ array(layer.weight).T + (0 if layer.bias is None else array(layer.bias))


def layer_norm(layer, x):
    standard = (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + layer.eps)
    return standard * array(layer.weight) + array(layer.bias)


def windows(x):
    padded = np.pad(x, ((1, 1), (0, 0)))
    return np.array([padded[j : j + 3].ravel() for j in range(len(x))])


def step(rnn, x, h, c):
    w_x, w_h, b_x, b_h = map(array, rnn.all_weights[0])
    from_x, from_h = w_x @ x + b_x, w_h @ h + b_h
    if isinstance(rnn, torch.nn.GRU):
        r, z, _ = np.split(expit(from_x + from_h), 3)
        return z * h + (1 - z) * np.tanh(from_x[-len(h) :] + r * from_h[-len(h) :]), c
    i, f, g, o = np.split(from_x + from_h, 4)
    c = expit(f) * c + expit(i) * np.tanh(g)
    return expit(o) * np.tanh(c), c


def run(rnn, xs):
    states, c = [np.zeros(rnn.hidden_size)], 0
    for x in xs:
        h, c = step(rnn, x, states[-1], c)
        states.append(h)
    return np.array(states[1:])


def birnn(layer, xs):
    return join(run(layer.forwards, xs), run(layer.backwards, xs[::-1])[::-1])


def final(h):
    half = h.shape[1] // 2
    return join(h[-1, :half], h[0, half:])


def additive(layer, query, h):
    energies = np.tanh(linear(layer.query, query) + linear(layer.key, h)) @ array(layer.score)
    return softmax(energies) @ h


def multi_head(layer, queries, h):
    projected = linear(layer.query, queries), linear(layer.key, h), linear(layer.value, h)
    heads = zip(*(np.hsplit(x, layer.heads) for x in projected), strict=True)
    return join(*(softmax(q @ k.T / np.sqrt(k.shape[1]), axis=1) @ v for q, k, v in heads))


def decode(decoder, xs, h=None, forced=None):
    h, c, label, logits = np.zeros(decoder.lstm.hidden_size) if h is None else h, 0, 0, []
    for j, x in enumerate(xs):
        h, c = step(decoder.lstm, join(x, array(decoder.previous.weight)[label]), h, c)
        logits.append(linear(decoder.head, join(h, x)))
        label = forced[j] if forced else logits[-1].argmax()
    return np.array(logits)


def forced_loss(decoder, xs, h=None):
    return -log_softmax(decode(decoder, xs, h, TAGS), axis=1)[range(len(TAGS)), TAGS].sum()


# Each takes the backbone and the embeddings. It gives the intent's and the tags' logits, and the
# backbone's own loss if it has one.


def joint_seq(b, e):
    h = birnn(b.layers[0], e)
    return linear(b.intent_head, join(h.max(0), e.mean(0))), linear(b.tag_head, h)


def heads_only(b, e):
    return linear(b.intent_head, e.mean(0)), linear(b.tag_head, e)


def cnn(b, e):
    h = e
    for convolution, norm, *_ in b.layers:
        h = layer_norm(norm, linear(convolution, windows(h))).clip(min=0)
    return linear(b.intent_head, join(h.max(0), e.mean(0))), linear(b.tag_head, h)


def window_gru(b, e):
    h = birnn(b.reader, windows(e))
    return linear(b.intent_head, h.max(0)), linear(b.tag_head, h)


def attention_birnn(b, e):
    h = birnn(b.reader, e)
    aligned = join(h, [additive(b.tag_attention, h_j, h) for h_j in h])
    intent = linear(b.intent_head[-1], join(final(h), additive(b.intent_attention, final(h), h)))
    return intent, decode(b.decoder, aligned), forced_loss(b.decoder, aligned)


def focus(b, e):
    h = birnn(b.reader, e)
    start = np.split(h[0], 2)[1]
    intent = linear(b.intent_head[-1], h.max(0))
    return intent, decode(b.decoder, h, start), forced_loss(b.decoder, h, start)


def slot_gated(b, e, gates_intent=False):
    h = birnn(b.reader, e)
    c_s = np.array([additive(b.slot_attention, h_j, h) for h_j in h])
    c_i = additive(b.intent_attention, final(h), h)
    g = (array(b.gate.total.weight) * np.tanh(c_s + linear(b.gate.intent, c_i))).sum(axis=1)
    r = g.mean() if gates_intent else 1
    return linear(b.intent_head, final(h) + r * c_i), linear(b.tag_head, h + g[:, None] * c_s)


def biass_gate(b, e):
    return slot_gated(b, e, gates_intent=True)


def self_attentive_gate(b, e):
    h = birnn(b.reader, join(e, multi_head(b.attention, e, e)))
    intent = linear(b.intent_head[-1], final(h))
    context = multi_head(b.gate.attention, h, h) + linear(b.gate.intent, softmax(intent))
    return intent, linear(b.tag_head, h * (1 + linear(b.gate.scales, np.tanh(context))))


def bi_model(b, e):
    h_i, h_s = birnn(b.intent_reader, e), birnn(b.slot_reader, e)
    decoded = run(b.intent_decoder, join(h_i, h_s))[-1]
    intent = linear(b.intent_head, join(final(h_i), final(h_s), decoded))
    return intent, decode(b.tagger, join(h_s, h_i)), forced_loss(b.tagger, join(h_s, h_i))


def stack_propagation(b, e):
    h = join(birnn(b.reader, e), multi_head(b.attention, e, e))
    intents = softmax(decode(b.intent_decoder, h), axis=1)
    true_intents = np.eye(SIZES.intents)[[0] * len(e)]
    loss = -np.log(intents[:, 0]).mean() + forced_loss(b.tag_decoder, join(h, true_intents))
    return np.log(intents.mean(0)), decode(b.tag_decoder, join(h, intents)), loss


def co_interactive(b, e):
    h = h_i = h_s = birnn(b.reader, e)
    w_i, w_s = array(b.intent_head.weight), array(b.tag_head.weight)
    for block in b.blocks:
        h_i = h_i + softmax(h_i @ w_i.T, axis=1) @ w_i
        h_s = h_s + softmax(h_s @ w_s.T, axis=1) @ w_s
        i = layer_norm(block.norms[0], h_i + multi_head(block.intent_attention, h_i, h_s))
        s = layer_norm(block.norms[1], h_s + multi_head(block.slot_attention, h_s, h_i))
        inner, _, outer = block.feed_forward
        joint = linear(outer, linear(inner, windows(join(i, s))).clip(min=0))
        h_i, h_s = layer_norm(block.norms[2], i + joint), layer_norm(block.norms[3], s + joint)
    return linear(b.intent_head, (h_i + h).max(0)), linear(b.tag_head, h_s + h)


DEFINITIONS = {
    "attention-birnn": attention_birnn,
    "bi-model": bi_model,
    "biass-gate": biass_gate,
    "bigru": joint_seq,
    "bilstm": joint_seq,
    "cnn": cnn,
    "co-interactive": co_interactive,
    "focus": focus,
    "linear": heads_only,
    "self-attentive-gate": self_attentive_gate,
    "slot-gated": slot_gated,
    "stack-propagation": stack_propagation,
    "window-gru": window_gru,
}


def with_random_weights(name, **options):
    """No weight is left at a start of zero or one, which would hide its term."""
    torch.manual_seed(0)
    plugin = BUILT_IN[name]
    small = {"hidden": 4} if "hidden" in plugin.cls.Options.__fields__ else {}
    backbone = plugin.cls(plugin.options(small | options), SIZES).eval()
    for parameter in backbone.parameters():
        parameter.data += 0.3 * torch.randn_like(parameter)
    return backbone


@pytest.mark.parametrize("name", sorted({p.name for p in BUILT_IN.plugins} - {"prototype"}))
def test_a_backbone_computes_its_definition(name):
    backbone, embeddings = with_random_weights(name), torch.randn(1, len(TAGS), SIZES.width)
    mask = torch.ones(1, len(TAGS), dtype=torch.bool)
    intent, tags, *loss = DEFINITIONS[name](backbone, array(embeddings[0]))

    scores = backbone(embeddings, mask)
    np.testing.assert_allclose(array(scores.intent_logits[0]), intent, atol=1e-4)
    np.testing.assert_allclose(array(scores.tag_logits[0]), tags, atol=1e-4)
    own = backbone.own_loss(scores.states, mask, Truth(torch.eye(3)[:1], torch.tensor([TAGS])))
    assert ([] if own is None else [own.item()]) == pytest.approx(loss, abs=1e-4)


def test_bi_models_tasks_do_not_train_each_others_encoder():
    backbone = with_random_weights("bi-model")
    scores = backbone(torch.randn(1, 3, SIZES.width), torch.ones(1, 3, dtype=torch.bool))
    weights = [r.forwards.weight_ih_l0 for r in (backbone.intent_reader, backbone.slot_reader)]
    for task, logits in enumerate(scores[:2]):
        gradients = torch.autograd.grad(logits.sum(), weights, allow_unused=True)
        assert [gradient is not None for gradient in gradients] == [task == 0, task == 1]


def test_prototype_computes_its_definition():
    b = with_random_weights("prototype", alpha=0.3)
    embeddings, mask = torch.randn(5, 5, SIZES.width), torch.ones(5, 5, dtype=torch.bool)
    *support, query = array(embeddings)
    intents, tags = np.eye(3)[[0, 0, 1, 2]], np.array([TAGS, TAGS, [3, 4, 0, 0, 0], [0] * 5])
    truth = Truth(torch.tensor(intents).float(), torch.tensor(tags))
    b.study([Support(embeddings[:4], mask[:4], truth)])

    def read(reader, e):
        return e + linear(reader.output, birnn(reader.gru, e))

    def sentence(e, in_slot):
        return np.average(read(b.intent_reader, e), axis=0, weights=0.3 * in_slot + 1 - in_slot)

    def unit(x):
        return x / np.linalg.norm(x, axis=-1, keepdims=True)

    def similarity(layer, queries, examples, members):
        centre = examples.mean(axis=0)
        vectors, prototypes = examples - centre, []
        inner, _, outer = layer.convolution
        for weights in members.T:
            pairs = np.dstack([vectors, vectors - np.average(vectors, 0, weights)])
            corrections = linear(outer, linear(inner, pairs).clip(min=0))[..., 0]
            prototypes.append(unit(np.average(vectors + corrections, 0, weights)))
        return np.exp(array(layer.log_scale)) * unit(queries - centre) @ np.transpose(prototypes)

    members = (np.eye(5) + 0.2 * np.eye(5)[[0, 2, 1, 4, 3]])[tags.ravel()]
    tokens = np.vstack([read(b.tag_reader, e) for e in support])
    tag_logits = similarity(b.tags, read(b.tag_reader, query), tokens, members)
    sentences = np.array([sentence(e, row > 0) for e, row in zip(support, tags, strict=True)])
    pooled = sentence(query, 1 - softmax(tag_logits, axis=1)[:, 0])
    expected = similarity(b.intents, pooled, sentences, intents), tag_logits

    for got, wanted in zip(b(embeddings[4:], mask[4:]), expected, strict=False):
        np.testing.assert_allclose(array(got[0]), wanted, atol=1e-4)
