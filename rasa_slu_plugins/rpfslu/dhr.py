"""DHR, the dialogue history representation: each token is told what the memory holds."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from rasa_slu_plugins.features.memory import KEY_WIDTH
from rasa_slu_plugins.model.layers import (
    BiRNN,
    Conditioner,
    FeatureBag,
    masked_mean,
    masked_softmax,
)
from rasa_slu_plugins.rpfslu.results import INTENT_WIDTH, SLOT_WIDTH

BOT_WIDTH = 64
# Unbounded scores soon fix all attention on one exchange, and recency then counts for nothing.
_SCORE_LIMIT = 4


class Memory(NamedTuple):
    """Each field is [batch, exchanges, ...], with the newest exchange first."""

    mask: Tensor
    keys: Tensor  # he_t
    results: Tensor  # [lsvI_t; lsvS_t]
    bot_ids: Tensor
    bot_weights: Tensor


class HistoryOutput(NamedTuple):
    embeddings: Tensor  # eH, [batch, tokens, width]
    key: Tensor  # he_T, [batch, KEY_WIDTH]
    weights: Tensor  # w, [batch, exchanges]


class UserHistory(nn.Module):
    """The paper's DHR: attention over the results of the user's earlier turns."""

    def __init__(self, width: int, context_width: int = INTENT_WIDTH + SLOT_WIDTH) -> None:
        super().__init__()
        self.reader = BiRNN(nn.GRU, width, KEY_WIDTH // 2)
        self.condition = Conditioner(width, context_width)  # W_H, b_H

    def forward(self, embeddings: Tensor, mask: Tensor, memory: Memory) -> HistoryOutput:
        key = masked_mean(self.reader(embeddings, mask), mask)
        context, weights = self.read(key, memory)
        return HistoryOutput(self.condition(embeddings, context), key, weights)

    def read(self, key: Tensor, memory: Memory) -> tuple[Tensor, Tensor]:
        return _attend((memory.keys @ key[..., None]).squeeze(-1), memory.results, memory.mask)


class DialogueHistory(UserHistory):
    """DHR that also holds the bot's turns and knows how recent each exchange is."""

    def __init__(self, width: int, bot_features: int, max_history: int) -> None:
        exchange_width = INTENT_WIDTH + SLOT_WIDTH + BOT_WIDTH
        super().__init__(width, 2 * exchange_width)
        self.bot = FeatureBag(bot_features, BOT_WIDTH, dropout=0.15)
        # From zero, a few conversations are too little to tell the bot's questions apart.
        nn.init.normal_(self.bot.table, std=0.1)
        self.exchange_key = nn.Linear(exchange_width, KEY_WIDTH + 1)
        self.recency = nn.Parameter(-torch.arange(float(max_history)))

    def read(self, key: Tensor, memory: Memory) -> tuple[Tensor, Tensor]:
        bot = 4 * self.bot(memory.bot_ids, memory.bot_weights)
        exchanges = torch.cat([memory.results, bot], dim=-1)
        keys, salience = self.exchange_key(exchanges).split([KEY_WIDTH, 1], dim=-1)
        scores = ((memory.keys + keys) @ key[..., None] + salience).squeeze(-1)
        scores = _SCORE_LIMIT * (scores / (2 * _SCORE_LIMIT)).tanh()
        scores = scores + self.recency[: scores.shape[1]]
        context, weights = _attend(scores, exchanges, memory.mask)
        # The open question has a path of its own, which leaves attention free for the topic.
        latest = exchanges[:, 0] * memory.mask[:, :1]
        return torch.cat([context, latest], dim=-1), weights


def _attend(scores: Tensor, values: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
    weights = masked_softmax(scores, mask)
    return (weights[:, None] @ values).squeeze(1), weights
