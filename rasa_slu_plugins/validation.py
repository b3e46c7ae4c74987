"""Pydantic models that reject unknown keys, with errors written for the user."""

from typing import Any, TypeVar

from pydantic import BaseModel, Extra, ValidationError, root_validator

from rasa_slu_plugins.errors import ConfigError, SluError, choices

__all__ = ["StrictModel"]

Model = TypeVar("Model", bound=BaseModel)


class StrictModel(BaseModel):
    class Config:
        extra = Extra.forbid
        allow_mutation = False

    @root_validator(pre=True)
    @classmethod
    def _name_the_valid_keys(cls, values: dict[str, Any]) -> dict[str, Any]:
        for key in values:
            if key not in cls.__fields__:
                raise ValueError(f"unknown key '{key}'. {choices(str(key), cls.__fields__)}")
        return values


def parse(
    model: type[Model], values: Any, place: str, error: type[SluError] = ConfigError
) -> Model:
    """Validate `values`, or raise `error` with one line for each fault."""
    if not isinstance(values, dict):
        raise error(f"{place}: expected keys and values, but got {values!r:.80}.")
    try:
        return model(**{str(key): value for key, value in values.items()})
    except ValidationError as faults:
        lines = (_describe(fault["loc"], fault["msg"], values, place) for fault in faults.errors())
        raise error("\n".join(lines)) from None


def _describe(location: tuple[int | str, ...], message: str, values: Any, place: str) -> str:
    path = [part for part in location if part != "__root__"]
    if not path:
        return f"{place}: {message}"
    try:
        for part in path:
            values = values[part]
        given = "" if isinstance(values, dict) else f" (got {values!r:.80})"
    except (LookupError, TypeError):
        given = ""
    return f"{place}, {'.'.join(map(str, path))}: {message}{given}"
