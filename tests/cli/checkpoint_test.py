"""Checkpoints as moves, their lock, and the memory that they and JSON moves take."""
import json
import os
import subprocess
import sys
import unittest
from pathlib import Path

from support.command import PROGRAM, CommandTest


def entry(number, moves):
    return json.dumps({"checkpoint": 1, "name": f"board-{number}", "puzzle": f"{number:032x}",
                       "moves": moves, "seconds": 0.0, "nodes": 0}) + "\n"


class CheckpointTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("a", "game: samegame\nboard:\nR B B\nR R B\n")
        self.write("b", "game: samegame\nboard:\nR R B B\n")

    def entries(self):
        return [json.loads(line) for line in self.read("kept").splitlines()]


class AsMoves(CheckpointTest):
    def test_entries_are_paired_by_their_hashes(self):
        self.shell("hardplay solve a --checkpoint kept; hardplay solve b a --checkpoint kept")
        for command in ("verify b a kept", "solve b a --start kept --nodes 1"):
            rows = self.json_rows(f"hardplay {command} --json")
            self.assertEqual([row["score"] for row in rows], [1000, 1002])
        self.expect("hardplay verify - kept < b", out="score 1000")
        self.expect("hardplay show b kept", out="1000")

    def test_a_puzzle_without_an_entry_is_named(self):
        self.shell("hardplay solve a --checkpoint kept")
        self.expect("hardplay verify b a kept", 3, out="score 1002", err="no entry for b")
        self.expect("hardplay solve b --start kept", out="optimal", err="no entry for b")


class Entries(CheckpointTest):
    def test_a_users_fields_stay_in_an_entry_that_changes(self):
        self.shell("hardplay solve a --checkpoint kept")
        mine = {'a "note"': {"moves": [1, 2.5, None], "é": "\n"}, "z": []}
        self.write("kept", json.dumps({**mine, **self.entries()[0], "moves": [], "score": 0}))
        self.shell("hardplay solve a --checkpoint kept")
        (saved,) = self.entries()
        self.assertEqual(({key: saved[key] for key in mine}, saved["score"]), (mine, 1002))

    def test_an_illegal_line_is_dropped(self):
        self.shell("hardplay solve a --checkpoint kept")
        self.write("kept", json.dumps({**self.entries()[0], "moves": ["9,9"]}))
        self.expect("hardplay solve a --checkpoint kept", out="score 1002")

    def test_a_spent_budget_is_named(self):
        self.shell("hardplay generate samegame --goal clear -o hard")
        self.shell("hardplay solve hard --nodes 1 --checkpoint kept", 2)
        for spent, budget in (({"seconds": 9}, "--time 5"), ({"nodes": 9}, "--nodes 5")):
            self.write("kept", json.dumps({**self.entries()[0], **spent}))
            self.shell("hardplay solve a --checkpoint kept")
            (row,) = self.json_rows(f"hardplay solve hard {budget} --checkpoint kept --json", 2)
            self.assertIn("checkpoint kept", row["reason"])

    def test_a_second_command_is_refused_until_the_first_is_killed(self):
        self.shell("hardplay generate samegame -o hard; ln -s kept link")
        words = "solve hard --time 9999 --checkpoint kept"
        with subprocess.Popen([PROGRAM, *words.split()]) as run:
            try:
                self.wait_until(lambda: os.path.exists("kept"), run)
                for name in ("kept", "link"):
                    self.expect(f"hardplay solve a --checkpoint {name}", 3, err="another command")
            finally:
                run.kill()
        self.shell("hardplay solve a --checkpoint kept")
        self.assertEqual(len(self.entries()), 2)
        self.assertFalse(os.path.exists("kept.hardplay-lock"))

    def test_a_checkpoint_with_the_longest_name_is_locked_too(self):
        self.shell("hardplay generate samegame -o hard")
        name = "n" * 255
        words = f"solve hard --time 9999 --checkpoint {name}"
        with subprocess.Popen([PROGRAM, *words.split()]) as run:
            try:
                self.wait_until(lambda: os.path.exists(name), run)
                self.expect(f"hardplay solve a --checkpoint {name}", 3, err="another command")
                self.shell(f"hardplay solve a --checkpoint {name[1:]}")
            finally:
                run.kill()

    def test_what_cannot_be_a_checkpoint_is_refused(self):
        self.shell("mkfifo fifo; mkdir folder; truncate -s 3G huge; truncate -s 30M large")
        for path in ("/dev/zero", "fifo", "folder"):
            self.expect(f"hardplay solve a --checkpoint {path}", 3, err="no ordinary file")
        self.expect("hardplay solve a --checkpoint huge", 3, err="too large")
        self.expect("hardplay solve a --checkpoint large --memory 20", 3, err="--memory")
        self.expect("hardplay solve a --checkpoint large", 3, err="no checkpoint")

    def test_reading_moves_counts_against_the_time(self):
        self.write("moves", json.dumps({"moves": ["0,0"], "other": [0] * 9000000}))
        self.expect("hardplay solve a --start moves --time 0.001", 2, err="within --time")

    def test_broken_json_is_refused(self):
        good = '{"moves": ["0,0"], "x": [{}, [1]]}'
        self.expect(f"echo '{good}' | hardplay verify a -", out="goal met")
        broken = [good[:length] for length in range(1, len(good))]
        broken += ['{"moves": ["0,0",]}', '{"moves": [],}', '{"moves" []}', '{"moves": [] "x": 1}',
                   '{"moves": [], "x": [1}}', '{"moves": [], "moves": []}', '{"moves": []} x',
                   '{"moves": [], 1: 2}', '{"moves": [], "x": ' + "[" * 100000]
        for text in broken:
            result = self.run_command("verify a -", text)
            self.assertEqual(result.returncode, 3, text[:50])
            self.assertIn("JSON", result.stderr)


@unittest.skipIf(b"__asan_init" in Path(PROGRAM).read_bytes(), "The sanitizer takes memory too.")
class Memory(CheckpointTest):
    def assert_within_limit(self, words, code):
        """A small Python starts the command, whose peak includes the process that it came from."""
        measure = ("import os, sys; pid = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ);"
                   "_, status, usage = os.wait4(pid, 0);"
                   "print(os.waitstatus_to_exitcode(status), usage.ru_maxrss)")
        printed = subprocess.run(
            [sys.executable, "-S", "-c", measure, PROGRAM, *words.split(), "--memory", "20"],
            capture_output=True, text=True).stdout.split()
        self.assertEqual(int(printed[-2]), code, words)
        self.assertLess(int(printed[-1]) * 1024, 22_000_000, words)

    def test_a_large_checkpoint(self):
        for text in (entry(0, ["0,0"] * 780000), "".join(entry(i, ["0,0"]) for i in range(42000))):
            self.write("kept", text)
            self.assert_within_limit("solve a --checkpoint kept", 0)
            self.assertTrue(self.read("kept").startswith(text))
            self.assert_within_limit("solve a --start kept", 0)

    def test_large_moves(self):
        for text, code in ((json.dumps({"moves": ["0,0"] * 1000000}), 2),
                           (json.dumps({"moves": ["0,0"], "other": ["0,0"] * 1000000}), 0),
                           ('{"moves": ["0,0"]}\n' * 370000, 2), ("0,0\n" * 1750000, 2)):
            self.write("moves", text)
            self.assert_within_limit("solve a --start moves", code)


if __name__ == "__main__":
    unittest.main()
