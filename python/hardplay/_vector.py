"""Many games at once, for learning."""

import copy
import ctypes as c
import secrets
from collections.abc import Iterable
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._errors import BadInput
from ._library import INT, CEnvArrays, Handle, call, check_range, generate_request_from, take_text
from ._puzzle import Puzzle

Boards = NDArray[np.int8]
Flags = NDArray[np.bool_]
Info = dict[str, Any]
Seed = int | Iterable[int | None] | None
Env = TypeVar("Env", bound="VectorEnv")


def check_seed(seed: object) -> int:
    """Returns a whole number, of Python or of NumPy, as a seed."""
    if not isinstance(seed, int | np.integer):
        raise BadInput(f"seed cannot be {seed!r}; expected a whole number, or one for each game")
    return check_range("seed", int(seed), 0, 64)


class VectorEnv:
    """Plays many games side by side, with the conventions of Gymnasium's vector environments.

    Each step is one call into C. A game that has ended starts anew in the next step, which ignores
    its action. The keys are those of `generate`. docs/python.md says which games can be played,
    and how their actions are numbered.
    """

    def __init__(self, game: str, num_envs: int, *, size: tuple[int, int] | None = None,
                 colours: int | None = None, **keys: object) -> None:
        self.num_envs = check_range("num_envs", num_envs, 1, 31)
        request = generate_request_from(game, size, colours, keys)
        self._handle = Handle("env", call("env_new", c.byref(request), num_envs))
        width, height, actions = INT(), INT(), INT()
        call("env_shape", self._handle, c.byref(width), c.byref(height), c.byref(actions))
        self.board_shape = (height.value, width.value)
        self.num_actions = actions.value
        self._boards = np.zeros((num_envs, *self.board_shape), np.int8)
        self._masks = np.zeros((num_envs, self.num_actions), np.bool_)
        self._rewards = np.zeros(num_envs, np.float64)
        # The three rows are terminated, truncated and illegal.
        self._flags = np.zeros((3, num_envs), np.bool_)
        self._seeds = np.random.default_rng(secrets.randbits(64))

    def _info(self, **arrays: Flags) -> Info:
        """Returns an info dict. As in Gymnasium, the entry _KEY says which games have KEY."""
        everywhere = np.ones(self.num_envs, np.bool_)
        return {**arrays, **{f"_{key}": everywhere for key in arrays}}

    def _arrays(self) -> CEnvArrays:
        terminated, truncated, illegal = (row.ctypes.data for row in self._flags)
        return CEnvArrays(boards=self._boards.ctypes.data, masks=self._masks.ctypes.data,
                          rewards=self._rewards.ctypes.data, terminated=terminated,
                          truncated=truncated, illegal=illegal)

    def __deepcopy__(self: Env, memo: dict[int, Any]) -> Env:
        other = memo[id(self)] = object.__new__(type(self))
        vars(other).update({name: copy.deepcopy(value, memo)
                            for name, value in vars(self).items() if name != "_handle"})
        other._handle = Handle("env", call("env_copy", self._handle, c.byref(other._arrays())))
        return other

    def __copy__(self: Env) -> Env:
        return copy.deepcopy(self)

    def _take_seeds(self, given: int | list[int]) -> None:
        """Starts the generator of later seeds from those that the user gave."""
        self._seeds = np.random.default_rng(given)

    def _draw_seed(self) -> int:
        return int(self._seeds.integers(2**63))

    def _reset_each(self, seeds: list[int | None]) -> None:
        if len(seeds) != self.num_envs:
            raise BadInput(f"expected {self.num_envs} seeds, and got {len(seeds)}")
        if given := [check_seed(seed) for seed in seeds if seed is not None]:
            self._take_seeds(given)
        each = np.array([self._draw_seed() if seed is None else int(seed) for seed in seeds],
                        np.uint64)
        call("env_reset_each", self._handle, each.ctypes.data, c.byref(self._arrays()))

    def reset(self, *, seed: Seed = None, options: Info | None = None) -> tuple[Boards, Info]:
        """Starts every game anew, and returns the boards and the info.

        Game i plays the boards i, i + num_envs and so on of the seed. With a list of seeds, it
        plays all the boards of its own seed. A seed of None is drawn from a generator that the last
        given seeds started.
        """
        if options:
            raise BadInput(f"reset takes no options, and got {', '.join(options)}")
        if isinstance(seed, Iterable):
            self._reset_each(list(seed))
        else:
            if seed is not None:
                self._take_seeds(check_seed(seed))
            shared = self._draw_seed() if seed is None else int(seed)
            call("env_reset", self._handle, shared, c.byref(self._arrays()))
        return self._boards.copy(), self._info(action_mask=self.action_masks())

    def step(self, actions: ArrayLike) -> tuple[Boards, NDArray[np.float64], Flags, Flags, Info]:
        """Plays an action in each game, and returns boards, rewards, terminated, truncated, info.

        An illegal action changes nothing.
        """
        given = np.asarray(actions)
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            raise BadInput(f"expected {self.num_envs} whole numbers as actions")
        given = np.ascontiguousarray(given, np.int64)
        call("env_step", self._handle, given.ctypes.data)
        terminated, truncated, illegal = self._flags.copy()
        return (self._boards.copy(), self._rewards.copy(), terminated, truncated,
                self._info(action_mask=self.action_masks(), illegal=illegal))

    def action_masks(self) -> Flags:
        """Returns a row for each game, which says of each action whether it is legal."""
        return self._masks.copy()

    def random_actions(self, generator: np.random.Generator) -> NDArray[np.int64]:
        """Returns a random action for each game. Every legal action is equally likely."""
        fractions, actions = generator.random(self.num_envs), np.empty(self.num_envs, np.int64)
        call("env_choose", self._handle, fractions.ctypes.data, actions.ctypes.data)
        return actions

    def puzzle(self, index: int) -> Puzzle:
        """Returns the puzzle that game `index` is playing."""
        check_range("index", index, 0, 31)
        return Puzzle(take_text(call("env_puzzle", self._handle, index)))
