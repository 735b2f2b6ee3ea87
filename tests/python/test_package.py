"""Tests the installed Python package."""
import copy
import ctypes
import doctest
import itertools
import os
import pickle
import re
import signal
import subprocess
import tempfile
import threading
import unittest
from pathlib import Path

import gymnasium
import numpy as np

import hardplay
from hardplay import _library
from hardplay.gym import GymnasiumEnv

ROOT = Path(__file__).resolve().parents[2]


class CGameInfo(ctypes.Structure):
    _fields_ = [("name", ctypes.c_char_p), ("title", ctypes.c_char_p),
                ("summary", ctypes.c_char_p), ("move_example", ctypes.c_char_p),
                ("keys", ctypes.c_void_p), ("key_count", ctypes.c_size_t),
                ("width", ctypes.c_int32), ("height", ctypes.c_int32),
                ("editor_tiles", ctypes.c_char_p), ("has_odds", ctypes.c_bool)]


def registered_games():
    """Returns the name of each game in the package's own copy of the library."""
    library = ctypes.CDLL(str(Path(hardplay.__file__).with_name("libhardplay.so")))
    library.hp_game_at.restype = ctypes.c_bool
    info, names = CGameInfo(), []
    while library.hp_game_at(ctypes.c_size_t(len(names)), ctypes.byref(info)):
        names.append(info.name.decode())
    return names


def solved_puzzle(game):
    """Returns a puzzle of the game that a short search wins, and the result of that search."""
    for size, seed in itertools.product([(6, 4), None, (4, 4), (7, 1)], range(1, 4)):
        try:
            puzzle = hardplay.generate(game, size=size, seed=seed)
        except hardplay.BadInput:  # A game may refuse a size.
            continue
        result = puzzle.solve(nodes=20000, threads=1)
        if result.moves:
            return puzzle, result
    raise AssertionError(f"no generated puzzle of {game} was solved")


def evaluate_in_c(expressions):
    """Returns the value that each whole-number expression has with the library's headers."""
    lines = "".join(f'printf("%lld\\n", (long long)({each}));\n' for each in expressions)
    source = f'#include <stdio.h>\n#include "hardplay_unstable.h"\nint main(void) {{\n{lines}}}\n'
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "values")
        subprocess.run(["cc", "-I", ROOT / "include", "-x", "c", "-", "-o", program], input=source,
                       text=True, check=True)
        values = subprocess.check_output([program], text=True).split()
    return dict(zip(expressions, map(int, values), strict=True))


class Bindings(unittest.TestCase):
    def test_each_struct_has_the_layout_that_it_has_in_c(self):
        expected = {}
        for struct in (CGameInfo, *vars(_library).values()):
            if isinstance(struct, type) and issubclass(struct, ctypes.Structure):
                name = "hp" + re.sub("([A-Z])", r"_\1", struct.__name__[1:]).lower()
                expected[f"sizeof({name})"] = ctypes.sizeof(struct)
                for field, field_type in struct._fields_:
                    expected[f"offsetof({name}, {field})"] = getattr(struct, field).offset
                    expected[f"sizeof((({name} *)0)->{field})"] = ctypes.sizeof(field_type)
        self.assertIn("sizeof(hp_budget)", expected)
        self.assertEqual(evaluate_in_c(expected), expected)

    def test_each_constant_has_the_value_that_it_has_in_c(self):
        expected = {f"HP_{name}": value for name, value in vars(_library).items()
                    if isinstance(value, int)}
        self.assertIn("HP_BAD_INPUT", expected)
        self.assertEqual(evaluate_in_c(expected), expected)


class Puzzles(unittest.TestCase):
    def test_the_manual_is_right(self):
        failed, tried = doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False)
        self.assertEqual(failed, 0)
        self.assertGreater(tried, 10)

    def test_every_game_is_played_move_by_move(self):
        games = registered_games()
        self.assertIn("samegame", games)
        for game in games:
            with self.subTest(game):
                self.play_move_by_move(game)

    def play_move_by_move(self, game):
        original, result = solved_puzzle(game)
        puzzle = pickle.loads(pickle.dumps(original))
        self.assertEqual((puzzle.game, str(puzzle)), (game, str(original)))
        position = puzzle.start()
        before = copy.deepcopy(position)
        position.apply(result.moves)
        self.assertEqual(position.moves, result.moves)
        self.assertEqual(position.verdict, puzzle.verify(position.moves))
        self.assertEqual((position.verdict.goal_met, position.verdict.score), (True, result.score))
        np.testing.assert_array_equal(before.board, puzzle.board)
        before.apply(before.legal_moves(1))
        self.assertFalse(np.array_equal(before.board, puzzle.board))
        self.assertIn(f">{puzzle.name}<", puzzle.picture(result.moves).svg)

    def test_arrays_go_in_and_come_out(self):
        for game, board in (("samegame", [[2, 0], [3, 1]]), ("match3", [[7, 0], [-1, 2]]),
                            ("hidato", [[1, -1], [0, 3]])):
            np.testing.assert_array_equal(hardplay.Puzzle.from_array(board, game).board, board)

    def test_a_position_outlives_its_puzzle(self):
        position = hardplay.Puzzle("11", game="samegame").start()
        self.assertEqual(position.legal_moves(), ["0,0"])

    def test_errors_are_exceptions(self):
        puzzle = hardplay.reduce("clique", "dots", "1 2\n2 3\n", k=2)
        for words, work in {
            "line 2: this row": lambda: hardplay.Puzzle("11\n1", game="dots"),
            "did you mean 'goal'": lambda: hardplay.Puzzle("11", game="dots", gaol=1),
            "0,0 is a blank": lambda: puzzle.start().apply("0,0-1,0"),
            "no witness": lambda: puzzle.embed([1, 3]),
            "do not win": lambda: puzzle.lift([]),
            "seed cannot be -1": lambda: puzzle.solve(seed=-1),
            "2-dimensional": lambda: hardplay.Puzzle.from_array([1.5], "dots"),
            "cannot be numbered": lambda: hardplay.VectorEnv("dots", 1),
        }.items():
            with self.assertRaisesRegex(hardplay.BadInput, words):
                work()

    def test_ctrl_c_ends_a_solve_and_keeps_its_best(self):
        puzzle = hardplay.generate("samegame")
        signal.signal(signal.SIGINT, signal.default_int_handler)  # Background jobs ignore it.
        threading.Timer(1, os.kill, (os.getpid(), signal.SIGINT)).start()
        with self.assertRaises(KeyboardInterrupt) as caught:
            puzzle.solve(3600)
        result = caught.exception.result
        self.assertEqual(puzzle.verify(result.moves).score, result.score)

    def test_load_decodes_as_the_command_does(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "board")
            text = "name: é\nboard:\n🟥🟥\n"
            for data in (f"\ufeff{text}".encode("utf-16-be"), f"\ufeff{text}".encode(),
                         b"# caf\xe9\n" + text.encode()):
                path.write_bytes(data)
                puzzle = hardplay.load(path, game="samegame")
                self.assertEqual((puzzle.name, puzzle.board.tolist()), ("é", [[1, 1]]))
            path.write_bytes(text.encode("utf-16")[:-1])
            with self.assertRaisesRegex(hardplay.BadInput, "starts as UTF-16"):
                hardplay.load(path, game="samegame")

    def test_pictures_and_files(self):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "board").write_text("name: <b>\nboard:\n11", encoding="utf-16")
            puzzle = hardplay.load(Path(folder, "board"), game="samegame")
            puzzle.picture("0,0").save(Path(folder, "steps.svg"))
            self.assertIn("move 1: 0,0", Path(folder, "steps.svg").read_text())
        self.assertNotIn("<b>", puzzle._repr_svg_())
        self.assertIn("srcdoc", puzzle.picture("0,0", replay=True)._repr_mimebundle_()["text/html"])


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


class Environments(unittest.TestCase):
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
        # With a refill seed of its own, a puzzle is played on the referee and not on the engine.
        self.assertIn("truncated", self.play_beside_referee("match3", moves=4, refill_seed=1))

    def test_tall_boards_are_the_same_on_both_engines(self):
        env = hardplay.VectorEnv("match3", 1, size=(11, 19), moves=30)
        boards, info = env.reset(seed=3)
        position = env.puzzle(0).start()
        for _ in range(30):
            np.testing.assert_array_equal(boards[0], position.board)
            self.assertEqual(info["action_mask"].sum(), len(position.legal_moves()))
            actions = env.random_actions(np.random.default_rng(0))
            position.apply(move_of_action("match3", actions[0], 19, 11))
            boards, *_, info = env.step(actions)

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
        with self.assertRaisesRegex(hardplay.BadInput, "action 1 is 112"):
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
