"""Options that several backbones share."""

from pydantic import Field, PositiveInt

from rasa_slu_plugins.validation import StrictModel


class RecurrentOptions(StrictModel):
    hidden: PositiveInt = Field(96, description="Width of each direction.")
    dropout: float = Field(0.2, ge=0, lt=1, description="Share of states dropped.")


class DecoderOptions(RecurrentOptions):
    teacher_forcing: bool = Field(True, description="Also train the decoder on true labels.")
