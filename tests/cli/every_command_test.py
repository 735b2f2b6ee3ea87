"""Runs each command that takes a puzzle on every game that the program lists.

No game is named here, so a new game gets these tests as soon as it is in the registry.
"""
import functools
import json
import struct
import unittest
import xml.etree.ElementTree as xml
from pathlib import Path

from support.command import GAMES, PROGRAM, SMALL_BUDGET, CommandTest, has_words

SOLVE = f"solve board {SMALL_BUDGET}"


def for_every_game(test):
    """Runs the test once for each game, after `deal` has written a puzzle and its answer."""

    @functools.wraps(test)
    def run(self):
        for game in GAMES:
            with self.subTest(game):
                self.deal(game)
                test(self, game, json.loads(self.read("moves")))

    return run


class EveryCommand(CommandTest):
    def run_json(self, words, typed=""):
        return json.loads(self.run_ok(f"{words} --json", typed))

    def verdict_of(self, moves):
        """Returns what `verify` says of the text `moves`, whether or not they win."""
        result = self.run_command("verify board - --json", moves)
        self.assertIn(result.returncode, (0, 1), result.stderr)
        verdict = json.loads(result.stdout)
        self.assertEqual(result.returncode == 0, verdict["goal_met"])
        return verdict

    def assert_wins(self, moves):
        """Returns the score."""
        verdict = self.verdict_of(moves)
        self.assertTrue(verdict["valid"] and verdict["goal_met"], verdict)
        return verdict["score"]

    def test_list_describes_each_game_and_its_keys(self):
        rows = [json.loads(row) for row in self.run_ok("list --json").splitlines()]
        games = [row for row in rows if row["kind"] == "game"]
        self.assertEqual(len({game["name"] for game in games}), len(games))
        self.assertEqual("template" in GAMES, PROGRAM.endswith("hardplay-template"))
        text = " ".join(self.run_ok("list").split())
        for game in games:
            for words in (game["name"], game["summary"], *game["keys"]):
                self.assertTrue(words and has_words(text, words), f"{game['name']}: {words!r}")

    def test_generate_makes_the_same_readable_puzzles_from_a_seed(self):
        for game in GAMES:
            with self.subTest(game):
                first, again, other = (self.run_ok(f"generate {game} --seed {seed} --count 2")
                                       for seed in (1, 1, 2))
                self.assertEqual(first, again)
                self.assertNotEqual(first.split("board:")[-1], other.split("board:")[-1])
                self.assertEqual(first.count(f"game: {game}\n"), 2)
                shown = self.run_ok("show - --json", first).splitlines()
                self.assertEqual([json.loads(row)["name"] for row in shown],
                                 [f"{game}-1-1", f"{game}-1-2"])

    @for_every_game
    def test_solve_gives_the_same_win_as_text_and_as_json(self, game, answer):
        self.assertEqual(answer["game"], game)
        self.assertIn(answer["status"], ("solved", "optimal", "best-found"))
        self.assertEqual(self.assert_wins(" ".join(answer["moves"])), answer["score"])
        text = self.run_ok(SOLVE)
        self.assertTrue(text.startswith(f"# {answer['name']}: {answer['status']}"), text)
        self.assertEqual(self.assert_wins(text), answer["score"])

    @for_every_game
    def test_solve_keeps_the_answer_that_it_starts_from(self, game, answer):
        kept = self.run_json("solve board --start moves --nodes 1 --threads 1")
        self.assertEqual(self.assert_wins(" ".join(kept["moves"])), kept["score"])
        if answer["status"] == "optimal":
            self.assertEqual(kept["score"], answer["score"])

    @for_every_game
    def test_explain_gives_a_reason_for_each_move_of_a_win(self, game, answer):
        explained = self.run_json(f"{SOLVE} --explain")
        self.assertEqual([step["move"] for step in explained["steps"]], explained["moves"])
        self.assert_wins(" ".join(explained["moves"]))
        text = self.run_ok(f"{SOLVE} --explain")
        self.assert_wins(text)
        for step in explained["steps"]:
            self.assertTrue(step["rule"] and step["reason"], step)
            self.assertIn(f"# {step['reason']}\n", text)

    @for_every_game
    def test_a_hint_goes_on_from_the_moves_so_far(self, game, answer):
        played = []
        for _ in range(2):
            self.write("played", " ".join(played))
            (step,) = self.run_json(f"{SOLVE} --hint --start played")["steps"]
            self.assertRegex(self.run_ok(f"{SOLVE} --hint --start played"), r": a hint\n")
            played.append(step["move"])
            self.assertTrue(self.verdict_of(" ".join(played))["valid"], played)
        self.assertEqual(played[0], self.run_json(f"{SOLVE} --explain")["moves"][0])

    @for_every_game
    def test_verify_tells_a_win_from_its_start_and_from_nonsense(self, game, answer):
        self.assertIn(f"{answer['name']}: valid", self.run_ok("verify board moves"))
        unfinished = self.verdict_of(answer["moves"][0])
        self.assertEqual((unfinished["valid"], unfinished["finished"]), (True, False))
        refused = self.run_command("verify board -", "no-move")
        self.assertEqual(refused.returncode, 3)
        self.assertRegex(refused.stderr, r"\A<stdin>:1: \S")

    @for_every_game
    def test_count_finds_a_solution_where_solve_did(self, game, answer):
        result = self.run_command(f"count board --limit 1 {SMALL_BUDGET} --json")
        count = json.loads(result.stdout)
        self.assertEqual(count["name"], answer["name"])
        if result.returncode == 2:  # The budget ended, which must not pass for a complete count.
            self.assertFalse(count["complete"])
        else:
            self.assertEqual(count["solutions"], 1)

    @for_every_game
    def test_show_draws_the_board_before_and_after_the_moves(self, game, answer):
        start = self.run_ok("show board")
        self.assertTrue(start.startswith(f"{answer['name']}: {game}, "), start)
        self.assertEqual(self.run_json("show board")["picture"], start)
        before, after = self.run_ok("show board moves").split(f"after {len(answer['moves'])} moves")
        self.assertEqual(before.strip(), start.strip())
        self.assertNotEqual(after.splitlines()[1:], start.splitlines()[1:])

    @for_every_game
    def test_show_writes_svg_png_and_html(self, game, answer):
        for suffix in ("svg", "png", "html"):
            self.run_ok(f"show board moves --steps -o picture.{suffix}")
        svg = xml.parse("picture.svg").getroot()
        labels = [element.text for element in svg.iter() if element.tag.endswith("text")]
        self.assertIn(answer["name"], labels)
        steps = [label for label in labels if label.startswith("move ")]
        self.assertTrue(steps, labels)

        png = Path("picture.png").read_bytes()
        self.assertEqual(png[:8], b"\x89PNG\r\n\x1a\n")
        width, height = struct.unpack(">II", png[16:24])
        _, _, svg_width, svg_height = map(float, svg.get("viewBox").split())
        self.assertAlmostEqual(width / height, svg_width / svg_height, places=2)

        page = self.read("picture.html")
        self.assertIn(f"<title>{answer['name']}</title>", page)
        self.assertIn(steps[0].split(":")[0], page)

    @for_every_game
    def test_play_takes_moves_undo_redo_and_hints_from_a_pipe(self, game, answer):
        play = f"play board {SMALL_BUDGET}"
        typed = "\n".join([*answer["moves"], "undo", "redo", ""])
        self.assertEqual(self.assert_wins(self.run_ok(play, typed)), answer["score"])

        undone = self.run_command(play, f"{answer['moves'][0]}\nundo\n")
        self.assertRegex(undone.stdout, r"\A# .*: moves: 0\b.*\s*\Z")

        hinted = self.run_command(play, "hint\nredo\n")
        _, move = hinted.stdout.splitlines()
        self.assertIn(f"Hint: {move}", hinted.stderr)
        self.assertTrue(self.verdict_of(move)["valid"])


if __name__ == "__main__":
    unittest.main()
