"""Tests that Python has every command, and gives the same results as the command in its wheel."""
import copy
import dataclasses
import functools
import json
import multiprocessing
import pickle
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import numpy as np

import hardplay

ROOT = Path(__file__).resolve().parents[2]
PROGRAMS = Path(sys.executable).parent
OPENER = "v115@9gD8DeF8CeG8BeH8CeC8JeAgH"
BUILD = "v115@vhGZEJWvBTlBCgB0sB9tBXjB"
# These have no keys for the rules, so the defaults of each command show.
FIELD = "game: tetris\nqueue: *p4\nboard:\n####....##\n####...###\n####..####\n####...###\n"
SHAPE = "game: tetris\nqueue: *,*\nboard:\n***?......\n****??....\n"
LEVEL = "game: dots\nmoves: 4\nboard:\nR R B G\nG B B R\nG R G R\n"
HIDATO = "game: hidato\nboard:\n1 . 4\n. 2 .\n9 . 6\n"
FORMULA = "(rain or sun) and (not rain or wind)"
NODES = {"nodes": 20000, "threads": 1}
NODE_FLAGS = "--nodes 20000 --threads 1"


def run(line, text=""):
    """Returns what the command prints."""
    return subprocess.run([PROGRAMS / "hardplay", *line.split()], input=text, text=True,
                          capture_output=True).stdout


def rows(line, text=""):
    return [json.loads(row) for row in run(f"{line} --json", text).splitlines()]


def call_method(puzzle, name, options):
    return getattr(puzzle, name)(**options)


class Commands(unittest.TestCase):
    def assert_like(self, result, row, fields):
        """Compares some fields with the command's, and checks that the result can be copied."""
        for name in fields.split():
            value = getattr(result, name)
            value = value.tolist() if isinstance(value, np.ndarray) else value
            if isinstance(value, float):
                self.assertAlmostEqual(value, row[name], 2, name)
            else:
                self.assertEqual(value, row[name], name)
        self.assertEqual(pickle.loads(pickle.dumps(result)), result)
        self.assertEqual(copy.deepcopy(result), result)

    def assert_each_like(self, results, expected, fields):
        self.assertTrue(expected)
        for result, row in zip(results, expected, strict=True):
            self.assert_like(result, row, fields)

    def test_every_command_has_a_call_in_c_and_in_python(self):
        commands = re.findall(r"^  ([a-z]+) .*  ?[a-zA-Z]", run("--help").split("Example")[0], re.M)
        self.assertGreaterEqual(len(commands), 20)
        table = re.findall(r"^\| `([a-z]+)[^|]*\|([^|]*)\|([^|]*)\|",
                           (ROOT / "docs/front-ends.md").read_text(), re.M)
        self.assertEqual({command for command, _, _ in table}, set(commands))
        header = (ROOT / "include/hardplay.h").read_text()
        for command, in_c, in_python in table:
            functions, calls = re.findall("`(.*?)`", in_c), re.findall("`(.*?)`", in_python)
            self.assertTrue(functions and calls, command)
            for function in functions:
                self.assertRegex(header, rf"(?m)^\w.*\b{function}\(")
            for path in calls:
                self.assertTrue(callable(functools.reduce(getattr, path.split("."), hardplay)))

    def test_the_command_and_the_page_use_only_the_installed_headers(self):
        declared = {name for path in (ROOT / "include").rglob("*.h")
                    for name in re.findall(r"\bhp_\w+", path.read_text())}
        used = {name for folder in ("src/cli", "web") for path in (ROOT / folder).rglob("*.c")
                for name in re.findall(r"\bhp_\w+", path.read_text())}
        self.assertIn("hp_check_run", used)
        self.assertEqual(used - declared, set())

    def test_counts_hints_and_endings(self):
        puzzle = hardplay.Puzzle(HIDATO)
        self.assert_like(puzzle.count(limit=2), rows("count - --limit 2", HIDATO)[0],
                         "solutions complete")
        for flag, found in (("--hint", puzzle.hint()), ("--explain", puzzle.explain())):
            (row,) = rows(f"solve - {flag}", HIDATO)
            self.assert_like(found, row, "status moves")
            self.assert_each_like(found.steps, row["steps"], "move rule reason")
        self.assertEqual((puzzle.hint("3=0,1").wrong_move, puzzle.hint("3=0,1").move), (1, None))
        (row,) = rows("endings - --limit 5", LEVEL)
        self.assertEqual(hardplay.Puzzle(LEVEL).endings(limit=5).lines,
                         [each["moves"] for each in row["endings"]])

    def test_odds_and_solutions_have_the_rules_of_their_commands(self):
        puzzle = hardplay.Puzzle(FIELD)
        self.assert_like(puzzle.odds(failures=True, saves=True),
                         rows("odds - --failures --saves", FIELD)[0],
                         "success total complete failures saves rules")
        self.assert_like(puzzle.odds(hold=False, queue="*p3"),
                         rows("odds - --hold no --queue *p3", FIELD)[0], "success total rules")
        found = hardplay.Puzzle(OPENER, queue="*p4").solutions(minimal=True)
        line = f"solutions {OPENER} --queue *p4 --minimal"
        self.assert_like(found, rows(line)[0], "count complete success total")
        self.assert_each_like(found, rows(line)[0]["solutions"], "moves fumen queues together")
        for each in (found, pickle.loads(pickle.dumps(found))):
            self.assertEqual(each.csv(), run(f"{line} --csv"))
            self.assertEqual(each.fumen(), run(f"{line} --fumen").strip())
            self.assertIn("<svg", each.picture().html)
        for change in ({"count": -1}, {"complete": False}):
            with self.assertRaisesRegex(hardplay.Error, "cannot be repeated"):
                pickle.loads(pickle.dumps(dataclasses.replace(found, **change))).fumen()

    def test_a_file_of_patterns(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "patterns")
            path.write_text("# mine\r\nT,*p3\r\nI,*p3  # and so on\r\n", encoding="utf-16")
            self.assert_like(hardplay.Puzzle(FIELD).odds(queue_file=path),
                             rows(f"odds - --queue-file {path}", FIELD)[0], "success total")
            with self.assertRaisesRegex(hardplay.BadInput, "twice"):
                hardplay.Puzzle(FIELD, queue="T", queue_file=path)

    def test_setups_and_cover(self):
        for shape in (SHAPE, SHAPE.replace("??", "..").replace("?", "*")):
            found, (row,) = hardplay.Puzzle(shape).setups(), rows("setups -", shape)
            self.assert_like(found, row, "count complete total")
            self.assert_each_like(found.setups, row["setups"], "moves fumen queues")
        with self.assertRaisesRegex(hardplay.BadInput, "only setups"):
            hardplay.Puzzle(SHAPE).odds()
        line = f"cover {BUILD} --queue *p7 --mirror"
        for setup in (BUILD, [hardplay.Puzzle(BUILD)]):
            found = hardplay.cover(setup, queue="*p7", mirror=True, csv=True)
            self.assert_like(found, rows(line)[-1], "success total complete")
            self.assertEqual(found.successes, [row["success"] for row in rows(line)[:2]])
            self.assertEqual(found.csv, run(f"{line} --csv"))

    def test_advice_ratings_and_grades(self):
        puzzle = hardplay.Puzzle(LEVEL)
        advice, (row,) = puzzle.advise(**NODES), rows(f"advise - {NODE_FLAGS}", LEVEL)
        self.assert_like(advice, row, "measure exact")
        self.assert_each_like(advice.moves, row["moves"], "move value error")
        self.assertIn("no refill", advice.note)
        level = LEVEL.replace("moves", "goal: collect R 6\nmoves")
        rating = hardplay.Puzzle(level).rate(games=50, plays=True)
        (row,) = rows("rate - --games 50 --plays", level)
        self.assert_like(rating, row, "bot games wins mean error wins_by_move wins_past_limit")
        self.assert_each_like(rating.plays, row["plays"], "refill_seed moves score won")
        self.assert_each_like(rating.goals, row["goals"], "name needed missed")
        for text in (f"name: won\n{level}", f"name: scored\n{LEVEL}"):
            with tempfile.TemporaryDirectory() as folder:
                run(f"rate - --games 50 -o {folder}/curve.svg", text)
                self.assertEqual(hardplay.Puzzle(text).rate(games=50).picture().svg,
                                 Path(folder, "curve.svg").read_text())
        self.assert_like(hardplay.Puzzle(HIDATO).rate(), rows("rate -", HIDATO)[0],
                         "solutions difficulty grade steps")

    def test_generating(self):
        made = hardplay.generate_all("hidato", 2, shape="diamond", difficulty=["easy", "hard"])
        self.assertEqual(list(map(str, made)), [row["puzzle"] for row in rows(
            "generate hidato --count 2 --shape diamond --difficulty easy,hard")])
        self.assertEqual(str(hardplay.generate("dots", win_rate=50, games=30, seed=2**64 - 1)),
                         run(f"generate dots --win-rate 50 --games 30 --seed {2**64 - 1}"))
        holes = -np.eye(5, dtype=int)[[0, 0, 0, 2, 0]]
        np.testing.assert_array_equal(hardplay.generate("hidato", shape=holes).board < 0, holes < 0)

    def test_proofs(self):
        (row,) = rows("reduce sat dots -", FORMULA)
        puzzle = hardplay.reduce("sat", "dots", FORMULA, name="stdin")
        self.assertEqual(str(puzzle), row["puzzle"])
        self.assert_each_like(puzzle.proof().gadgets, row["gadgets"], "label kind role x y width")
        self.assert_each_like(puzzle.proof().stages, row["chain"], "problem instance idea")
        (row,) = rows(f"embed - --explain {NODE_FLAGS}", str(puzzle))
        told = puzzle.narrate(puzzle.embed(**NODES).moves)
        self.assert_like(told, row, "moves ending")
        self.assert_each_like(told.steps, row["steps"], "move reason")
        self.assertIn("stuck", puzzle.attempt({"rain": True, "wind": False}).ending)
        self.assertEqual(puzzle.show(explain=True), run("show - --explain", str(puzzle)))
        self.assertEqual(hardplay.reduce_all("sat", "clique", FORMULA),
                         [run("reduce sat clique -", FORMULA)])
        self.assertEqual(hardplay.chain("sat", "dots", via="clique")[-2:], ["clique", "dots"])

    def test_checks_and_papers(self):
        self.assert_like(hardplay.check("clique", "dots", up_to=3),
                         rows("check clique dots --up-to 3")[0], "status yes no up_to")
        report = hardplay.check("clique", "dots", variant="published")
        self.assert_like(report, rows("check clique dots --variant published")[0],
                         "status kind source moves")
        self.assertIn("As printed", pickle.loads(pickle.dumps(report)).picture().svg)
        self.assert_each_like(hardplay.papers(), rows("papers"),
                              "paper claim statement standing commands")
        claim = next(claim for claim in hardplay.papers("hidato") if claim.commands)
        self.assertEqual(hardplay.papers("hidato", claim=claim.claim, run=True)[0].result, "passed")

    def test_lists(self):
        listed = rows("list")
        for kind, found, fields in (("game", hardplay.games(), "name summary"),
                                    ("problem", hardplay.problems(), "name witness measure"),
                                    ("reduction", hardplay.reductions(), "summary")):
            self.assert_each_like(found, [row for row in listed if row["kind"] == kind], fields)

    def test_the_checker_in_the_wheel_accepts_a_certificate(self):
        puzzle = hardplay.Puzzle("R B B\nR R B", game="samegame")
        self.assertEqual(puzzle.export(), run("export -", str(puzzle)))
        self.assertEqual(hardplay.Puzzle(HIDATO).export("cnf"),
                         run("export - --format cnf", HIDATO))
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "puzzle").write_text(puzzle.export())
            Path(folder, "proof").write_text(puzzle.certify(puzzle.solve()).text)
            subprocess.run([PROGRAMS / "hardplay-check-certificate", "puzzle", "proof"], cwd=folder,
                           check=True, capture_output=True)

    def test_puzzles_positions_and_results_pass_between_processes(self):
        puzzle = hardplay.Puzzle(LEVEL, refill="random R G B")
        jobs = [(puzzle, "solve", NODES), (puzzle, "rate", {"games": 9}),
                (puzzle, "start", {"moves": "0,2-1,2"}), (hardplay.Puzzle(FIELD), "odds", {})]
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            result, rating, position, odds = pool.starmap(call_method, jobs)
            with self.assertRaisesRegex(hardplay.BadInput, "^line 1: 'x' is not") as caught:
                pool.apply(puzzle.verify, ("x",))
        self.assertEqual(caught.exception.line, 1)
        self.assertEqual(result.moves, puzzle.solve(**NODES).moves)
        self.assertEqual((rating, odds.total), (puzzle.rate(games=9), 840))
        np.testing.assert_array_equal(position.board, puzzle.start("0,2-1,2").board)
