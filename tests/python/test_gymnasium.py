"""Tests the registered environments against the manual, the referee and Gymnasium's own checks."""
import copy
import multiprocessing
import pickle
import unittest
import warnings

import gymnasium
import numpy as np
from gymnasium import wrappers
from gymnasium.utils.env_checker import check_env, data_equivalence
from test_environment import is_legal

import hardplay
import hardplay.gym

IDS = {"samegame": "hardplay/SameGame-v0", "dots": "hardplay/Dots-v0",
       "match3": "hardplay/Match3-v0", "hidato": "hardplay/Hidato-v0",
       "tetris": "hardplay/Tetris-v0"}
SMALL = {"samegame": {"size": (5, 4), "colours": 3, "goal": "clear"},
         "dots": {"size": (4, 4), "colours": 3, "moves": 5, "goal": "collect 1 6, 3 4"},
         "match3": {"size": (5, 5), "colours": 4, "moves": 6, "goal": "score 24"},
         "hidato": {"size": (4, 4)}, "tetris": {"size": (6, 4), "hold": True, "drop": "soft"}}
# The shapes of Tetris as the manual lists them, each with its rows from the top.
SHAPES = [(piece, shape.split("/")) for piece, shapes in {
    "I": "#### #/#/#/#", "O": "##/##", "T": ".#./### #./##/#. ###/.#. .#/##/.#",
    "S": ".##/##. #./##/.#", "Z": "##./.## .#/##/#.", "J": "#../### ##/#./#. ###/..# .#/.#/##",
    "L": "..#/### #./#./## ###/#.. ##/.#/.#"}.items() for shape in shapes.split()]


def make(game, **options):
    return gymnasium.make(IDS[game], **options).unwrapped


def make_own(text, game, **keys):
    """Returns an environment of this one puzzle, and its first observation."""
    env = make(game, puzzles=[hardplay.Puzzle(text, game=game, **keys)])
    return env, env.reset(seed=0)[0]


def play(env, steps):
    """Returns all that a random player sees in a vector environment."""
    generator = np.random.default_rng(0)
    return [env.step(env.unwrapped.random_actions(generator)) for _ in range(steps)]


def play_and_send(env, pipe):
    pipe.send(play(env, 5))


def list_legal_actions(game, position, observation, path):
    """Works out the mask from the manual and the referee. `path` has the actions of this move."""
    height, width = observation["board"].shape
    cells = [f"{x},{y}" for y in reversed(range(height)) for x in range(width)]
    if game == "hidato":
        return [is_legal(position, f"{observation['number'][0]}={cell}") for cell in cells]
    if game == "dots":
        drawn = [cells[action] for action in path]
        starts = [[cell, other] for cell in cells for other in cells]
        return [is_legal(position, "-".join([*drawn, cell])) if path else
                any(is_legal(position, "-".join(pair)) for pair in starts if pair[0] == cell)
                for cell in cells] + [len(path) > 1]
    return [is_legal(position, f"{piece}:" + "-".join(
                f"{left + x},{height - 1 - top - y}"
                for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"))
            for piece, rows in SHAPES for top in range(height) for left in range(width)]


class Conformance(unittest.TestCase):
    def test_check_env_passes_with_no_warning(self):
        level = hardplay.Puzzle("1+jelly 2 1\n2 1 3\n3 3 +blocker", game="match3", moves=3,
                                goal="collect jelly, 1 3", refill="random 1 2 3")
        for game, options in [*((game, {}) for game in IDS), *SMALL.items(),
                              ("match3", {"puzzles": [level]}), ("hidato", {"size": (12, 12)})]:
            with self.subTest(game), warnings.catch_warnings():
                warnings.simplefilter("error")
                check_env(make(game, **options))

    def test_the_common_wrappers_work_on_the_vector_form(self):
        for game, name in IDS.items():
            with self.subTest(game), warnings.catch_warnings():
                warnings.simplefilter("error")
                env = gymnasium.make_vec(name, 3, **SMALL[game])
                self.assertIsInstance(env, hardplay.gym.GymnasiumEnv)
                for wrapper in ("RecordEpisodeStatistics", "FlattenObservation", "NormalizeReward",
                                "NormalizeObservation", "DictInfoToList"):
                    env = getattr(wrappers.vector, wrapper)(env)
                env.reset(seed=0)
                ends = [info for *_, infos in play(env, 40) for info in infos if "episode" in info]
                self.assertTrue(ends and all("is_success" in info for info in ends))

    def test_the_vector_form_plays_as_single_games_do(self):
        for game, name in IDS.items():
            fast = gymnasium.make_vec(name, 2, **SMALL[game])
            plain = gymnasium.make_vec(name, 2, "sync", **SMALL[game])
            self.assertTrue(data_equivalence(fast.reset(seed=[4, 5])[0], plain.reset(seed=4)[0]))
            has_ended = False
            while not has_ended:
                actions = fast.random_actions(np.random.default_rng(0))
                step = fast.step(actions)
                self.assertTrue(data_equivalence(step[:4], plain.step(actions)[:4]), game)
                self.assertIn(step[0], fast.observation_space)
                has_ended = step[2].any()

    def test_threads_and_forks_change_no_episode(self):
        for game, name in IDS.items():
            alone, shared = (gymnasium.make_vec(name, 100, threads=threads, **SMALL[game])
                             for threads in (1, 3))
            alone.reset(seed=1)
            shared.reset(seed=1)
            self.assertTrue(data_equivalence(play(alone, 20), play(shared, 20)), game)
        here, there = multiprocessing.Pipe()
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            child = multiprocessing.get_context("fork").Process(target=play_and_send,
                                                                args=(shared, there))
            child.start()
        self.assertTrue(data_equivalence(here.recv(), play(alone, 5)))
        child.join()

    def test_both_forms_of_the_mask_agree(self):
        env = gymnasium.make(IDS["dots"])
        _, info = env.reset(seed=0)
        mask = env.get_wrapper_attr("action_masks")()
        self.assertEqual((mask.dtype, mask.tolist()), (np.bool_, info["action_mask"].tolist()))
        self.assertTrue(mask[env.action_space.sample(info["action_mask"])])

    def test_rendering_shows_the_position(self):
        for game in IDS:
            text, image = (make(game, render_mode=mode) for mode in ("ansi", "rgb_array"))
            frames = []
            for env in (text, image):
                _, info = env.reset(seed=0)
                frames.append(env.render())
                env.step(info["action_mask"].argmax())
                self.assertFalse(np.array_equal(frames[-1], env.render()), game)
            self.assertIn("moves: 0", frames[0])
            self.assertEqual((frames[1].shape, frames[1].dtype), ((480, 480, 3), np.uint8))


class Rules(unittest.TestCase):
    def test_the_masks_are_those_of_the_manual(self):
        for game in ("dots", "hidato", "tetris"):
            env = make(game, **SMALL[game])
            env.action_space.seed(0)
            for seed in range(3):
                observation, info = env.reset(seed=seed)
                while info["action_mask"].any():
                    order = observation.get("path", np.zeros(1)).ravel()
                    path = np.argsort(order)[np.count_nonzero(order == 0):].tolist()
                    position = env.puzzle().start(env.moves())
                    self.assertEqual(info["action_mask"].tolist(),
                                     list_legal_actions(game, position, observation, path), game)
                    observation, *_, info = env.step(env.action_space.sample(info["action_mask"]))

    def test_a_solvers_moves_become_actions_that_win(self):
        for game, keys in [*SMALL.items(), ("dots", {"colours": 2, "moves": 3}), ("samegame", {})]:
            env = make(game, **keys)
            env.reset(seed=3)
            puzzle = env.puzzle()
            result = puzzle.solve(nodes=50000, threads=1)
            actions = env.to_actions(result.moves)
            self.assertEqual(puzzle.verify(env.to_moves(actions)), puzzle.verify(result.moves))
            steps = [env.step(action) for action in actions]
            self.assertEqual([step[2] for step in steps], [False] * (len(steps) - 1) + [True])
            self.assertEqual([step[4]["is_success"] for step in steps], [step[2] for step in steps])
            counts_points = "score" in keys.get("goal", "score") and result.score is not None
            self.assertEqual(sum(step[1] for step in steps), result.score if counts_points else 1)

    def test_lines_that_have_no_actions_are_refused(self):
        env, _ = make_own("1 . .\n. . 6", "hidato")
        for words, convert, line in (("rising order", env.to_actions, "5=1,0"),
                                     ("move 1 is illegal", env.to_actions, "2=2,1"),
                                     ("action 2, at index 0", env.to_moves, [2]),
                                     ("whole numbers", env.to_moves, [0.5])):
            with self.assertRaisesRegex(hardplay.BadInput, words):
                convert(line)

    def test_the_move_limit_terminates_and_is_no_success(self):
        env, observation = make_own("R R B B\nG G Y Y", "dots", moves=1, goal="collect R 2, Y 1")
        self.assertEqual((observation["moves_left"], observation["to_collect"].tolist()),
                         (1, [0, 2, 0, 0, 1]))
        observation, reward, terminated, truncated, info = [
            env.step(action) for action in env.to_actions("0,1-1,1")][-1]
        self.assertEqual((reward, terminated, truncated, info["is_success"], info["score"]),
                         (0, True, False, False, 2))
        self.assertEqual((observation["moves_left"], observation["to_collect"].tolist()),
                         (0, [0, 0, 0, 0, 1]))
        with self.assertRaises(gymnasium.error.ResetNeeded):
            env.step(0)

    def test_the_observation_has_the_queue_the_hold_and_the_other_goals(self):
        env, observation = make_own("....\n....\n....", "tetris", queue="TIO", hold=True, lines=3)
        self.assertEqual((observation["queue"].tolist(), observation["hold"]), ([3, 1, 2], 0))
        observation, *_ = env.step(env.to_actions("I:0,0-1,0-2,0-3,0")[0])
        self.assertEqual((observation["queue"].tolist(), observation["hold"],
                          observation["lines_left"]), ([2, 0, 0], 3, 2))
        board = "1 2 1\n2 1 3\n3 3 2"
        self.assertEqual(make_own(board, "match3", goal="score 9")[1]["to_score"], 9)
        self.assertEqual(make_own(board, "match3", goal="turns 2")[1]["to_play"], 2)
        self.assertEqual(make_own(board, "match3", goal="pop 1,0")[1]["to_pop"].argmax(), 7)
        level = board.replace("3 3", "3+jelly2 3")
        _, observation = make_own(level, "match3", goal="collect jelly")
        self.assertEqual(observation["features"][:, 2, 0].tolist(), [0, 0, 9, 2])
        self.assertEqual(observation["features_to_collect"][9], 2)

    def test_every_episode_ends(self):
        for game in IDS:
            env = make(game)
            masked = env.reset(seed=0)[1]["action_mask"].argmin()
            steps = [env.step(masked) for _ in range(100)]
            self.assertEqual([step[1:4] for step in steps],
                             [(0, False, False)] * 99 + [(0, False, True)])
            self.assertFalse(steps[-1][4]["is_success"])
        env, _ = make_own("R R", "dots", refill="random R")
        steps = [env.step(action) for action in [0, 1, 2] * 1000]
        self.assertEqual([step[3] for step in steps], [False] * 2999 + [True])


class OwnBoards(unittest.TestCase):
    def test_boards_of_several_sizes_are_filled_up_with_walls(self):
        puzzles = [hardplay.Puzzle(text, game=game) for game, text in (
            ("samegame", "7 7"), ("samegame", "2\n2"), ("match3", "5 2 5\n# 5 2"))]
        env = gymnasium.make_vec(IDS["samegame"], 20, puzzles=puzzles[:2])
        observation, info = env.reset(seed=0)
        seen = {(str(board.tolist()), str(mask.nonzero()[0].tolist()))
                for board, mask in zip(observation["board"], info["action_mask"], strict=True)}
        self.assertEqual(seen, {("[[-1, -1], [7, 7]]", "[2, 3]"), ("[[2, -1], [2, -1]]", "[0, 2]")})
        np.testing.assert_array_equal(make("match3", puzzles=puzzles[2:]).reset()[0]["board"],
                                      puzzles[2].board)

    def test_fresh_refills_differ_and_can_be_replayed(self):
        puzzle = hardplay.generate("match3", moves=3)
        for is_fresh in (False, True):
            env = gymnasium.make_vec(IDS["match3"], 4, puzzles=[puzzle], fresh_refills=is_fresh)
            env.reset(seed=0)
            *_, info = play(env, 3)[-1]
            self.assertEqual(len({env.puzzle(i) for i in range(4)}), 4 if is_fresh else 1)
            self.assertEqual([env.puzzle(i).verify(env.moves(i)).score for i in range(4)],
                             info["score"].tolist())

    def test_a_puzzle_that_reset_gets_is_treated_as_those_of_the_list(self):
        puzzle = hardplay.generate("match3")
        env = make("match3", puzzles=[puzzle], fresh_refills=True, moves=3).unwrapped
        played = []
        for seed in (0, 1, 1):
            observation, info = env.reset(seed=seed, options={"puzzle": puzzle})
            self.assertEqual(observation["moves_left"], 3)
            for _ in range(3):
                *_, info = env.step(info["action_mask"].argmax())
            self.assertEqual(env.puzzle().verify(env.moves()).score, info["score"])
            played.append(env.puzzle())
        self.assertNotEqual(played[0], played[1])
        self.assertEqual(played[1], played[2])

    def test_reset_starts_from_a_puzzle_that_fits_and_names_one_that_does_not(self):
        env = make("samegame", size=(3, 1), colours=2)
        start = {"puzzle": hardplay.Puzzle("2 1 1", game="samegame")}
        self.assertEqual(env.reset(options=start)[0]["board"].tolist(), [[2, 1, 1]])
        for words, text, keys in (("is 4x1", "1 1 1 1", {}), ("up to 3", "3 3", {}),
                                  ("no place", "1 1", {"moves": 1}), ("no legal move", "1 2", {}),
                                  ("puzzle of dots", "1 1", {"game": "dots"})):
            with self.assertRaisesRegex(hardplay.BadInput, words):
                env.reset(options={"puzzle": hardplay.Puzzle(text, **{"game": "samegame"} | keys)})


class States(unittest.TestCase):
    def test_a_state_brings_back_the_game_and_the_boards_that_follow(self):
        for game, name in IDS.items():
            env, other = (gymnasium.make_vec(name, 2, **SMALL[game]) for _ in range(2))
            env.reset(seed=0)
            observation = play(env, 4)[-1][0]
            state, copied = pickle.loads(pickle.dumps((env.get_state(), env)))
            future = play(env, 30)
            for each in (env, other):
                self.assertTrue(data_equivalence(each.set_state(state)[0], observation), game)
            for each in (env, other, copied):
                self.assertTrue(data_equivalence(play(each, 30), future), game)

    def test_a_fresh_refill_keeps_what_is_seen_and_changes_what_falls(self):
        for game in ("dots", "match3"):
            env = make(game, colours=4)
            observation, _ = env.reset(seed=0)
            state, actions = env.get_state(), env.to_actions(env.puzzle().start().legal_moves(1))

            def fall(each, actions=actions):
                return [each.step(action) for action in actions][-1][0]["board"].tobytes()

            copies = [fall(env.copy(refill_seed=seed)) for seed in range(9)]
            self.assertEqual(fall(copy.copy(env)), fall(env))
            self.assertGreater(len(set(copies)), 4)
            self.assertTrue(data_equivalence(env.set_state(state, refill_seed=8)[0], observation))
            self.assertEqual(fall(env), copies[8])
            batch = gymnasium.make_vec(IDS[game], 9, colours=4)
            batch.set_state(state, refill_seed=8)
            boards = [batch.step([action] * 9) for action in actions][-1][0]["board"]
            self.assertGreater(len({board.tobytes() for board in boards}), 4)

    def test_a_fresh_refill_owes_nothing_to_the_real_one(self):
        boards = set()
        for real_seed in range(5):
            env = make("match3", puzzles=[hardplay.generate("match3", refill_seed=real_seed)])
            _, info = env.reset(seed=0)
            observation, *_ = env.copy(refill_seed=1).step(info["action_mask"].argmax())
            boards.add(observation["board"].tobytes())
        self.assertEqual(len(boards), 1)
