"""The games, problems and reductions that hardplay knows."""

from dataclasses import dataclass

from ._library import Pointer, call, encode, items_at, optional_text, own, settings_from, text_at
from ._native import ffi, lib


@dataclass(frozen=True)
class KeyInfo:
    """A key of a game, or an option of a reduction."""

    values: str
    """A list with commas between, whose first entry is the default."""
    meaning: str


@dataclass(frozen=True)
class GameInfo:
    """A game. `size` is the usual width and height of a generated board."""

    name: str
    title: str
    summary: str
    move_example: str
    size: tuple[int, int]
    keys: dict[str, KeyInfo]


@dataclass(frozen=True)
class ProblemInfo:
    """A problem that reductions start from. `measure` is what the size of an instance counts."""

    name: str
    title: str
    summary: str
    witness: str
    measure: str


@dataclass(frozen=True)
class ReductionInfo:
    """One step from a problem to a game or to another problem."""

    problem: str
    target: str
    variant: str | None
    summary: str
    flaw: str | None
    """Why it can give a wrong answer, or None if it is sound."""
    options: dict[str, KeyInfo]


def read_catalogue() -> Pointer:
    return own(call(lib.hp_list), lib.hp_catalogue_free)


def keys_from(keys: Pointer, count: int) -> dict[str, KeyInfo]:
    return {text_at(key.name): KeyInfo(text_at(key.values), text_at(key.meaning))
            for key in items_at(keys, count)}


def games() -> list[GameInfo]:
    """Returns the games."""
    found = read_catalogue()
    return [GameInfo(text_at(game.name), text_at(game.title), text_at(game.summary),
                     text_at(game.move_example), (game.width, game.height),
                     keys_from(game.keys, game.key_count))
            for game in items_at(found.games, found.game_count)]


def problems() -> list[ProblemInfo]:
    """Returns the source problems."""
    found = read_catalogue()
    return [ProblemInfo(text_at(problem.name), text_at(problem.title), text_at(problem.summary),
                        text_at(problem.witness), text_at(problem.measure))
            for problem in items_at(found.problems, found.problem_count)]


def reductions() -> list[ReductionInfo]:
    """Returns the reductions, with an entry for each variant."""
    found = read_catalogue()
    return [ReductionInfo(text_at(getattr(each, "from")), text_at(each.to),
                          optional_text(each.variant), text_at(each.summary),
                          optional_text(each.flaw), keys_from(each.options, each.option_count))
            for each in items_at(found.reductions, found.reduction_count)]


def chain(problem: str, target: str, **options: object) -> list[str]:
    """Returns the problems through which `reduce` goes, with both ends."""
    found = ffi.new("hp_chain *")
    call(lib.hp_chain_find, encode(problem), encode(target), *settings_from(**options), found)
    return text_at(found.names).split()
