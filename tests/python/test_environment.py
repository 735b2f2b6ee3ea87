"""Tests VectorEnv with its defaults: its steps, its seeds, its copies and its endings."""
import copy
import itertools
import unittest

import gymnasium
import numpy as np

import hardplay
from hardplay.gym import GymnasiumEnv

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


def move_of_action(game, action, height, width):
    """Returns the move that the manual says this action stands for."""
    if game == "samegame":
        return f"{action % width},{height - 1 - action // width}"
    sideways = height * (width - 1)
    row, x = divmod(action, width - 1) if action < sideways else divmod(action - sideways, width)
    y = height - 1 - row
    return f"{x},{y}-{x + 1},{y}" if action < sideways else f"{x},{y}-{x},{y - 1}"


def is_legal(position, move):
    try:
        position.copy().apply(move)
    except hardplay.BadInput:
        return False
    return True


class StepTest(unittest.TestCase):
    def play_beside_referee(self, game, **keys):
        """Plays random actions in an environment and on positions, which must agree.

        Returns the ways in which the games ended.
        """
        env = hardplay.VectorEnv(game, 3, size=(5, 4), colours=4, **keys)
        generator = np.random.default_rng(0)
        boards, info = env.reset(seed=5)
        self.assertEqual(
            str(env.puzzle(2)),
            str(hardplay.generate(game, size=(5, 4), colours=4, seed=5, index=2, **keys)),
        )
        positions = [env.puzzle(i).start() for i in range(3)]
        totals, ended, endings = np.zeros(3), np.zeros(3, bool), []
        for _ in range(40):
            moves = [move_of_action(game, action, 4, 5) for action in range(env.num_actions)]
            for position, board, mask in zip(positions, boards, info["action_mask"], strict=True):
                np.testing.assert_array_equal(position.board, board)
                self.assertEqual([is_legal(position, move) for move in moves], list(mask))
            actions = env.random_actions(generator)
            boards, rewards, terminated, truncated, info = env.step(actions)
            totals = np.where(ended, 0, totals) + rewards
            for i in range(3):
                if ended[i]:
                    positions[i] = env.puzzle(i).start()
                else:
                    positions[i].apply(moves[actions[i]])
                if terminated[i] or truncated[i]:
                    self.assertEqual(totals[i], positions[i].verdict.score)
                    endings.append("terminated" if terminated[i] else "truncated")
            ended = terminated | truncated
        return set(endings)

    def test_steps_agree_with_the_referee(self):
        self.assertEqual(self.play_beside_referee("samegame"), {"terminated"})
        self.assertIn("truncated", self.play_beside_referee("match3", moves=4))
        self.assertIn("truncated", self.play_beside_referee("match3", moves=4, refill_seed=1))

    def test_the_engines_agree_with_the_referee_at_the_limits_of_their_size(self):
        for game, width, height in (("match3", 11, 19), ("match3", 16, 32), ("match3", 1, 9),
                                    ("match3", 9, 1), ("samegame", 32, 16), ("samegame", 16, 16),
                                    ("samegame", 17, 2), ("samegame", 1, 9)):
            env = hardplay.VectorEnv(game, 1, size=(width, height), colours=3)
            moves = [move_of_action(game, action, height, width)
                     for action in range(env.num_actions)]
            boards, info = env.reset(seed=3)
            for _ in range(3):
                position = env.puzzle(0).start(env.moves(0))
                np.testing.assert_array_equal(boards[0], position.board)
                self.assertEqual([is_legal(position, move) for move in moves],
                                 list(info["action_mask"][0]))
                boards, *_, info = env.step(env.random_actions(np.random.default_rng(0)))

    def test_random_actions_reach_every_legal_one(self):
        env = hardplay.VectorEnv("match3", 1, size=(7, 6), colours=3)
        _, info = env.reset(seed=0)
        generator = np.random.default_rng(0)
        self.assertEqual({env.random_actions(generator)[0] for _ in range(999)},
                         set(np.flatnonzero(info["action_mask"])))

    def test_an_illegal_action_does_nothing_and_one_out_of_range_is_refused(self):
        env = hardplay.VectorEnv("match3", 2)
        with self.assertRaisesRegex(hardplay.BadInput, "reset"):
            env.step([0, 0])
        before, info = env.reset(seed=0)
        after, rewards, _, _, info = env.step(info["action_mask"].argmin(axis=1))
        np.testing.assert_array_equal(before, after)
        self.assertEqual((list(rewards), list(info["illegal"])), ([0, 0], [True, True]))
        with self.assertRaisesRegex(hardplay.BadInput, "game 1 has no action 112"):
            env.step([0, 112])

    def test_gymnasium_can_wrap_it(self):
        plain = GymnasiumEnv("match3", 4, moves=3)
        env = gymnasium.wrappers.vector.RecordEpisodeStatistics(plain)
        boards, _ = env.reset(seed=1)
        self.assertIn(boards, env.observation_space)
        for _ in range(3):
            *_, info = env.step(plain.random_actions(np.random.default_rng(0)))
        self.assertEqual(list(info["episode"]["l"]), [3] * 4)
        env.close()
