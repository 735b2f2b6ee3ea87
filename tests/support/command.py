"""Runs the command in an empty folder. $HARDPLAY is the program."""
import json
import os
import subprocess
import tempfile
import unittest

PROGRAM = os.path.abspath(os.environ["HARDPLAY"])

GAMES = {
    "samegame": "--size 5x4 --colours 3 --goal clear",
    "dots": "--size 4x4 --moves 4",
    "match3": "--size 5x4 --colours 3 --goal clear",
    "hidato": "--size 4x4",
    "tetris": "--size 6x4",
}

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

    def run_command(self, words, typed=""):
        result = subprocess.run([PROGRAM, *words.split(" ")], input=typed, capture_output=True,
                                encoding="utf-8")
        self.assertNotRegex(result.stderr, "Sanitizer|runtime error")
        return result

    def run_ok(self, words, typed=""):
        result = self.run_command(words, typed)
        self.assertEqual(result.returncode, 0, f"{words}: {result.stderr}")
        return result.stdout

    def deal(self, game):
        """Writes the files `board` and `moves`, and returns the moves."""
        self.run_ok(f"generate {game} {GAMES[game]} -o board")
        self.run_ok("solve board --nodes 100000 --threads 1 --json -o moves")
        return json.loads(self.read("moves"))["moves"]
