"""BiAss-Gate (Wang, Yang et al.): Slot-Gated whose gate weights the contexts of both tasks."""

from torch import Tensor

from rasa_slu_plugins.backbones.slot_gated import SlotGated
from rasa_slu_plugins.model.layers import masked_mean


class BiAssGate(SlotGated):
    def intent_context(self, context: Tensor, gates: Tensor, mask: Tensor) -> Tensor:
        return masked_mean(gates, mask) * context  # r cI
