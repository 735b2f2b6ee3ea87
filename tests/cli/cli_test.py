"""The command, as scripts and people use it."""
import json
import os
import re
import signal
import subprocess
import unittest
from pathlib import Path

from support.command import PROGRAM, ROOT, SMALL_BOARDS, CommandTest


class Command(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("tiny.txt", "game: samegame\nname: tiny\ngoal: clear\nboard:\n1 2 2\n1 1 2\n")
        self.shell("hardplay generate samegame > big.txt")

    def test_every_command_has_help_with_an_example(self):
        commands = re.findall(r"(?m)^  (?!hardplay)([a-z]+)", self.shell("hardplay --help").stdout)
        self.assertIn("solve verify count", " ".join(commands))
        for command in commands:
            self.expect(f"hardplay {command} --help | grep -A2 Example:", out=f"hardplay {command}")
        self.expect("hardplay list", out="min-group")

    def test_the_version_is_that_of_the_header(self):
        header = self.read(ROOT / "include/hardplay.h")
        (version,) = re.findall(r'#define HP_VERSION "(.+)"', header)
        self.expect("hardplay --version", out=f"hardplay {version}")

    def test_list_describes_games_problems_and_reductions_in_json(self):
        fields = {
            "game": {"name": str, "summary": str, "keys": dict},
            "problem": {"name": str, "summary": str, "witness": str, "measure": str},
            "reduction": {"from": str, "to": str, "variant": str, "summary": str, "sound": bool,
                          "options": dict},
            "chain": {"from": str, "to": str, "chain": str},
        }
        rows = {kind: [] for kind in fields}
        for row in self.json_rows("hardplay list --json"):
            kind = row.pop("kind")
            self.assertEqual({key: type(value) for key, value in row.items()}, fields[kind])
            rows[kind].append(row)
        games = {row["name"]: row["keys"] for row in rows["game"]}
        self.assertLessEqual(set(SMALL_BOARDS), set(games))
        self.assertEqual(games["samegame"]["min-group"], "2, 1")
        problems = {row["name"] for row in rows["problem"]}
        for row in rows["reduction"] + rows["chain"]:
            self.assertIn(row["from"], problems)
            self.assertIn(row["to"], problems | set(games))
        sound = {(row["from"], row["to"], row["variant"]): row["sound"]
                 for row in rows["reduction"]}
        self.assertTrue(sound["clique", "dots", "default"])
        self.assertFalse(sound["clique", "dots", "published"])
        self.assertIn({"from": "sat", "to": "dots", "chain": "sat 3sat dots"}, rows["chain"])

    def test_every_instruction_set_gives_the_same_answer(self):
        def answer(isa):
            (row,) = self.json_rows(f"{solve} --isa {isa}")
            return row["score"], row["moves"], row["nodes"]

        solve = "hardplay solve big.txt --nodes 20000 --threads 1 --json"
        refusal = self.shell(f"{solve} --isa mmx", 3).stderr
        self.assertIn("--isa cannot be 'mmx'", refusal)
        # The refusal names the highest level that this processor has.
        levels = ["portable", "avx2", "avx512"]
        highest = max(i for i, level in enumerate(levels) if level in refusal)
        best = answer("best")
        for level in levels[:highest + 1]:
            self.assertEqual(answer(level), best, level)
        for level in levels[highest + 1:]:
            self.expect(f"{solve} --isa {level}", 3, err=f"--isa cannot be '{level}'")

    def test_usage_errors_exit_with_3(self):
        self.expect("hardplay", 3, err="Usage")
        self.expect("hardplay slove", 3, err="no command 'slove'")
        self.expect("hardplay solve", 3, err="hardplay solve PUZZLE...")
        self.expect("hardplay solve tiny.txt --tim 1", 3, err="no option '--tim'")
        self.expect("hardplay solve tiny.txt --time", 3, err="needs a value")
        self.expect("hardplay solve tiny.txt --time nan", 3, err="--time cannot be 'nan'")
        self.expect("hardplay solve tiny.txt --threads=0", 3, err="--threads cannot be '0'")
        self.expect("hardplay solve tiny.txt --goal win", 3, err="--goal cannot be 'win'")
        self.expect("hardplay verify - -", 3, err="only once")
        self.expect("hardplay solve missing.txt", 3, err="missing.txt: cannot open it")
        self.expect("hardplay solve .", 3, err="directory")
        self.expect("hardplay solve /dev/zero", 3, err="zero bytes")
        self.write("bad", "0,0\n1/0\n")
        self.expect("hardplay verify tiny.txt bad", 3, err="bad:2: '1/0' is not a move")
        self.expect("""echo '{"moves": [1]}' | hardplay verify tiny.txt -""", 3,
                    err="<stdin>:1: this JSON")

    def test_library_messages_name_flags_but_keep_what_they_quote(self):
        self.expect("echo 11 | hardplay solve -", 3, err="pass --game")
        self.expect("echo 11 | hardplay solve - --json", 3, out="pass --game")
        self.expect("""hardplay solve tiny.txt --game "the key 'goal'" """, 3,
                    err="'the key 'goal''")
        self.expect("""hardplay check x3c dots --with "echo \\"the option 'via'\\" >&2; exit 1" """,
                    3, err="'the option 'via''")

    def test_json_escapes_what_it_must(self):
        (row,) = self.json_rows(r"""hardplay show tiny.txt --name 'a"b\é' --json""")
        self.assertEqual(row["name"], 'a"b\\é')
        self.assertIn("+---------\n", row["picture"])

    def test_a_witness_in_json_holds_only_whole_numbers(self):
        self.shell("printf 'p cnf 1 1\\n1 0\\n' | hardplay reduce sat dots - -o board")
        for value in ("1", '"1"', "1.0"):
            self.expect(f"""echo '{{"witness": [{value}]}}' | hardplay embed board -""",
                        out="solved")
        for value in ("1.5", "true"):
            self.expect(f"""echo '{{"witness": [{value}]}}' | hardplay embed board -""", 3,
                        err=f"found '{value}'")

    def test_solve_prints_the_contract_fields(self):
        self.expect("hardplay solve tiny.txt --json",
                    out='{"name": "tiny", "game": "samegame", "status": "solved", "score": 1002, '
                        '"moves": ["')
        self.expect("echo 1212 | hardplay solve - --game samegame --goal clear --json", 1,
                    out='"status": "unsolvable", "score": null, "moves": [], "seconds": ')
        self.expect("hardplay solve big.txt --goal clear --nodes 1", 2, out="unknown")
        self.expect("hardplay solve big.txt --nodes 5000", out="best-found")
        self.expect("hardplay solve tiny.txt --goal best-score", out="optimal, score 1002")

    def test_verify_gives_the_score_or_the_first_illegal_move(self):
        self.expect_exactly("echo '0,0 # first\n1,0' | hardplay verify tiny.txt - --json",
                            out='{"name": "tiny", "valid": true, "goal_met": true, '
                                '"finished": true, "score": 1002}\n')
        self.expect("echo 0,0 2,1 | hardplay verify tiny.txt - --json", 1,
                    out='"move": 2, "reason": "2,1 is empty"')
        self.expect("echo 0,0 | hardplay verify tiny.txt -", 1, out="goal missed: 3 tiles are left")

    def test_commands_pipe_and_a_bad_puzzle_keeps_its_place(self):
        tiny = self.read("tiny.txt")
        self.write("three.txt", f"{tiny}---\ngame: samegame\nname: bad\nboard:\n11\n1\n---\n{tiny}")
        self.expect("hardplay solve three.txt --json | sed -n 2p", 3,
                    out='{"name": "bad", "status": "error", '
                        '"error": "three.txt:12: this row has 1 cell')
        for flag in ("", "--json"):
            self.expect(f"hardplay solve three.txt {flag} > answers", 3, err="three.txt:12:")
            self.expect_exactly("hardplay verify three.txt - < answers | grep -c 'goal met'", 3,
                                out="2\n")
        self.expect("hardplay solve three.txt | hardplay verify tiny.txt -", 3,
                    err="3 answers for 1 puzzle")

    def test_count_counts_move_lists_up_to_their_first_win(self):
        count = "hardplay count - --game samegame --goal clear"
        self.expect(f"echo 112233 | {count} --json", out='"solutions": 6, "complete": true')
        self.expect(f"echo 112233 | {count} --limit 2", 1, out="at least 2")
        self.expect(f"echo 1212 | {count}", 1, out="0 solutions")
        self.expect("hardplay count big.txt --goal clear --nodes 1000", 2, out="the budget ended")
        # The path through all four cells takes the same dots as the square.
        self.expect("echo 'aa\naa' | hardplay count - --game dots --goal 'collect a 4' --moves 1",
                    out="1 solution")
        self.expect("hardplay solve tiny.txt --hint | hardplay verify tiny.txt -", 1,
                    out="3 tiles are left")

    def test_a_game_id_stands_in_place_of_a_file(self):
        self.expect("hardplay solve 3x2c3s2:1,2,2,1,1,2 --goal best-score",
                    out="puzzle: optimal, score 2")

    def test_random_boards_stay_the_same_across_versions(self):
        self.expect("hardplay generate samegame --size 6x5 --colours 3",
                    out="board:\n1 3 3 2 2 2\n1 2 1 1 1 2\n")
        example = self.read(ROOT / "examples/samegame.txt").split("\n", 1)[1]
        self.expect_exactly("hardplay generate samegame --seed 1", out=example)
        self.expect_exactly("hardplay generate samegame --count 3 --size 4x4 --goal clear |"
                            "hardplay solve - | grep -cw solved", out="3\n")

    def test_show_labels_axes_and_respects_no_color(self):
        picture = "y 1 | 1  2  2\n  0 | 1  1  2\n    +---------\n    x 0  1  2\n"
        self.expect("hardplay show tiny.txt", out=picture)
        self.expect("echo 0,0 | hardplay show tiny.txt - --steps", 1, out="  0 |[1][1] 2\n")
        self.expect("CLICOLOR_FORCE=1 hardplay show tiny.txt", out="\x1b[")
        plain = self.shell("NO_COLOR=1 CLICOLOR_FORCE=1 hardplay show tiny.txt").stdout
        self.assertIn(picture, plain)
        self.assertNotIn("\x1b", plain)

    def test_an_output_file_is_whole_or_untouched(self):
        os.mkdir("out")
        self.write("out/kept", "old\n")
        self.expect("hardplay solve missing.txt --json -o out/kept", 3, err="cannot open it")
        self.expect("ulimit -f 1; hardplay generate samegame --count 50 -o out/kept", 4,
                    err="cannot write out/kept")
        run = self.start("generate samegame --count 999999999 -o out/kept")
        counts = Path(f"/proc/{run.pid}/io")
        self.wait_until(lambda: "\nwchar: 0\n" not in counts.read_text(), run)
        run.terminate()
        run.wait()
        self.assertEqual((os.listdir("out"), self.read("out/kept")), (["kept"], "old\n"))
        self.expect("ln -s kept out/link; hardplay solve tiny.txt -o out/link; cat out/kept",
                    out="solved")
        self.expect("hardplay list -o /dev/full", 4, err="No space left")
        self.expect("hardplay list -o nowhere/file", 4, err="cannot write nowhere/file")
        self.expect("hardplay generate samegame --count 999999999 | head -1", 4, err="Broken pipe")

    def test_ctrl_c_prints_the_best_so_far(self):
        def second_puzzle_has_moves():
            lines = self.read("kept").splitlines() if os.path.exists("kept") else []
            return any(row["name"] != "tiny" and row["moves"] for row in map(json.loads, lines))

        run = self.start("solve tiny.txt big.txt --time 9999 --json --checkpoint kept",
                         stdout=subprocess.PIPE)
        self.wait_until(second_puzzle_has_moves, run)
        run.send_signal(signal.SIGINT)
        first, second = run.communicate()[0].splitlines()
        self.assertEqual(run.returncode, 0)
        self.assertEqual([json.loads(row)["status"] for row in (first, second)],
                         ["solved", "best-found"])
        self.write("answer", second)
        self.expect("hardplay verify big.txt answer", out="valid")

    def test_only_a_terminal_sees_progress(self):
        self.expect("script -qec 'hardplay solve big.txt --time 1' /dev/null", out=" s left")
        result = self.shell("hardplay solve big.txt --time 0.3")
        self.assertIn("best-found", result.stdout)
        self.assertEqual(result.stderr, "")

    def start(self, words, **options):
        """Starts the command, which is ended with the test at the latest."""
        run = subprocess.Popen([PROGRAM, *words.split()], text=True, **options)
        self.addCleanup(run.wait)
        self.addCleanup(run.kill)
        return run


if __name__ == "__main__":
    unittest.main()
