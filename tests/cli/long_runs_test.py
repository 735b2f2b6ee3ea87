"""Checkpoints, and two MPI ranks on loopback."""
import json
import os
import subprocess
import unittest

from support.command import PROGRAM, CommandTest


def rows(text):
    """Parses lines of JSON, and blanks the fields that depend on the clock."""
    return [{**json.loads(line), "seconds": 0, "wins_lifted": 0} for line in text.splitlines()]


class Checkpoints(CommandTest):
    def saved(self):
        lines = self.read("kept").splitlines() if os.path.exists("kept") else []
        return [json.loads(line) for line in lines]

    def test_a_killed_run_goes_on_from_its_best_line(self):
        def has_moves_and_has_spent_time():
            entries = self.saved()
            return entries and entries[0]["moves"] and entries[0]["seconds"] > 0.5

        self.run_ok("generate samegame -o board")
        with subprocess.Popen(
            [PROGRAM, *"solve board --time 9999 --checkpoint kept".split()]
        ) as run:
            self.wait_until(has_moves_and_has_spent_time, run)
            run.kill()
        (saved,) = self.saved()
        self.assertEqual(rows(self.run_ok("verify board kept --json"))[0]["score"], saved["score"])
        (resumed,) = rows(self.run_ok("solve board --time 0.5 --checkpoint kept --json"))
        self.assertGreaterEqual(resumed["score"], saved["score"])
        self.assertLess(resumed["nodes"], 2000)  # Its time was already spent.
        (again,) = rows(self.run_ok("solve board --nodes 9000 --checkpoint kept --json"))
        self.assertGreaterEqual(again["nodes"], 9000)  # The command before it had finished.

    def test_each_puzzle_keeps_its_own_entry(self):
        self.run_ok("generate dots --count 2 -o two")
        self.run_ok("generate hidato -o one")
        first = rows(self.run_ok("solve two --nodes 50000 --checkpoint kept --json"))
        self.run_ok("solve one --checkpoint kept")
        second = rows(self.run_ok("solve two --nodes 1 --checkpoint kept --json"))
        self.assertEqual([row["score"] for row in first], [row["score"] for row in second])
        self.assertEqual(len(self.saved()), 3)

    def test_a_stored_checkpoint_opens_and_its_claims_are_not_believed(self):
        self.write("board", "game: samegame\nboard:\n1122\n")
        self.write(
            "kept",
            '{"checkpoint": 1, "name": "board", "puzzle": "f1c83637cf9e11c00434a97b9fee0c82", '
            '"moves": ["1,0", "1,0"], "seconds": 0, "nodes": 0, "score": 99999}\n',
        )
        (result,) = rows(self.run_ok("solve board --checkpoint kept --json"))
        self.assertEqual((result["moves"], result["score"]), (["1,0", "1,0"], 1000))

    def test_the_entries_of_other_puzzles_are_kept(self):
        other = {"checkpoint": 1, "name": 'a "b"', "puzzle": "0" * 32, "moves": ["1,0", "2,0"],
                 "seconds": 0, "nodes": 0, "score": -7, "mine": {"tried": [1, 2.5]}}
        self.write("kept", json.dumps(other) + "\n\n")
        self.run_ok("solve - --game samegame --checkpoint kept", "1122")
        self.assertEqual(self.saved()[0], other)
        self.assertEqual(self.saved()[1]["score"], 1000)

    def test_another_file_is_left_alone(self):
        self.run_ok("generate dots -o board")
        before = self.read("board")
        result = self.run_command("solve board --checkpoint board")
        self.assertEqual((result.returncode, self.read("board")), (3, before))
        result = self.run_command("solve board --nodes 99 --checkpoint no/such")
        self.assertEqual(result.returncode, 4)
        self.assertIn("best-found", result.stdout)


@unittest.skipUnless(os.path.exists(PROGRAM + "-mpi"), "MPICH was not found")
class Ranks(CommandTest):
    def run_ranks(self, words, typed=""):
        # MPICH itself does not free all that it allocates.
        return subprocess.run(["mpiexec.hydra", "-n", "2", PROGRAM + "-mpi", *words.split()],
                              input=typed, capture_output=True, text=True, timeout=200,
                              env={**os.environ, "ASAN_OPTIONS": "detect_leaks=0"})

    def test_a_batch_comes_out_as_from_one_process(self):
        boards = self.run_ok("generate samegame --size 8x8 --count 4") + "---\ngame: x\nboard:\n1\n"
        self.write("boards", boards + "---\n" + boards)
        words = "solve - missing --nodes 5000 --threads 1 --json"
        one, two = (
            self.run_command(words, self.read("boards")),
            self.run_ranks(words, self.read("boards")),
        )
        self.assertEqual((two.returncode, rows(two.stdout)), (3, rows(one.stdout)))
        self.assertEqual(sorted(two.stderr.splitlines()), sorted(one.stderr.splitlines()))
        self.run_ranks("solve boards --nodes 5000 -o moves")
        self.assertEqual(self.run_command("verify boards moves").stdout.count("goal met"), 8)

    def test_one_board_gets_the_better_of_two_seeds(self):
        self.run_ok("generate samegame -o board")
        words = "solve board --nodes 30000 --threads 1 --json --seed"
        scores = [rows(self.run_ok(f"{words} {seed}"))[0]["score"] for seed in range(5)]
        for seed in range(4):
            (result,) = rows(self.run_ranks(f"{words} {seed}").stdout)
            self.assertEqual(result["score"], max(scores[seed:seed + 2]))
        self.assertIn("solved", self.run_ranks("solve board --goal clear --checkpoint kept").stdout)

    def test_a_check_has_the_same_counts_and_the_same_counterexample(self):
        words = "check clique dots --up-to 4 --time 150 --json"
        self.assertEqual(rows(self.run_ranks(words).stdout), rows(self.run_ok(words)))
        for route in ("clique dots", "sum-ordering samegame", "3partition tetris"):
            words = f"check {route} --variant published --time 150 --json"
            one, two = self.run_command(words), self.run_ranks(words)
            self.assertEqual(two.returncode, 1)
            self.assertEqual(json.loads(two.stdout)["source"], json.loads(one.stdout)["source"])

    def test_what_is_not_divided_is_done_once(self):
        self.assertEqual(self.run_ranks("generate dots").stdout, self.run_ok("generate dots"))
        self.assertEqual(self.run_ranks("solve --tim 1").stderr.count("--time"), 1)
        self.assertEqual(self.run_ranks("solve x -o no/such").returncode, 4)


if __name__ == "__main__":
    unittest.main()
