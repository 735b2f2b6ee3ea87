"""Going on from earlier work never loses it: --start F -o F, and saved games."""
import json
import os
import signal
import subprocess
import unittest

from support.command import PROGRAM, CommandTest

TWO_ROWS = "game: samegame\nboard:\nR B B\nR R B\n"
ONE_ROW = "game: samegame\nboard:\nR R B B\n"
# Its red pair can be taken, but the board cannot be cleared.
STUCK = "game: samegame\ngoal: clear\nboard:\nR R B G\n"
HIDATO = "game: hidato\nboard:\n1 . .\n. . .\n. . 9\n"


class SameFile(CommandTest):
    def setUp(self):
        super().setUp()
        for name, text in (("a", TWO_ROWS), ("b", ONE_ROW), ("stuck", STUCK), ("hidato", HIDATO)):
            self.write(name, text)

    def moves_in(self, path):
        text = self.read(path)
        if text.startswith("{"):
            return [move for line in text.splitlines() for move in json.loads(line)["moves"]]
        return [word for line in text.splitlines() for word in line.split("#")[0].split()]

    def assert_leaves_alone(self, line, code, path):
        before = self.read(path)
        result = self.shell(line, code)
        self.assertEqual(self.read(path), before, line)
        return result

    def test_a_refused_start_leaves_the_output_alone(self):
        self.shell("hardplay solve a -o best; echo 9,9 > bad")
        result = self.assert_leaves_alone("hardplay solve a --start bad -o best", 3, "best")
        self.assertEqual(result.stdout, "")
        self.assert_leaves_alone("hardplay solve a --start bad -o bad", 3, "bad")

    def test_an_answer_is_improved_in_place(self):
        self.write("moves", "0,0\n")
        self.expect("hardplay solve a --start moves -o moves; hardplay verify a moves",
                    out="score 1002")

    def test_a_line_that_misses_the_goal_is_kept(self):
        for options in ("", "--json", "", "--hint", "--explain --json"):
            with self.subTest(options):
                self.write("moves", "0,0\n")
                self.shell(f"hardplay solve stuck --start moves -o ./moves {options}", 1)
                self.assertEqual(self.moves_in("moves"), ["0,0"])
        (printed,) = self.json_rows("hardplay solve stuck --start moves --json", 1)
        self.assertEqual(printed["moves"], [])

    def test_a_partly_filled_grid_is_kept(self):
        self.write("closed", "game: hidato\nboard:\n1 . . . 4\n")
        self.write("moves", "2=1,0\n")
        for _ in range(2):
            self.shell("hardplay solve closed --start moves -o moves", 1)
            self.expect("cat moves", out="1 2 . . 4")

    def test_each_hint_is_added_to_the_earlier_moves(self):
        for options in ("", "--json"):
            self.write("moves", "")
            earlier = []
            for _ in range(3):
                self.shell(f"hardplay solve hidato --hint --start moves -o moves {options}")
                self.assertEqual(self.moves_in("moves")[:-1], earlier)
                earlier = self.moves_in("moves")
            self.shell(f"hardplay solve hidato --explain --start moves -o moves {options}")
            self.expect("hardplay verify hidato moves", out="goal met")

    def test_moves_that_are_piped_in_are_kept(self):
        self.write("moves", "1,1\n")
        self.shell("cat moves | hardplay solve a --hint --start - -o moves")
        self.assertEqual(self.moves_in("moves"), ["1,1", "0,0"])

    def test_too_little_memory_loses_nothing(self):
        self.shell("hardplay generate samegame --size 300x300 -o big\n"
                   "hardplay solve big a --nodes 30000 --threads 1 -o moves")
        scores = self.json_rows("hardplay verify big a moves --json")
        for megabytes in (7, 8):
            self.run_command(f"solve big a --start moves -o moves --nodes 1 --memory {megabytes}")
            self.assertEqual(self.json_rows("hardplay verify big a moves --json"), scores)

    def test_moves_that_do_not_fit_in_memory_are_left_alone(self):
        self.write("moves", "0,0\n---\n" + "0,0 " * 200000)
        self.assert_leaves_alone("hardplay solve b a --start moves -o moves --memory 8", 2, "moves")

    def test_a_bad_puzzle_in_a_batch_loses_nothing(self):
        self.shell("hardplay solve a b -o moves")
        self.write("b", "game: nonsense\nboard:\n1\n")
        for puzzles in ("a b", "a missing"):
            self.assert_leaves_alone(f"hardplay solve {puzzles} --start moves -o moves", 3, "moves")

    def test_an_interrupted_batch_keeps_every_line(self):
        self.shell("hardplay generate samegame -o hard")
        self.write("moves", "---\n0,0\n---\n0,0\n")
        words = "solve hard stuck a --start moves -o moves --time 9999 --checkpoint kept"
        with subprocess.Popen([PROGRAM, *words.split()]) as run:
            self.wait_until(lambda: os.path.exists("kept"), run)
            run.send_signal(signal.SIGINT)
        _, stuck, a = self.read("moves").split("---\n")
        self.assertIn("\n0,0\n", stuck)
        self.assertIn("\n0,0", a)

    def test_a_checkpoint_is_not_replaced_by_plain_moves(self):
        self.shell("hardplay solve a b --checkpoint kept")
        self.assert_leaves_alone("hardplay solve a b --start kept -o kept", 3, "kept")

    def test_play_does_not_replace_a_saved_game(self):
        for options in ("", "--json"):
            self.shell(f"rm -f game; hardplay play a -o game {options}\n"
                       f"echo 0,0 | hardplay play a -o game {options}")
            result = self.assert_leaves_alone("hardplay play a -o game", 3, "game")
            self.assertIn("--start game", result.stderr)
            self.shell("echo 0,0 | hardplay play a --start game -o game")
            self.assertEqual(self.moves_in("game"), ["0,0", "0,0"])

    def test_save_asks_before_it_replaces_a_file(self):
        self.write("game", "1,1\n")
        self.assert_leaves_alone("echo save game | hardplay play a", 0, "game")
        self.run_ok("play a", "0,0\nsave game\nsave game\n0,0\nsave game\n")
        self.assertEqual(self.moves_in("game"), ["0,0", "0,0"])

    def test_one_puzzle_is_not_saved_over_the_moves_of_several(self):
        self.write("both", TWO_ROWS + "---\n" + ONE_ROW)
        self.write("game", "0,0\n---\n0,0\n")
        self.assert_leaves_alone("echo save game | hardplay play both --start game", 0, "game")


if __name__ == "__main__":
    unittest.main()
