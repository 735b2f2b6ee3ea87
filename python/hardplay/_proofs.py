"""What a reduction's board and its moves mean, and carrying solutions between the two."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ._errors import BadInput
from ._library import (
    Pointer,
    call,
    cursor_of,
    encode,
    error_from,
    items_at,
    moves_at,
    optional_text,
    own,
    settings_from,
    take_text,
    text_at,
)
from ._native import ffi, lib
from ._results import Result, Step, result_from
from ._search import Search

Witness = ArrayLike | Mapping[str, bool]


@dataclass(frozen=True)
class Gadget:
    """A rectangle of cells that stands for a part of the source. x,y is its bottom left cell."""

    label: str
    kind: str
    role: str
    x: int
    y: int
    width: int
    height: int


@dataclass(frozen=True)
class Stage:
    """One instance on the way from the source to the board."""

    problem: str
    title: str
    question: str
    idea: str | None
    """How it follows from the one before."""
    instance: str
    svg: str | None = field(repr=False)
    """A drawing, if it is a small graph."""

    def _repr_svg_(self) -> str | None:
        return self.svg


@dataclass(frozen=True)
class Proof:
    """Why a reduction's board can be won exactly if its source is a yes-instance."""

    stages: list[Stage]
    idea: str
    obstacle: str
    """What stops the play of a wrong answer."""
    authors: str
    paper: str
    credit: str
    """Which parts of the board are the paper's, and which are ours."""
    flaw: str | None
    """Why the board can give a wrong answer, or None if it is sound."""
    gadgets: list[Gadget]


def proof_of(puzzle: Pointer) -> Proof:
    found = own(call(lib.hp_proof_of, puzzle), lib.hp_proof_free, needs=puzzle)
    return Proof(
        stages=[Stage(text_at(stage.problem), text_at(stage.title), text_at(stage.question),
                      optional_text(stage.idea), text_at(stage.instance),
                      take_text(call(lib.hp_proof_draw, found, index)) or None)
                for index, stage in enumerate(items_at(found.stages, found.stage_count))],
        idea=text_at(found.idea), obstacle=text_at(found.obstacle), authors=text_at(found.authors),
        paper=text_at(found.paper), credit=text_at(found.credit), flaw=optional_text(found.flaw),
        gadgets=[Gadget(text_at(gadget.label), text_at(gadget.kind), text_at(gadget.role),
                        gadget.x, gadget.y, gadget.width, gadget.height)
                 for gadget in items_at(found.gadgets, found.gadget_count)])


@dataclass(frozen=True)
class Narration:
    """What each move means in the source problem. Printing it gives a line for each."""

    steps: list[Step]
    """They stop before the first illegal move."""
    ending: str
    """The witness that a win gives, or why the play is stuck. It is empty if the game goes on."""

    @property
    def moves(self) -> list[str]:
        """The moves of all the steps."""
        return [step.move for step in self.steps]

    def __str__(self) -> str:
        lines = [f"{step.move}: {step.reason}" for step in self.steps]
        return "\n".join([*lines, self.ending]).strip()


def narration_from(found: Pointer, moves: Pointer) -> Narration:
    reasons = map(text_at, items_at(found.reasons, found.count))
    return Narration([Step(*step) for step in zip(moves_at(moves), reasons, strict=False)],
                     text_at(found.ending))


def narrate(puzzle: Pointer, moves: Pointer) -> Narration:
    found = own(call(lib.hp_narrate, puzzle, moves), lib.hp_narration_free)
    return narration_from(found, moves)


def write_witness(witness: Witness) -> str:
    if isinstance(witness, str):
        return witness
    if isinstance(witness, Mapping):
        return ", ".join(f"{name} = {str(bool(value)).lower()}" for name, value in witness.items())
    return json.dumps(np.asarray(witness).tolist())


def find_embedding(puzzle: Pointer, witness: Witness | None, search: Search,
                   explain: bool) -> Pointer:
    text = ffi.NULL if witness is None else cursor_of(encode(write_witness(witness)))
    found = own(call(lib.hp_embed_witness, puzzle, text, search.budget,
                     *settings_from(explain=explain)), lib.hp_embedding_free)
    if found.unreadable.code != lib.HP_OK:
        raise error_from(found.unreadable)
    return found


def embed(puzzle: Pointer, witness: Witness | None, search: Search) -> Result:
    found = find_embedding(puzzle, witness, search, explain=False)
    if found.refused and found.result.status != lib.HP_UNSOLVABLE:
        raise BadInput(text_at(found.reason))
    return result_from(found.result, found.reason)


def attempt(puzzle: Pointer, witness: Witness, search: Search) -> Narration:
    found = find_embedding(puzzle, witness, search, explain=True)
    if not found.narration:
        return Narration([], text_at(found.reason))
    return narration_from(found.narration, found.played)


def lift(puzzle: Pointer, moves: Pointer) -> tuple[list[Any], str]:
    """Returns the witness, and the same in words."""
    found = own(call(lib.hp_lift_moves, puzzle, moves, *settings_from(format="json")),
                lib.hp_lifting_free)
    if not found.witness:
        raise BadInput(text_at(found.reason))
    return list(json.loads(text_at(found.witness))), text_at(found.meaning)
