"""A student with half of the multilingual encoder's layers, taught on one bot's examples."""

import copy
from collections.abc import Sequence
from pathlib import Path

import torch
import transformers
from torch.nn.functional import mse_loss

from rasa_slu_plugins.embedders.checkpoint import MULTILINGUAL, PINNED_REVISIONS

TEACHER_LAYERS = 8
_STEPS, _BATCH = 200, 16  # About as long as the bot's own training.
_REPLACED = 0.15  # Of the subwords, so that the student meets more than the examples' words.
_COMMON_SUBWORDS = 50_000


def write_student(texts: Sequence[str], folder: Path) -> None:
    """Each of its layers learns the states after two of the teacher's, as in TinyBERT."""
    torch.manual_seed(1)
    source = {"revision": PINNED_REVISIONS[MULTILINGUAL]}
    tokenizer = transformers.AutoTokenizer.from_pretrained(MULTILINGUAL, **source)
    teacher = transformers.AutoModel.from_pretrained(
        MULTILINGUAL, num_hidden_layers=TEACHER_LAYERS, attn_implementation="eager", **source
    ).requires_grad_(False)
    student = copy.deepcopy(teacher)
    student.encoder.layer = student.encoder.layer[::2].requires_grad_(True)
    student.config.num_hidden_layers = len(student.encoder.layer)
    optimiser = torch.optim.AdamW(student.encoder.parameters(), lr=3e-4)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, _STEPS)
    for indices in torch.randint(len(texts), (_STEPS, _BATCH)).tolist():
        batch = tokenizer([texts[i] for i in indices], padding=True, return_tensors="pt")
        ids, mask = batch["input_ids"], batch["attention_mask"].bool()
        is_word = ~torch.isin(ids, torch.tensor(tokenizer.all_special_ids))
        is_replaced = is_word & (torch.rand(ids.shape) < _REPLACED)
        ids = torch.where(is_replaced, torch.randint_like(ids, _COMMON_SUBWORDS), ids)
        wanted, got = (
            model(ids, mask, output_hidden_states=True).hidden_states
            for model in (teacher, student)
        )
        optimiser.zero_grad()
        sum(mse_loss(a[mask], b[mask]) for a, b in zip(got, wanted[::2], strict=True)).backward()
        optimiser.step()
        schedule.step()
    student.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
