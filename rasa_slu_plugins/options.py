"""The options of `RPFSLUClassifier`."""

from pathlib import Path
from typing import Any, Literal

from pydantic import Field, PositiveInt, StrictBool, StrictStr, root_validator, validator

from rasa_slu_plugins.validation import StrictModel
from rasa_slu_plugins.values.kinds import Kind

HistoryMode = Literal["dialogue", "user", "none"]
FeedbackMode = Literal["shared", "separate", "none"]
ReplyAct = Literal[
    "affirm",
    "deny",
    "thanks",
    "greeting",
    "goodbye",
    "cancel",
    "good_mood",
    "bad_mood",
    "human",
    "out_of_scope",
]


class Options(StrictModel):
    """Each option is described in docs/configuration.md."""

    backbone: str = "bilstm"
    backbone_options: dict[str, Any] = {}
    embedder: str = "auto"
    embedder_options: dict[str, Any] = {}
    width: PositiveInt = 128
    history: HistoryMode = "dialogue"
    max_history: PositiveInt = 10
    feedback: FeedbackMode = "shared"
    crf: bool = True
    conversations: list[Path] = []
    logs: list[Path] = []
    pretrained: Path | None = None

    expectations: bool = True
    value_evidence: bool = True
    spelling: bool = True
    augmenters: dict[str, StrictBool | dict[str, Any]] = {}
    kinds: dict[str, Kind] = {}
    replies: dict[ReplyAct, StrictStr | None] = {}

    intent_classification: bool = True
    entity_recognition: bool = True
    response_selection: bool = True
    multi_intent: bool = False
    featurizers: list[str] = []
    split_entities_by_comma: bool | dict[str, bool] = {}
    case_sensitive: bool = True
    ranking_length: int = Field(default=10, ge=0)

    epochs: int = Field(default=0, ge=0)
    batch_size: PositiveInt = 32
    learning_rate: float = Field(default=0.006, gt=0, le=1)
    random_seed: int = Field(default=1, ge=0, lt=2**63)
    device: str = Field(default="cpu", regex=r"^(cpu|mps|cuda(:\d+)?)$")
    threads: PositiveInt | None = None

    def selects_responses(self) -> bool:
        return self.intent_classification and self.response_selection

    @root_validator(pre=True)
    @classmethod
    def _blank_means_default(cls, values: dict[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in values.items() if value is not None}

    @validator("conversations", "logs", pre=True)
    @classmethod
    def _one_path_or_many(cls, value: Any) -> Any:
        return value if isinstance(value, list) else [value]

    @validator("batch_size", pre=True)
    @classmethod
    def _first_of_diets_range(cls, value: Any) -> Any:
        return value[0] if isinstance(value, list) and value else value

    @root_validator(skip_on_failure=True)
    @classmethod
    def _has_a_task(cls, values: dict[str, Any]) -> dict[str, Any]:
        if not (values["intent_classification"] or values["entity_recognition"]):
            raise ValueError("intent_classification and entity_recognition cannot both be false.")
        return values
