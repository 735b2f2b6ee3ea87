"""Many games at once, for learning."""

import secrets
from collections.abc import Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._errors import BadInput
from ._library import (
    Moves,
    Pointer,
    call,
    check_range,
    encode,
    items_at,
    own,
    settings_from,
    take_moves,
    take_text,
    text_at,
)
from ._making import write_shape
from ._native import ffi, lib
from ._puzzle import Puzzle

Flags = NDArray[np.bool_]
Info = dict[str, Any]
Observation = Any
"""An array of boards, or with observation="full" a dict of arrays."""
Seed = int | Iterable[int | None] | None
Env = TypeVar("Env", bound="VectorEnv")

ELEMENTS = {lib.HP_BOOL: np.bool_, lib.HP_INT8: np.int8, lib.HP_INT16: np.int16,
            lib.HP_INT32: np.int32, lib.HP_INT64: np.int64, lib.HP_DOUBLE: np.float64}


@dataclass(frozen=True)
class ArrayInfo:
    """One of the arrays that the library fills in, as one game has it."""

    name: str
    is_observation: bool
    shape: tuple[int, ...]
    dtype: Any
    low: int
    high: int


@dataclass(frozen=True)
class State:
    """All about one game of an environment, or about each. It can be pickled and hashed."""

    games: tuple[str, ...] = field(repr=False)


def check_seed(seed: object) -> int:
    """Returns a whole number, of Python or of NumPy, as a seed."""
    if not isinstance(seed, int | np.integer):
        raise BadInput(f"seed cannot be {seed!r}; expected a whole number, or one for each game")
    return check_range("seed", int(seed), 0, 64)


def check_puzzles(puzzles: Iterable[object], game: str) -> list[Puzzle]:
    listed = []
    for puzzle in [puzzles] if isinstance(puzzles, Puzzle | str) else puzzles:
        if not isinstance(puzzle, Puzzle):
            raise BadInput(f"expected a Puzzle, and got a {type(puzzle).__name__}")
        if puzzle.game != game:
            raise BadInput(f"{puzzle.name} is a puzzle of {puzzle.game}; expected one of {game}")
        listed.append(puzzle)
    return listed


def as_actions(actions: ArrayLike) -> NDArray[np.int64]:
    given = np.asarray(actions)
    if given.ndim != 1 or (given.size > 0 and given.dtype.kind not in "iu"):
        raise BadInput("expected whole numbers as actions, in one row")
    return np.ascontiguousarray(given, np.int64)


class VectorEnv:
    """Plays many games side by side, with the conventions of Gymnasium's vector environments.

    A game that has ended starts anew in the next step, which ignores its action. It plays one of
    `puzzles`, or else a board of `generate`, whose keys it takes. docs/environments.md says how the
    actions are numbered, and what an observation holds.
    """

    def __init__(self, game: str, num_envs: int, *, size: tuple[int, int] | None = None,
                 colours: int | None = None, puzzles: Iterable[Puzzle] | None = None,
                 fresh_refills: bool = False, observation: Literal["board", "full"] = "board",
                 ends_at_goal: bool = False, threads: int | None = None,
                 render_mode: str | None = None, **keys: Any) -> None:
        if observation not in ("board", "full"):
            raise BadInput(f"observation cannot be {observation!r}; expected 'board' or 'full'")
        if render_mode not in (None, "ansi", "rgb_array"):
            raise BadInput(f"render_mode cannot be {render_mode!r}; expected 'ansi' or 'rgb_array'")
        self.num_envs = check_range("num_envs", num_envs, 1, 31)
        self.render_mode = render_mode
        self._game = game
        self._is_full = observation == "full"
        self._options: dict[str, object] = {"ends_at_goal": ends_at_goal, "threads": threads,
                                            "fresh_refills": fresh_refills}
        self._puzzles = None
        self._keys_of_puzzles: Info = {}
        keys = {"size": size, "colours": colours, **keys, "shape": write_shape(keys.get("shape"))}
        if puzzles is None:
            self._options |= keys
        else:
            self._keys_of_puzzles = {key: value for key, value in keys.items() if value is not None}
            self._puzzles = self._with_keys(check_puzzles(puzzles, game))
        self._open()
        self._arrays: list[ArrayInfo] = []
        while array := lib.hp_env_array_at(self._handle, len(self._arrays)):
            self._arrays.append(ArrayInfo(text_at(array.name), array.is_observation,
                                          tuple(items_at(array.shape, array.rank)),
                                          ELEMENTS[array.element], array.low, array.high))
        shapes = {array.name: array.shape for array in self._arrays}
        self.board_shape = shapes["board"]
        (self.num_actions,) = shapes["action_mask"]
        self._seeds = np.random.default_rng(secrets.randbits(64))
        self._has_boards = False

    def _with_keys(self, puzzles: list[Puzzle]) -> list[Puzzle]:
        keys = self._keys_of_puzzles
        return [puzzle.with_keys(**keys) for puzzle in puzzles] if keys else puzzles

    def _open(self) -> None:
        options = settings_from(**self._options)
        handles = [puzzle._handle for puzzle in self._puzzles or ()]
        if self._puzzles is None:
            address = call(lib.hp_env_new, encode(self._game), self.num_envs, *options)
        else:
            address = call(lib.hp_env_new_with_puzzles, handles, len(handles), self.num_envs,
                           *options)
        self._handle: Pointer = own(address, lib.hp_env_free, needs=handles)

    # ---- Observing

    def _fill(self, function: Any, *arguments: object, only: str | None = None) -> Info:
        """Returns new arrays, by their names, which hp_env_step or hp_env_observe has filled in."""
        arrays = {array.name: np.empty((self.num_envs, *array.shape), array.dtype)
                  for array in self._arrays if only in (None, array.name)}
        buffers = [ffi.from_buffer(arrays[array.name]) if array.name in arrays else ffi.NULL
                   for array in self._arrays]
        call(function, self._handle, *arguments, buffers)
        return arrays

    def _split(self, arrays: Info) -> tuple[Observation, Info]:
        """Returns the observation and the info. As in Gymnasium, _KEY says which games have KEY."""
        if self._is_full:
            observation = {array.name: arrays.pop(array.name)
                           for array in self._arrays if array.is_observation}
        else:
            observation = arrays.pop("board")
        everywhere = np.ones(self.num_envs, np.bool_)
        return observation, arrays | {f"_{key}": everywhere for key in arrays}

    def _observe(self) -> tuple[Observation, Info]:
        arrays = self._fill(lib.hp_env_observe)
        self._has_boards = True
        del arrays["reward"], arrays["terminated"], arrays["truncated"]
        return self._split(arrays)

    def action_masks(self) -> Flags:
        """Returns a row for each game, which says of each action whether it is legal."""
        if not self._has_boards:
            return np.zeros((self.num_envs, self.num_actions), np.bool_)
        masks: Flags = self._fill(lib.hp_env_observe, only="action_mask")["action_mask"]
        return masks

    def render(self) -> tuple[Any, ...] | None:
        """Returns a text or an image of each game, as `render_mode` asks for."""
        if self.render_mode is None:
            return None
        draw = self.show if self.render_mode == "ansi" else self.image
        return tuple(draw(index) for index in range(self.num_envs))

    def show(self, index: int = 0) -> str:
        """Returns game `index` as text."""
        return take_text(self._call_for(lib.hp_env_show, index))

    def image(self, index: int = 0) -> NDArray[np.uint8]:
        """Returns game `index` as rows of pixels, each with its red, green and blue."""
        pixels = ffi.gc(self._call_for(lib.hp_env_draw, index), lib.hp_free)
        shape = (lib.HP_ENV_IMAGE_HEIGHT, lib.HP_ENV_IMAGE_WIDTH, 3)
        return np.frombuffer(ffi.buffer(pixels, int(np.prod(shape))), np.uint8).reshape(shape)

    # ---- Playing

    def _take_seeds(self, given: int | list[int]) -> None:
        """Starts the generator of later seeds from those that the user gave."""
        self._seeds = np.random.default_rng(given)

    def _list_seeds(self, seed: Seed) -> list[int]:
        """Returns one seed for all games, or one for each. Those that are missing are drawn."""
        seeds = list(seed) if isinstance(seed, Iterable) else [seed]
        if isinstance(seed, Iterable) and len(seeds) != self.num_envs:
            raise BadInput(f"expected {self.num_envs} seeds, and got {len(seeds)}")
        if given := [check_seed(each) for each in seeds if each is not None]:
            self._take_seeds(given if isinstance(seed, Iterable) else given[0])
        return [int(self._seeds.integers(2**63) if each is None else each) for each in seeds]

    def _list_first_puzzles(self, options: Info) -> Sequence[Puzzle]:
        if unknown := set(options) - {"puzzle"}:
            raise BadInput(f"reset takes only the option 'puzzle', and got {min(unknown)!r}")
        if not options:
            return []
        given = options["puzzle"]
        puzzles = list(given) if isinstance(given, list | tuple) else [given] * self.num_envs
        if len(puzzles) != self.num_envs or not all(isinstance(each, Puzzle) for each in puzzles):
            raise BadInput(f"expected a Puzzle, or a list of {self.num_envs}, to start from")
        return self._with_keys(puzzles)

    def reset(self, *, seed: Seed = None, options: Info | None = None) -> tuple[Observation, Info]:
        """Starts every game anew, and returns the observation and the info.

        Game i plays the boards i, i + num_envs and so on of the seed. With a list of seeds, it
        plays all the boards of its own seed. A seed of None is drawn from a generator that the last
        given seeds started. The option "puzzle" takes the place of the first board of every game,
        or has one for each.
        """
        puzzles = self._list_first_puzzles(options or {})
        seeds = self._list_seeds(seed)
        call(lib.hp_env_reset, self._handle, seeds, len(seeds))
        for index, puzzle in enumerate(puzzles):
            self._call_for(lib.hp_env_start, index, puzzle._handle)
        return self._observe()

    def step(self, actions: ArrayLike,
             ) -> tuple[Observation, NDArray[np.float64], Flags, Flags, Info]:
        """Plays an action in each game. Returns observation, rewards, terminated, truncated, info.

        A masked action changes nothing.
        """
        given = as_actions(actions)
        if len(given) != self.num_envs:
            raise BadInput(f"expected {self.num_envs} whole numbers as actions")
        arrays = self._fill(lib.hp_env_step, ffi.from_buffer("int64_t[]", given))
        rewards, terminated, truncated = map(arrays.pop, ("reward", "terminated", "truncated"))
        observation, info = self._split(arrays)
        return observation, rewards, terminated, truncated, info

    def random_actions(self, generator: np.random.Generator) -> NDArray[np.int64]:
        """Returns a random action for each game. Every legal action is equally likely."""
        fractions, actions = generator.random(self.num_envs), np.empty(self.num_envs, np.int64)
        call(lib.hp_env_choose, self._handle, ffi.from_buffer("double[]", fractions),
             ffi.from_buffer("int64_t[]", actions))
        return actions

    # ---- Puzzles and moves

    def _call_for(self, function: Any, index: int, *arguments: object) -> Any:
        return call(function, self._handle, check_range("index", index, 0, 31), *arguments)

    def puzzle(self, index: int = 0) -> Puzzle:
        """Returns the puzzle that game `index` is playing."""
        return Puzzle._from_address(self._call_for(lib.hp_env_puzzle, index))

    def moves(self, index: int = 0) -> list[str]:
        """Returns the moves that game `index` has played of its puzzle."""
        return take_moves(self._call_for(lib.hp_env_history, index))

    def to_actions(self, moves: Moves, index: int = 0) -> NDArray[np.int64]:
        """Returns the actions that play these moves, from where game `index` stands."""
        count = ffi.new("size_t *")
        line = self.puzzle(index)._read_moves(moves)
        actions = ffi.gc(self._call_for(lib.hp_env_to_actions, index, line, count), lib.hp_free)
        return np.array(items_at(actions, count[0]), np.int64)

    def to_moves(self, actions: ArrayLike, index: int = 0) -> list[str]:
        """Returns the moves that these actions play, from where game `index` stands."""
        given = as_actions(actions)
        return take_moves(self._call_for(lib.hp_env_to_moves, index,
                                         ffi.from_buffer("int64_t[]", given), len(given)))

    # ---- States

    def _indexes(self, index: int | None) -> Sequence[int]:
        return range(self.num_envs) if index is None else [index]

    def get_state(self, index: int | None = None) -> State:
        """Returns the state of game `index`, or of all games."""
        return State(tuple(take_text(self._call_for(lib.hp_env_save, each))
                           for each in self._indexes(index)))

    def _reseed(self, index: int | None, refill_seed: int | None) -> None:
        if refill_seed is not None:
            for each in self._indexes(index):
                self._call_for(lib.hp_env_reseed, each, check_seed(refill_seed))

    def set_state(self, state: State, index: int | None = None, *,
                  refill_seed: int | None = None) -> tuple[Observation, Info]:
        """Restores game `index`, or all games, and returns the observation and the info.

        The state of one game goes into all of them unless `index` is given. It brings back the
        tiles that were going to fall, unless `refill_seed` gives each game others.
        """
        indexes = self._indexes(index)
        if not isinstance(state, State):
            raise BadInput(f"expected a State from get_state, and got a {type(state).__name__}")
        if len(state.games) not in (1, len(indexes)):
            raise BadInput(f"the state has {len(state.games)} games; expected {len(indexes)}")
        for place, each in enumerate(indexes):
            self._call_for(lib.hp_env_restore, each, encode(state.games[place % len(state.games)]))
        self._reseed(index, refill_seed)
        return self._observe()

    def copy(self: Env, *, refill_seed: int | None = None) -> Env:
        """Returns an environment that stands as this one does, and is played apart from it.

        The same tiles will fall in it, unless `refill_seed` gives it others.
        """
        other = deepcopy(self)
        other._reseed(None, refill_seed)
        return other

    __copy__ = copy

    def __getstate__(self) -> tuple[Info, State | None]:
        attributes = {name: value for name, value in vars(self).items() if name != "_handle"}
        return attributes, self.get_state() if self._has_boards else None

    def __setstate__(self, saved: tuple[Info, State | None]) -> None:
        attributes, state = saved
        vars(self).update(attributes)
        self._open()
        if state:
            self.set_state(state)
