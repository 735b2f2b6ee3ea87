"""Runs the command in an empty folder. $HARDPLAY is the program."""
import itertools
import json
import os
import re
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

PROGRAM = os.path.abspath(os.environ["HARDPLAY"])
ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT.parent / "shared/data"
HAS_PRINT = os.environ.get("HAS_PRINT") != "0"  # It is false if the command cannot write PNG.
SKIPPED = 77  # The exit code that CTest reports as a skipped test.

os.environ["LSAN_OPTIONS"] = f"suppressions={ROOT}/tests/support/leaks.txt:print_suppressions=0"

SHELL_ENVIRONMENT = {
    **{key: value for key, value in os.environ.items()
       if key not in ("NO_COLOR", "CLICOLOR_FORCE")},
    "PATH": f"{os.path.dirname(PROGRAM)}:{os.environ['PATH']}",
    "SRC": str(ROOT),
    "DATA": str(DATA),
    # A sanitizer's report must not pass for the exit code 1.
    "ASAN_OPTIONS": "exitcode=99",
    "UBSAN_OPTIONS": "exitcode=99",
}


def list_games():
    """Returns the names of the games that the program lists."""
    listed = subprocess.check_output([PROGRAM, "list", "--json"], encoding="utf-8")
    names = [row["name"] for row in map(json.loads, listed.splitlines()) if row["kind"] == "game"]
    assert names, "The program lists no game."
    return names


GAMES = list_games()

# These options of `generate` give a small board. A game need not be here, since `deal` then tries
# the usual options.
SMALL_BOARDS = {
    "samegame": "--size 5x4 --colours 3 --goal clear",
    "dots": "--size 4x4 --moves 4",
    "match3": "--size 5x4 --colours 3 --goal clear",
    "hidato": "--size 4x4",
    "tetris": "--size 6x4",
}
USUAL_SIZES = ["--size 4x4 ", "--size 5x4 ", "--size 7x1 ", "--size 3x3 ", ""]
USUAL_BOARDS = [f"{size}--seed {seed}" for size, seed in itertools.product(USUAL_SIZES, range(3))]
SMALL_BUDGET = "--nodes 100000 --threads 1"

GRAPH = "c k 2\np edge 3 2\ne 1 2\ne 2 3\n"
SOURCES = {
    "3sat dots": "p cnf 3 2\n1 2 -3 0\n-1 2 3 0\n",
    "clique dots": GRAPH,
    "x3c dots": "elements: 3\n1 2 3\n",
    "sum-ordering samegame": "numbers: 5 9 14 7\ntargets: 5 19 35\n",
    "independent-set samegame": GRAPH,
    "grid-cycle hidato": "ooo\nooo\n",
    "3partition tetris": "3 3 4 3 3 4\n",
    "1in3sat match3": "p cnf 3 1\n1 2 3 0\n",
}


def has_words(text, words):
    """Whether `words` stand in `text` with neither end inside a longer word or number.

    So "1" is not found in "11", "-1" or "1.5".
    """
    before = r"(?<![\w-])(?<!\d[.,])" if re.match(r"[\w-]", words) else ""
    after = r"(?!\w|-\w|[.,]\d)" if re.search(r"\w\Z", words) else ""
    return re.search(before + re.escape(words) + after, text) is not None


def main_with_data():
    """Runs the file's tests, or skips them all if the public data is not there."""
    if not DATA.is_dir():
        print("skipped: there is no ../shared/data")
        sys.exit(SKIPPED)
    unittest.main()


class CommandTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)

    def write(self, path, text):
        with open(path, "w", encoding="utf-8") as file:
            file.write(text)

    def read(self, path):
        with open(path, encoding="utf-8") as file:
            return file.read()

    def split(self, words):
        return words.split(" ")

    def run_command(self, words, typed=""):
        result = subprocess.run([PROGRAM, *self.split(words)], input=typed, capture_output=True,
                                encoding="utf-8")
        self.assertNotRegex(result.stderr, "Sanitizer|runtime error")
        return result

    def run_ok(self, words, typed=""):
        result = self.run_command(words, typed)
        self.assertEqual(result.returncode, 0, f"{words}: {result.stderr}")
        return result.stdout

    def shell(self, line, code=0):
        """Runs a line of bash, which stops at its first failure, and checks the exit code.

        `hardplay` is on the PATH, $SRC is the checkout, and $DATA is ../shared/data.
        """
        result = subprocess.run(["bash", "-e", "-o", "pipefail", "-c", line], env=SHELL_ENVIRONMENT,
                                stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8")
        self.assertNotRegex(result.stderr, "Sanitizer|runtime error")
        self.assertEqual(result.returncode, code,
                         f"{line}\n{result.stdout[:600]}\n{result.stderr[:600]}")
        return result

    def expect(self, line, code=0, *, out=None, err=None):
        """The line must exit with `code`, and print the whole words `out` and `err`."""
        self.assertTrue(out or err, "A check must name words on at least one stream.")
        result = self.shell(line, code)
        for stream, text, words in (("out", result.stdout, out), ("err", result.stderr, err)):
            if words and not has_words(text, words):
                self.fail(f"{line}\nstd{stream} lacks {words!r}\n"
                          f"stdout: {result.stdout[:600]}\nstderr: {result.stderr[:600]}")

    def expect_exactly(self, line, code=0, *, out):
        """The line must exit with `code`, and `out` must be all of its standard output."""
        self.assertEqual(self.shell(line, code).stdout, out, line)

    def json_rows(self, line, code=0):
        """Returns the objects that the line prints. There must be at least one."""
        rows = [json.loads(row) for row in self.shell(line, code).stdout.splitlines()]
        self.assertTrue(rows, f"{line}\nprinted nothing")
        return rows

    def wait_until(self, has_happened, process):
        """Waits for an event, and fails if the process ends before it."""
        while not has_happened():
            self.assertIsNone(process.poll(), "The command ended too soon.")
            time.sleep(0.01)

    def deal(self, game):
        """Writes a small puzzle to the file `board`, and a win of several moves to `moves`.

        Returns those moves.
        """
        for options in [SMALL_BOARDS[game]] if game in SMALL_BOARDS else USUAL_BOARDS:
            generated = self.run_command(f"generate {game} {options} -o board")
            self.assertIn(generated.returncode, (0, 3), generated.stderr)  # It may refuse a size.
            if generated.returncode == 0:
                solved = self.run_command(f"solve board {SMALL_BUDGET} --json -o moves")
                self.assertIn(solved.returncode, (0, 1, 2), solved.stderr)
                moves = json.loads(self.read("moves"))["moves"]
                if moves and len(moves) > 1:
                    return moves
        self.fail(f"No small board of {game} was won in several moves; add one to SMALL_BOARDS.")
