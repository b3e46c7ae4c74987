"""The steps of stories, and the paths that `or` and checkpoints make of them."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice, product
from typing import Any, NamedTuple

from rasa.shared.core.constants import REQUESTED_SLOT
from rasa.shared.core.domain import Domain

from rasa_slu_plugins.data.jsonl import synonyms_of
from rasa_slu_plugins.data.turns import BotTurn, Dialogue, Turn, UserTurn
from rasa_slu_plugins.errors import DataError

logger = logging.getLogger(__name__)

MAX_PATHS = 1000  # From one story. Ten `or` steps of two alternatives already make more.
STORY_START = "STORY_START"  # Rasa's name for the checkpoint at which a conversation starts.


class UserStep(NamedTuple):
    """The other fields hold what Rasa judges and a turn leaves out."""

    turn: UserTurn
    text: str  # For a button, its payload if the story gives one.
    entities: Sequence[dict[str, Any]]  # In Rasa's format, with their values.
    place: str


class BotStep(NamedTuple):
    action: str | None
    text: str


class SlotStep(NamedTuple):
    name: str
    value: Any = None
    has_value: bool = True  # A story may give only the name, to say that the slot is filled.


class LoopStep(NamedTuple):
    form: str | None


Step = UserStep | BotStep | SlotStep | LoopStep


class Checkpoint(NamedTuple):
    name: str
    conditions: Mapping[str, Any]  # The values that slots must have.


@dataclass(eq=False)
class StoryBlock:
    """The part of a story between two checkpoints, or a whole story that has none."""

    story: str
    source: str
    place: str
    is_model_labelled: bool
    entries: list[Checkpoint] = field(default_factory=list)
    steps: list[list[Step]] = field(default_factory=list)  # The alternatives for each step.
    exits: list[str] = field(default_factory=list)

    @property
    def starts_a_conversation(self) -> bool:
        return not self.entries or any(entry.name == STORY_START for entry in self.entries)


@dataclass(frozen=True)
class StoryPath:
    """One conversation: the blocks that it passes through, and one alternative of each step."""

    blocks: tuple[StoryBlock, ...] = ()
    steps: tuple[Step, ...] = ()

    @property
    def name(self) -> str:
        return " > ".join(dict.fromkeys(block.story for block in self.blocks))

    @property
    def source(self) -> str:
        return self.blocks[-1].source

    @property
    def is_model_labelled(self) -> bool:
        return any(block.is_model_labelled for block in self.blocks)

    def dialogue(self) -> Dialogue:
        messages = (step for step in self.steps if isinstance(step, UserStep) and step.turn.text)
        synonyms = synonyms_of(
            (step.text[entity["start"] : entity["end"]], entity["value"])
            for step in messages
            for entity in step.entities
        )
        turns = (turn for turn in map(_turn, self.steps) if turn is not None)
        return Dialogue(self.name, tuple(turns), tuple(dict.fromkeys(synonyms)))


def story_paths(blocks: Sequence[StoryBlock], domain: Domain | None = None) -> list[StoryPath]:
    """Every path through the stories. A path goes round at most one cycle, once.

    The domain tells which slots entities fill, for the conditions of checkpoints.
    """
    graph, paths = _Graph(blocks, domain), []
    for block in blocks:
        if block.starts_a_conversation:
            own = list(islice(graph.paths_from(block), MAX_PATHS + 1))
            if len(own) > MAX_PATHS:
                raise DataError(
                    f"{block.place}: `or` and checkpoints make more than {MAX_PATHS} "
                    f"conversations of the story '{block.story}'. Split it into shorter stories."
                )
            paths += own
    reached = {block for path in paths for block in path.blocks}
    for block in blocks:
        if block not in reached:
            logger.warning(
                "%s: the story '%s' is skipped, since no other leads to its checkpoint '%s'%s.",
                block.place,
                block.story,
                block.entries[0].name,
                " with these slot values" if block.entries[0].conditions else "",
            )
    return paths


class _Walk(NamedTuple):
    path: StoryPath
    checkpoints: tuple[str, ...] = ()  # Those passed so far, less any inside a finished cycle.
    has_cycled: bool = False

    def at(self, checkpoint: str) -> "_Walk":
        if checkpoint not in self.checkpoints:
            return self._replace(checkpoints=(*self.checkpoints, checkpoint))
        return _Walk(self.path, self.checkpoints[: self.checkpoints.index(checkpoint) + 1], True)

    def may_pass(self, checkpoint: str) -> bool:
        return not (self.has_cycled and checkpoint in self.checkpoints)


class _Graph:
    def __init__(self, blocks: Iterable[StoryBlock], domain: Domain | None) -> None:
        self._domain = domain
        self._following: dict[str, list[tuple[Checkpoint, StoryBlock]]] = defaultdict(list)
        for block in blocks:
            for entry in block.entries:
                self._following[entry.name].append((entry, block))

    def paths_from(self, start: StoryBlock) -> Iterator[StoryPath]:
        """Depth first and lazily, so that the caller can stop at its limit."""
        stack = [_through(start, _Walk(StoryPath()))]
        while stack:
            if (walk := next(stack[-1], None)) is None:
                stack.pop()
            elif following := self._next_blocks(walk):
                stack.append(chain.from_iterable(_through(*pair) for pair in following.items()))
            else:
                yield walk.path

    def _next_blocks(self, walk: _Walk) -> dict[StoryBlock, _Walk]:
        found: dict[StoryBlock, _Walk] = {}
        for name in filter(walk.may_pass, walk.path.blocks[-1].exits):
            onward = walk.at(name)
            for entry, block in self._following[name]:
                is_open = not block.exits or any(map(onward.may_pass, block.exits))
                if is_open and self._holds(entry.conditions, walk.path.steps):
                    found.setdefault(block, onward)
        return found

    def _holds(self, conditions: Mapping[str, Any], steps: Iterable[Step]) -> bool:
        if not conditions:
            return True
        domain = self._domain
        slots = {slot.name: slot.initial_value for slot in domain.slots} if domain else {}
        for step in steps:
            if isinstance(step, SlotStep):
                slots[step.name] = step.value
            elif isinstance(step, UserStep) and domain:
                slots |= {e.key: e.value for e in domain.slots_for_entities(list(step.entities))}
            elif isinstance(step, UserStep):
                slots |= {entity["entity"]: entity.get("value") for entity in step.entities}
        return all(slots.get(name) == value for name, value in conditions.items())


def _through(block: StoryBlock, walk: _Walk) -> Iterator[_Walk]:
    for steps in product(*block.steps):
        yield walk._replace(path=StoryPath((*walk.path.blocks, block), walk.path.steps + steps))


def _turn(step: Step) -> Turn | None:
    if isinstance(step, UserStep):
        return step.turn
    if isinstance(step, BotStep):
        return BotTurn((step.action,) if step.action else (), step.text)
    if isinstance(step, SlotStep) and step.name == REQUESTED_SLOT and step.value:
        return BotTurn(requested_slot=str(step.value).strip())
    return None
