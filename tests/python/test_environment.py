"""Tests the seeds, the copies and the endings of the learning environment."""
import copy
import itertools
import unittest

import numpy as np

import hardplay
from hardplay.gym import GymnasiumEnv

# The first is played on a bitboard, and the others on the referee.
KINDS = [("match3", {"moves": 3}), ("match3", {"moves": 3, "refill_seed": 1}),
         ("samegame", {"size": (3, 3), "colours": 2})]


def play(env, steps):
    """Returns all that a random player sees."""
    generator = np.random.default_rng(0)
    return [[part.tolist() for part in env.step(env.random_actions(generator))[:4]]
            for _ in range(steps)]


class EnvironmentTest(unittest.TestCase):
    def test_a_board_that_ends_at_the_move_limit_is_terminated(self):
        for game, size, keys in (("samegame", (2, 1), {"colours": 1}),
                                 ("match3", (4, 1), {"refill": "none"})):
            env = hardplay.VectorEnv(game, 1, size=size, moves=1, **keys)
            env.reset(seed=0)
            self.assertEqual(play(env, 1)[0][2:], [[True], [False]], game)

    def test_the_move_limit_alone_truncates(self):
        for keys in ({}, {"refill_seed": 1}):
            env = hardplay.VectorEnv("match3", 1, moves=1, **keys)
            env.reset(seed=0)
            self.assertEqual(play(env, 1)[0][2:], [[False], [True]])

    def test_a_seed_reaches_gymnasium(self):
        env = GymnasiumEnv("samegame", 2)
        for seed in (5, np.int64(6)):
            env.reset(seed=seed)
            env.reset()
            self.assertEqual(env.np_random_seed, seed)
            self.assertEqual(env.np_random.random(), np.random.default_rng(seed).random())

    def test_each_game_may_have_its_own_seed(self):
        env = GymnasiumEnv("match3", 3, moves=1)
        env.reset(seed=[7, None, 2**64 - 1])
        for index in range(2):
            for game, seed in ((0, 7), (2, 2**64 - 1)):
                expected = hardplay.generate("match3", moves=1, seed=seed, index=index)
                self.assertEqual(str(env.puzzle(game)), str(expected))
            play(env, 2)
        for seed in ([1, 2], [1, 2, -3], [1, 2, 3.5], "123", 1.5):
            with self.assertRaisesRegex(hardplay.BadInput, "seed"):
                env.reset(seed=seed)

    def test_a_copy_plays_alike_and_apart(self):
        for (game, keys), make_copy, seed, steps in itertools.product(
                KINDS, (copy.copy, copy.deepcopy), (1, [1, 2]), range(5)):
            env = GymnasiumEnv(game, 2, **keys)
            env.reset(seed=seed)
            play(env, steps)
            other = make_copy(env)
            expected = play(env, 9), env.reset()[0].tolist(), env.np_random.random()
            del env
            self.assertEqual((play(other, 9), other.reset()[0].tolist(), other.np_random.random()),
                             expected)

    def test_a_copy_from_before_the_first_reset_needs_one(self):
        other = copy.copy(hardplay.VectorEnv("samegame", 1))
        with self.assertRaisesRegex(hardplay.BadInput, "reset"):
            other.step([0])
