"""Tests `advise`, `rate` and `generate --win-rate` as a player and a level designer use them."""

import csv
import functools
import io
import itertools
import json
import math
import os
import shlex
import statistics
import unittest
import xml.etree.ElementTree as xml
from pathlib import Path

from support.command import ROOT, CommandTest

LEVELS = ROOT / "examples/levels"
FIXED = "--nodes 30000 --threads 1"

# ---- Expectimax, written from the manual. A board is a tuple of columns, each from the bottom up.


def columns_of(rows):
    return tuple(zip(*reversed(rows.split()), strict=True))


def refills(board, cells, colours):
    """Yields every board that can follow the removal of the cells. All are equally likely."""
    kept = [
        [tile for y, tile in enumerate(column) if (x, y) not in cells]
        for x, column in enumerate(board)
    ]
    for drawn in itertools.product(colours, repeat=len(cells)):
        rest = iter(drawn)
        yield tuple(
            (*column, *itertools.islice(rest, len(board[0]) - len(column))) for column in kept
        )


def cells_of(move):
    return [tuple(map(int, cell.split(","))) for cell in move.split("-")]


def tiles_of(board):
    return {(x, y): tile for x, column in enumerate(board) for y, tile in enumerate(column)}


def dots_taken(board, path):
    tiles = tiles_of(board)
    if path[0] == path[-1]:
        return frozenset(cell for cell, tile in tiles.items() if tile == tiles[path[0]])
    return frozenset(path)


def dots_moves(board):
    tiles, found = tiles_of(board), set()
    paths = [[cell] for cell in tiles]
    for path in paths:
        x, y = path[-1]
        for step in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if tiles.get(step) == tiles[x, y] and (
                step not in path or (step == path[0] and len(path) == 4)
            ):
                found.add(dots_taken(board, [*path, step]))
                if step not in path:
                    paths.append([*path, step])
    return found


def dots_value(board, cells, moves, colours, wanted):
    """Returns the score to come, or with `wanted` the chance to collect that many of a."""
    if wanted is not None:
        wanted -= sum(board[x][y] == "a" for x, y in cells)
        if wanted <= 0:
            return 1
    gain = len(cells) if wanted is None else 0
    if moves == 1:
        return gain
    return gain + statistics.fmean(
        dots_best(after, moves - 1, colours, wanted) for after in refills(board, cells, colours)
    )


@functools.cache
def dots_best(board, moves, colours, wanted):
    return max(
        (dots_value(board, cells, moves, colours, wanted) for cells in dots_moves(board)), default=0
    )


def runs_of(board):
    tiles = tiles_of(board)
    threes = [
        [(x + i * dx, y + i * dy) for i in range(3)]
        for x, y in tiles
        for dx, dy in ((1, 0), (0, 1))
    ]
    return frozenset(
        cell for three in threes if len({tiles.get(cell) for cell in three}) == 1 for cell in three
    )


def cascade_value(start, colours):
    """Returns the expected points of the cascade from a board with a run, as a fixed point."""
    follows, boards = {}, [start]
    for board in boards:
        if board not in follows:
            runs = runs_of(board)
            follows[board] = (len(runs), list(refills(board, runs, colours)) if runs else [board])
            boards.extend(after for after in follows[board][1] if after not in follows)
    values = dict.fromkeys(follows, 0.0)
    for _ in range(40):
        values = {
            board: points + sum(map(values.get, afters)) / len(afters)
            for board, (points, afters) in follows.items()
        }
    return values[start]


def swapped(board, move):
    (ax, ay), (bx, by) = cells_of(move)
    columns = list(map(list, board))
    columns[ax][ay], columns[bx][by] = columns[bx][by], columns[ax][ay]
    return tuple(map(tuple, columns))


class ChanceTest(CommandTest):
    def split(self, words):
        return shlex.split(words)

    def run_json(self, words):
        return json.loads(self.run_ok(f"{words} --json"))

    def write_level(self, game, rows, **keys):
        lines = [
            f"game: {game}",
            *(f"{key}: {value}" for key, value in keys.items()),
            "board:",
            *rows.split(),
        ]
        self.write("level", "\n".join(lines) + "\n")


class Advice(ChanceTest):
    def test_it_is_the_same_for_every_refill_seed(self):
        for options in (
            "dots",
            "match3",
            "dots --moves 2",
            "match3 --moves 2 --size 5x5",
            "dots --anchors 2 --enclosed bombs --shuffle yes --goal 'collect anchor 2, 1 9'",
            "match3 --specials yes --shuffle yes --goal 'collect 1 20' --moves 12",
        ):
            self.run_ok(f"generate {options} -o level")
            advice = [
                self.run_json(f"advise level {FIXED} --refill-seed {seed}")
                for seed in (0, 1, 2**64 - 1, 77)
            ]
            with self.subTest(options):
                self.assertGreater(len({move["value"] for move in advice[0]["moves"]}), 1)
                for other in advice[1:]:
                    self.assertEqual(
                        (other["moves"], other["nodes"]), (advice[0]["moves"], advice[0]["nodes"])
                    )

    def test_it_does_not_see_the_order_of_a_listed_refill(self):
        self.write_level("dots", "abca bbac caab acbb", moves=6)
        first, second = (
            self.run_json(f"advise level {FIXED} --refill {tiles}")["moves"]
            for tiles in ("aaaaaabbbbbbcccccc", "cbacbacbacbacbacba")
        )
        self.assertEqual(first, second)

    def test_it_equals_expectimax_in_twodots(self):
        for rows, colours, moves, wanted in (
            ("aab bab bba", "ab", 3, None),
            ("abc aab cbb", "abc", 2, None),
            ("aab bcb", "abc", 4, 6),
            ("ab aa", "aab", 5, 9),
        ):
            goal = f"collect a {wanted}" if wanted else "best-score"
            self.write_level(
                "dots", rows, moves=moves, goal=goal, refill="random " + " ".join(colours)
            )
            advice = self.run_json("advise level --nodes 50000000")
            board = columns_of(rows)
            with self.subTest(rows):
                self.assertTrue(advice["exact"])
                self.assertEqual(advice["measure"], "win-chance" if wanted else "score")
                taken = [dots_taken(board, cells_of(move["move"])) for move in advice["moves"]]
                self.assertEqual(set(taken), dots_moves(board))
                for cells, move in zip(taken, advice["moves"], strict=True):
                    self.assertAlmostEqual(
                        move["value"], dots_value(board, cells, moves, colours, wanted), places=7
                    )
                    self.assertEqual(move["error"], 0)

    def test_it_is_within_its_error_of_expectimax_in_match_three(self):
        for rows in ("abab baca", "aba bab"):
            self.write_level("match3", rows, moves=1, goal="best-score", refill="random a b c")
            advice = self.run_json("advise level --nodes 3000000")
            self.assertFalse(advice["exact"])
            for move in advice["moves"]:
                exact = cascade_value(swapped(columns_of(rows), move["move"]), "abc")
                self.assertLess(abs(move["value"] - exact), 4 * move["error"])
                self.assertLess(move["error"], 0.05)

    def test_its_values_are_what_its_bot_then_gets(self):
        for options in ("dots --moves 8", "match3 --moves 8 --size 6x6 --goal 'collect 1 12'"):
            self.run_ok(f"generate {options} -o level")
            advice = self.run_json("advise level --nodes 3000000 --threads 1")
            rating = self.run_json("rate level --bot search --nodes 700 --games 400")
            best, is_score = advice["moves"][0], advice["measure"] == "score"
            got, error = (
                (rating["mean"], rating["error"]) if is_score else (rating["wins"] / 400, 0.025)
            )
            self.assertLess(abs(best["value"] - got), 4 * math.hypot(best["error"], error), options)
            values = [move["value"] for move in advice["moves"]]
            self.assertEqual(values, sorted(values, reverse=True))

    def test_it_goes_on_from_the_moves_so_far(self):
        self.write_level("dots", "aab cdb", moves=2, refill="none")
        self.write("moves", "0,1-1,1")
        self.assertEqual(
            [
                (move["move"], move["value"])
                for move in self.run_json("advise level --start moves")["moves"]
            ],
            [("2,0-2,1", 4)],
        )
        for moves, code, words in (
            ("0,1-1,1 2,0-2,1", 1, "the moves are used up"),
            ("0,0-1,0", 3, "move 1 of the starting line"),
        ):
            self.write("moves", moves)
            result = self.run_command("advise level --start moves")
            self.assertEqual(result.returncode, code)
            self.assertIn(words, result.stdout + result.stderr)
        self.assertEqual(self.run_command("advise level --start moves -o moves").returncode, 3)
        self.assertEqual(self.read("moves"), "0,0-1,0")

    def test_any_budget_and_any_goal_give_legal_moves(self):
        for goal, nodes in itertools.product(
            ("best-score", "turns 9", "pop 0,0", "score 30", "clear"), (1, 40, 3000)
        ):
            self.run_ok(f"generate match3 --size 5x5 --colours 4 --goal '{goal}' -o level")
            for move in self.run_json(f"advise level --nodes {nodes} --threads 2")["moves"][:2]:
                self.assertTrue(
                    json.loads(self.run_command("verify level - --json", move["move"]).stdout)[
                        "valid"
                    ]
                )
                self.assertGreaterEqual(move["error"], 0)

    def test_a_game_without_chance_is_refused(self):
        self.run_ok("generate samegame -o level")
        for command in ("advise level", "generate samegame --win-rate 50"):
            result = self.run_command(command)
            self.assertEqual(result.returncode, 3)
            self.assertIn("leaves nothing to chance", result.stderr)

    def test_solve_says_when_its_line_needs_the_refill(self):
        self.run_ok("generate dots --moves 5 -o level")
        self.assertIn(
            "depends on knowing the random refill", self.run_command(f"solve level {FIXED}").stderr
        )
        self.assertTrue(self.run_json(f"solve level {FIXED}")["depends_on_refill"])
        for options in ("--moves 1", "--refill none"):
            self.assertNotIn("depends_on_refill", self.run_json(f"solve level {FIXED} {options}"))


class Rating(ChanceTest):
    def test_its_figures_follow_from_games_that_replay(self):
        for name, bot in itertools.product(
            ("harbour", "jelly"), ("random", "greedy", "search --nodes 300")
        ):
            level = f"{LEVELS}/{name}.txt --moves 16"
            rating = self.run_json(f"rate {level} --bot {bot} --games 12 --plays")
            verdicts = [
                json.loads(
                    self.run_command(
                        f"verify {level} - --refill-seed {play['refill_seed']} --json",
                        " ".join(play["moves"]),
                    ).stdout
                )
                for play in rating["plays"]
            ]
            scores = [verdict["score"] for verdict in verdicts]
            self.assertTrue(all(verdict["valid"] for verdict in verdicts))
            self.assertEqual(scores, [play["score"] for play in rating["plays"]])
            self.assertAlmostEqual(rating["mean"], statistics.fmean(scores))
            self.assertAlmostEqual(rating["error"], statistics.stdev(scores) / math.sqrt(12))
            won = [
                len(play["moves"])
                for play, verdict in zip(rating["plays"], verdicts, strict=True)
                if verdict["goal_met"]
            ]
            self.assertEqual(
                rating["wins_by_move"], [sum(moves <= i + 1 for moves in won) for i in range(16)]
            )
            self.assertEqual(
                (rating["wins"], rating["out_of_moves"] + rating["stuck"]),
                (len(won), 12 - len(won)),
            )
            for i, goal in enumerate(rating["goals"]):
                counts = [verdict["goals"][i] for verdict in verdicts]
                self.assertEqual(
                    goal["missed"], sum(count["collected"] < count["needed"] for count in counts)
                )

    def test_a_goal_that_is_out_of_reach_is_named(self):
        level = f"{LEVELS}/jelly.txt --goal 'collect rde 15'"
        for command in (f"rate {level} --games 5", f"advise {level} {FIXED}"):
            self.assertIn(
                "cannot be won: the goal asks for the colour 'rde'",
                self.run_command(command).stderr,
            )

    def test_a_suggested_limit_gives_its_win_rate(self):
        self.run_ok("generate dots --goal 'collect 1 20, 2 20' --moves 10 -o level")
        for percent, moves in self.run_json("rate level --games 200")["suggested_moves"].items():
            fewer, enough = (
                self.run_json(f"rate level --games 200 --moves {limit}")["wins"]
                for limit in (moves - 1, moves)
            )
            self.assertTrue(fewer < 2 * int(percent) <= enough)

    def test_the_interval_is_wilsons(self):
        self.write_level("dots", "aa", moves=1, goal="score 2", refill="random a")
        self.assertEqual(self.run_json("rate level --games 10")["interval"], [0.7225, 1])

    def test_the_greedy_bot_counts_squares_cascades_goals_and_anchors(self):
        for game, rows, keys, best in (
            ("dots", "bbbbbc aacaca aabcac", {}, 7),
            ("match3", "b....... a....... acd..e.. babdcdcc", {"goal": "best-score"}, 6),
            ("dots", "bbb aac", {"goal": "collect a 9"}, 2),
        ):
            self.write_level(game, rows, moves=1, refill="none", **keys)
            self.assertEqual(self.run_json("rate level --games 20")["mean"], best, rows)
        self.write(
            "level",
            "game: dots\ngoal: collect anchor\nmoves: 1\nboard:\n+anchor b b b\na a c d\nc d a c\n",
        )
        self.assertEqual(self.run_json("rate level --games 20")["mean"], 2)

    def test_each_bot_beats_the_one_before(self):
        for game in ("dots", "match3"):
            self.run_ok(f"generate {game} --moves 12 -o level")
            means = [
                self.run_json(f"rate level --bot {bot} --games 60 --nodes 4000")["mean"]
                for bot in ("random", "greedy", "search")
            ]
            self.assertTrue(1.15 * means[0] < means[1] < means[2] / 1.15, means)

    def test_the_searching_bot_does_not_put_off_a_win(self):
        for name in ("harbour", "jelly"):
            greedy, search = (
                self.run_json(
                    f"rate {LEVELS}/{name}.txt --moves 60 --bot {bot} --games 60 --nodes 1500"
                )["suggested_moves"]["60"]
                for bot in ("greedy", "search")
            )
            self.assertLess(search, greedy, name)

    def test_the_games_do_not_depend_on_the_threads_or_the_refill_seed(self):
        self.run_ok("generate match3 --moves 6 -o level")
        plays = [
            self.run_json(f"rate level --bot search --nodes 2000 --games 9 --plays {options}")[
                "plays"
            ]
            for options in ("--threads 1", "--threads 3 --refill-seed 5", "--seed 1")
        ]
        self.assertEqual(plays[0], plays[1])
        self.assertNotEqual(plays[0], plays[2])

    def test_a_board_without_a_refill_gets_one_with_a_note(self):
        self.write_level("match3", "abab baca cbac")
        result = self.run_command("rate level --games 5")
        self.assertIn("gets a random one of its own colours", result.stderr)
        self.assertIn("20 moves are counted", result.stderr)
        self.assertIn("played 5 games of 20 moves", result.stdout)

    def test_a_folder_becomes_a_table_and_a_picture(self):
        os.mkdir("levels")
        names = {"level9": '=1+1, "x"', "level10": "<b>&"}
        for file, name in names.items():
            self.write(
                f"levels/{file}.txt",
                (LEVELS / "jelly.txt").read_text().replace("name: jelly", f"name: {name}"),
            )
        self.run_ok("rate levels --games 20 -o levels/curves.svg")
        self.assertLessEqual(
            set(names.values()), {text.text for text in xml.parse("levels/curves.svg").iter()}
        )
        for _ in range(2):
            self.run_ok("rate levels --games 20 --csv -o levels/all.csv")
        rows = list(csv.DictReader(io.StringIO(self.read("levels/all.csv"))))
        self.assertEqual([row["name"] for row in rows], ['\'=1+1, "x"', "<b>&"])
        self.assertEqual(
            int(rows[0]["wins"]), self.run_json("rate levels/level9.txt --games 20")["wins"]
        )
        Path("levels/all.csv").unlink()
        self.write("levels/level1.txt", "no level")
        result = self.run_command("rate levels --games 20 --csv --goal best-score")
        self.assertEqual(
            (result.returncode, [len(row) for row in csv.reader(io.StringIO(result.stdout))]),
            (3, [23] * 3),
        )

    def test_generate_aims_at_a_win_rate(self):
        for options, percent in (
            ("match3", 30),
            ("dots --goal collect", 70),
            ("match3 --goal 'collect 1 40' --shuffle yes", 50),
        ):
            self.run_ok(f"generate {options} --win-rate {percent} --games 300 --size 6x6 -o level")
            self.assertLess(
                abs(self.run_json("rate level --seed 99 --games 500")["wins"] / 5 - percent),
                10,
                options,
            )
        for options, words in (
            ("--goal best-score", "has no win rate"),
            ("--goal 'score 9' --moves 5", "either the move limit"),
            ("--goal 'collect 9 1' --games 2", "however high"),
        ):
            self.assertIn(words, self.run_command(f"generate dots --win-rate 50 {options}").stderr)


if __name__ == "__main__":
    unittest.main()
