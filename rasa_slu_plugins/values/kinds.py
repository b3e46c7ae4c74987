"""The kinds of value that an entity can have."""

from typing import Literal

Kind = Literal[
    "number",
    "ordinal",
    "amount",
    "date",
    "time",
    "datetime",
    "duration",
    "name",
    "first_name",
    "last_name",
    "place",
    "email",
    "phone",
    "code",
    "closed",  # A small fixed set.
    "text",  # Unknown.
]
