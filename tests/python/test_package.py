"""Tests the installed Python package."""
import copy
import doctest
import io
import itertools
import json
import pickle
import subprocess
import sys
import tempfile
import unittest
from contextlib import chdir, redirect_stdout
from pathlib import Path

import numpy as np

import hardplay

ROOT = Path(__file__).resolve().parents[2]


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


class Puzzles(unittest.TestCase):
    def test_the_manual_is_right(self):
        for page in ("python.md", "environments.md"):
            with self.subTest(page), tempfile.TemporaryDirectory() as folder, chdir(folder):
                failed, tried = doctest.testfile(str(ROOT / "docs" / page), module_relative=False,
                                                 optionflags=doctest.ELLIPSIS)
                self.assertEqual(failed, 0)
                self.assertGreater(tried, 10)

    def test_the_notebook_runs(self):
        cells = json.loads((ROOT / "examples/formula_to_board.ipynb").read_text())["cells"]
        names = {}
        with redirect_stdout(io.StringIO()):
            for cell in cells:
                if cell["cell_type"] == "code":
                    exec("".join(cell["source"]), names)
        self.assertEqual(names["report"].kind, "no-won")

    def test_every_game_is_played_move_by_move(self):
        games = [game.name for game in hardplay.games()]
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
        }.items():
            with self.assertRaisesRegex(hardplay.BadInput, words):
                work()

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

    def test_load_all_names_puzzles_and_lines_as_the_command_does(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "set.txt")
            path.write_text("1 1 1\n---\nname: mine\nboard:\n2 2 2\n---\n3 3 3\n", "utf-16")
            puzzles = pickle.loads(pickle.dumps(hardplay.load_all(path, game="samegame")))
            self.assertEqual([puzzle.name for puzzle in puzzles], ["set-1", "mine", "set-3"])
            path.write_text("1 1 1\n---\n2 2 2\n2 2\n")
            with self.assertRaisesRegex(hardplay.BadInput, "line 4: this row"):
                hardplay.load_all(path, game="dots")

    def test_pictures_and_files(self):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "board").write_text("name: <b>\nboard:\n11", encoding="utf-16")
            puzzle = hardplay.load(Path(folder, "board"), game="samegame")
            puzzle.picture("0,0").save(Path(folder, "steps.svg"))
            self.assertIn("move 1: 0,0", Path(folder, "steps.svg").read_text())
        self.assertNotIn("<b>", puzzle._repr_svg_())
        self.assertIn("srcdoc", puzzle.picture("0,0", replay=True)._repr_mimebundle_()["text/html"])
        self.assertEqual(puzzle.picture().png[:4], b"\x89PNG")
        self.assertEqual(hardplay.book([puzzle], answers=True).pdf[:4], b"%PDF")

    def test_a_generated_puzzle_is_solved_as_its_text_is(self):
        for game in ("samegame", "dots", "match3"):
            puzzle = hardplay.generate(game, seed=7)
            copy_of_it = pickle.loads(pickle.dumps(puzzle))
            self.assertEqual(list(puzzle.colours), list(copy_of_it.colours))
            self.assertEqual(puzzle.solve(nodes=5000, threads=1).moves,
                             copy_of_it.solve(nodes=5000, threads=1).moves)

    def test_a_result_says_whether_it_depends_on_the_refill(self):
        results = [hardplay.generate(game).solve(nodes=2000) for game in ("match3", "samegame")]
        self.assertEqual([result.depends_on_refill for result in results], [True, False])

    def test_numpy_values_serve_as_arguments(self):
        mask = np.array([[1, 1, 0], [1, 1, 1], [1, 1, 1]])
        board = hardplay.generate("hidato", shape=mask == 1, seed=np.int64(1)).board
        np.testing.assert_array_equal(board != hardplay.WALL, mask)
        with self.assertRaisesRegex(hardplay.BadInput, "the shape has no hole"):
            hardplay.generate("hidato", shape=mask)
        self.assertEqual(hardplay.generate("tetris", size=np.array([6, 4]), hold=np.True_),
                         hardplay.generate("tetris", size=(6, 4), hold=True))

    def test_a_slip_in_a_call_is_named(self):
        puzzle = hardplay.generate("samegame", size=(3, 3))
        for words, kind, call in (
                ("no argument 'time'; a budget has seconds", TypeError,
                 lambda: puzzle.solve(time=1)),
                ("nodes cannot be 100000.0", TypeError, lambda: puzzle.solve(nodes=1e5)),
                ("seed cannot be None", TypeError, lambda: hardplay.generate("dots", seed=None)),
                ("cannot be a Result", TypeError, lambda: puzzle.verify(puzzle.solve())),
                ("cannot be a tuple", TypeError, lambda: puzzle.verify([(1, 1)])),
                ("got a list", TypeError, lambda: hardplay.Puzzle([[1, 2]])),
                ("the argument 'reduction'", hardplay.BadInput,
                 lambda: hardplay.check("own", "samegame", str, instances=[1]))):
            with self.subTest(words), self.assertRaisesRegex(kind, words):
                call()

    def test_importing_it_brings_no_other_cpp_runtime_than_numpy_does(self):
        def runtimes(module):
            maps = subprocess.check_output(
                [sys.executable, "-c", f"import {module}; print(open('/proc/self/maps').read())"],
                text=True)
            return {word for word in maps.split() if "libstdc++" in word}

        self.assertEqual(runtimes("hardplay"), runtimes("numpy"))
